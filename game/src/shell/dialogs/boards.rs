//! The boards that a puzzle lists, each as a picture with its progress.

use super::{Desk, Dialog};
use crate::{
    kit::{Bookmark, CardPart, Choice, MAIN_VARIANT, Puzzle, Services},
    shell::{
        intent::Intent,
        places,
        travel::{OpenBoard, Route},
    },
    ui::{Facts, Pages, State},
};
use strum::VariantNames as _;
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
    const PARTS: &'static [&'static str] = CardPart::VARIANTS;
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-board", 1), ("more-boards", 1)];
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self { turns: 0 }
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let (Some(board), services) = (desk.board, &mut *desk.services) else {
            return Facts::default();
        };
        let games = Bookmark::in_progress(board.puzzle, &mut services.saves);
        let buttons = (0u32..)
            .zip(board.list.titles())
            .map(|(index, (title, is_open))| {
                let choice = choice_of(board, index);
                let name = choice.board.as_deref().unwrap_or_default();
                let variant = if name == board.puzzle.name {
                    MAIN_VARIANT
                } else {
                    name
                };
                let is_begun = games.iter().any(|game| {
                    game.choice.occasion.is_usual() && game.variant.eq_ignore_ascii_case(variant)
                });
                Facts::from(State::selected_if(is_open))
                    .number("value", index)
                    .text("title", places::board_title(title, &services.text))
                    .text(
                        "progress",
                        progress(board.puzzle, variant, &choice, services),
                    )
                    .text("sketch", sketch(board.puzzle, name, services))
                    .number("playing", is_begun)
                    .part(CardPart::InProgress, State::shown_if(is_begun))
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
                let board = desk.board?;
                Some(Intent::Go(Route::Puzzle(
                    board.puzzle,
                    choice_of(board, index),
                )))
            }
        }
    }
}

/// The mode and the topic in play, on another board of the list.
fn choice_of(board: &OpenBoard, index: u32) -> Choice {
    let now = board.choice();
    Choice {
        board: board.list.name(index as usize),
        mode: now.mode.filter(|_| !board.puzzle.scene_per_mode),
        topic: if now.occasion.is_usual() {
            now.topic
        } else {
            Vec::new()
        },
        ..Choice::default()
    }
}

/// The level and stars, the best score or the best time: whichever the puzzle keeps.
fn progress(puzzle: &Puzzle, variant: &str, choice: &Choice, services: &mut Services) -> String {
    let facts = (puzzle.summary)(&mut services.saves, variant, choice).number("placed", 0);
    let message = [
        ("level", "level-progress"),
        ("best", "best-spoken"),
        ("timed", "theme-best"),
    ];
    let message = message
        .into_iter()
        .find(|(figure, _)| facts.get(figure) > Some(0));
    (services.text).format(
        message.map_or("no-best-yet", |(_, message)| message),
        &[&facts],
    )
}

/// A board with no sketch of its own has the puzzle's.
pub(super) fn sketch(puzzle: &Puzzle, name: &str, services: &mut Services) -> String {
    let mut read = |name| {
        services
            .lists
            .text(format!("data/{}/{name}.sketch", puzzle.name))
    };
    let usual = read(puzzle.name);
    read(name).or(usual).unwrap_or_default()
}
