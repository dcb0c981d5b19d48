//! The version and the credits.

use super::{Desk, Dialog, dialog::NoAction};
use crate::ui::Facts;

pub struct About;

impl Dialog for About {
    const NAME: &'static str = "about";
    type Action = NoAction;

    fn open(_: &mut Desk) -> Self {
        Self
    }

    fn facts(&self, _: &mut Desk) -> Facts {
        Facts::default().text("version", env!("CARGO_PKG_VERSION"))
    }
}
