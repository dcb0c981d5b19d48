//! The hub's menu.

use super::{Desk, Dialog};
use crate::shell::intent::Intent;
use strum_macros::{EnumString, VariantNames};

pub struct More;

#[derive(EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    OpenLink,
}

impl Dialog for More {
    const NAME: &'static str = "more";
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self
    }

    fn act(&mut self, Action::OpenLink: Action, _: u32, _: &mut Desk) -> Option<Intent> {
        Some(Intent::paste())
    }
}
