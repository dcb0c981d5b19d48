//! A field to paste a link or a backup into, where the game may not read the clipboard.

use super::{Desk, Dialog};
use crate::shell::intent::Intent;
use strum_macros::{EnumString, VariantNames};

pub struct PasteText;

#[derive(EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    UseText,
}

impl Dialog for PasteText {
    const NAME: &'static str = "paste-text";
    const NEEDS: &'static [(&'static str, usize)] = &[("text-entry", 1), ("use-text", 1)];
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self
    }

    fn act(&mut self, Action::UseText: Action, _: u32, _: &mut Desk) -> Option<Intent> {
        Some(Intent::PasteTyped)
    }
}
