//! Asks before a game that has begun is given up for a new one.

use super::{Desk, Dialog};
use crate::{
    kit::Command,
    shell::{intent::Intent, travel::OpenBoard},
    ui::Facts,
};
use strum_macros::{EnumString, VariantNames};

pub struct Renew;

#[derive(EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    ConfirmNew,
}

impl Dialog for Renew {
    const NAME: &'static str = "renew";
    const NEEDS: &'static [(&'static str, usize)] = &[("confirm-new", 1)];
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let text = &desk.services.text;
        let own =
            (desk.board).and_then(|board| text.find(&format!("{}-new", board.puzzle.name), &[]));
        Facts::default().text("title", own.unwrap_or_else(|| text.format("new-game", &[])))
    }

    fn act(&mut self, Action::ConfirmNew: Action, _: u32, desk: &mut Desk) -> Option<Intent> {
        Some(Intent::Command(Command::Renew(desk.board?.choice())))
    }
}

/// What the `new-game` button does.
pub fn ask(board: &OpenBoard) -> Intent {
    let has_begun = (board.report.as_ref()).is_some_and(|report| report.has_history);
    match has_begun && board.is_playing() {
        true => Intent::open(Renew),
        false => Intent::Command(Command::Renew(board.choice())),
    }
}
