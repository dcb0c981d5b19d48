//! Blue: turn the whole screen blue, by a different rule in each level.
//!
//! A [`BlueShape`] passes each touch to the [`BlueLevel`]. Its `hand` makes a move of that, the
//! rules answer with the positions that the move passes through, the `reel` times them, and the
//! mechanic's entry in `looks` paints each `frame` of the `set` on a `canvas`. A finger that holds,
//! turns or traces goes to `steady` instead of `hand`.

mod arrows;
mod canvas;
mod chapters;
mod cue;
mod finale;
mod frame;
mod game;
mod glyphs;
mod hand;
mod keyboard;
mod level;
mod looks;
mod options;
mod pen;
mod reel;
mod report;
mod set;
mod shape;
mod shared;
mod sign;
mod steady;
#[cfg(feature = "study")]
pub(super) mod study;

pub use level::BlueLevel;
pub use looks::Mechanic;
pub use options::{Role, Sounds, Timing};
pub use shape::BlueShape;

use crate::{
    kit::{MAIN_VARIANT, Measure, Puzzle, Services},
    ui::Facts,
};
use quintet_rules::{
    blue::{Position, SharedBoard},
    save::{Kind, LevelRecord, Saves},
};

const NAME: &str = "blue";
/// The note that lets the hub say "7 of 50" without fetching the list of levels.
const LEVEL_COUNT: &str = "levels";
const UNSOLVABLE: &str = "no moves turn this level blue";

pub(super) const PUZZLE: Puzzle = Puzzle {
    name: NAME,
    modes: &[],
    scene_per_mode: false,
    scene_per_level: true,
    topics: 0,
    actions: &[chapters::ONWARD],
    dialogs: &[],
    parts: &["number", report::NUMBER_IN_PLAY, report::NUMBER_ASIDE],
    register_scripts: |scripts| {
        scripts.add::<BlueLevel>("Blue Level");
        scripts.add::<BlueShape>("Blue Shape");
    },
    is_board: |node| node.has_script::<BlueLevel>(),
    summary: |saves, _, _| summary(saves),
    name_topic: |_, _| Vec::new(),
    has_daily: true,
    emoji: "🔵",
    stars: |saves| saves.stars_earned(NAME),
    measure: Measure::Moves,
    saved: Kind::of::<Position>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};

fn summary(saves: &mut Saves) -> Facts {
    let solved = saves.progress(NAME, MAIN_VARIANT).solved();
    let total = saves
        .note(NAME, LEVEL_COUNT)
        .and_then(|count| count.parse().ok())
        .map(chapters::count_today);
    Facts::default()
        .number("solved", solved)
        .number("total", solved.max(total.unwrap_or(0)))
}

fn record_win(services: &mut Services, level: u32, record: LevelRecord) {
    let saves = &mut services.saves;
    saves.record_win(NAME, MAIN_VARIANT, level, record);
    if let Some(last) = services.stage.last_level {
        saves.set_note(NAME, LEVEL_COUNT, &last.to_string());
    }
}

/// The first level of the list that is still to be solved.
fn first_unsolved(services: &mut Services) -> Option<u32> {
    let reached = services.saves.progress(NAME, MAIN_VARIANT).reached();
    Some(reached).filter(|level| Some(*level) <= services.stage.last_level)
}
