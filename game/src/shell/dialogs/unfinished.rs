//! Every half-played game: levels, modes, dailies and shared boards.

use super::{Desk, Dialog};
use crate::{
    kit::{Bookmark, Puzzle},
    shell::{intent::Intent, places, travel::Route},
    ui::{Facts, Pages, State},
};
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

pub struct Unfinished {
    /// As it opened, so that no button changes under a finger.
    games: Vec<(&'static Puzzle, Bookmark)>,
    turns: usize,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PickGame,
    MoreGames,
}

impl Dialog for Unfinished {
    const NAME: &'static str = "unfinished";
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-game", 1), ("more-games", 1)];
    type Action = Action;

    fn open(desk: &mut Desk) -> Self {
        Self {
            games: games(desk),
            turns: 0,
        }
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let buttons = (0u32..)
            .zip(&self.games)
            .map(|(index, (puzzle, bookmark))| {
                let mut names = places::names(puzzle, &bookmark.choice, desk.services);
                let text = &desk.services.text;
                let count = |message, name, number: u32| {
                    text.format(message, &[&Facts::default().number(name, number)])
                };
                names.extend(
                    (bookmark.choice.level).map(|level| count("level-spoken", "level", level)),
                );
                names.push(count("moves-spoken", "moves", bookmark.game.moves));
                (super::emblem(puzzle, desk.puzzles))
                    .number("value", index)
                    .message("puzzle", puzzle.name)
                    .text("outcome", names.join(places::SEPARATOR))
            });
        Facts::default()
            .list(Pages::new(Action::PickGame, Action::MoreGames, buttons).turned(self.turns))
    }

    fn act(&mut self, action: Action, index: u32, _: &mut Desk) -> Option<Intent> {
        match action {
            Action::PickGame => {
                let (puzzle, bookmark) = self.games.get(index as usize)?;
                Some(Intent::Go(Route::Puzzle(puzzle, bookmark.choice.clone())))
            }
            Action::MoreGames => {
                self.turns += 1;
                None
            }
        }
    }
}

/// For the hub's button.
pub fn summary(desk: &mut Desk) -> Facts {
    let of_one = |puzzle| Bookmark::count_in_progress(puzzle, &mut desk.services.saves);
    let count = desk.puzzles.iter().map(of_one).sum::<usize>() as u32;
    Facts::from(State::shown_if(count > 0)).number("count", count)
}

fn games(desk: &mut Desk) -> Vec<(&'static Puzzle, Bookmark)> {
    let of_one = |puzzle: &'static Puzzle| {
        let games = Bookmark::in_progress(puzzle, &mut desk.services.saves);
        games.into_iter().map(move |game| (puzzle, game))
    };
    desk.puzzles.iter().flat_map(of_one).collect()
}
