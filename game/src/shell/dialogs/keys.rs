//! The list of keys.

use super::{Desk, Dialog, dialog::NoAction};

pub struct Keys;

impl Dialog for Keys {
    const NAME: &'static str = "keys";
    type Action = NoAction;

    fn open(_: &mut Desk) -> Self {
        Self
    }
}
