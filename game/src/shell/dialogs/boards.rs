//! The boards that a puzzle lists.

use super::{Desk, Dialog};
use crate::{
    kit::Choice,
    shell::{intent::Intent, places, travel::Route},
    ui::{Facts, Pages, State},
};
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

pub struct Boards {
    turns: usize,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PickBoard,
    MoreBoards,
}

impl Dialog for Boards {
    const NAME: &'static str = "boards";
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-board", 1), ("more-boards", 1)];
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self { turns: 0 }
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let titles = desk.board.into_iter().flat_map(|board| board.list.titles());
        let buttons = (0u32..).zip(titles).map(|(index, (title, is_open))| {
            Facts::from(State::selected_if(is_open))
                .number("value", index)
                .text("title", places::board_title(title, &desk.services.text))
        });
        let pages = Pages::new(Action::PickBoard, Action::MoreBoards, buttons);
        Facts::default().list(pages.turned(self.turns))
    }

    fn act(&mut self, action: Action, index: u32, desk: &mut Desk) -> Option<Intent> {
        match action {
            Action::MoreBoards => {
                self.turns += 1;
                None
            }
            Action::PickBoard => {
                let (board, now) = (desk.board?, desk.board?.choice());
                let choice = Choice {
                    board: board.list.name(index as usize),
                    mode: now.mode.filter(|_| !board.puzzle.scene_per_mode),
                    topic: if now.occasion.is_usual() {
                        now.topic
                    } else {
                        Vec::new()
                    },
                    ..Choice::default()
                };
                Some(Intent::Go(Route::Puzzle(board.puzzle, choice)))
            }
        }
    }
}
