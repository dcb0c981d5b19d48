//! Fill the Gap: drag pieces from the dock, and fill rows and columns to clear them.

mod board;
#[cfg(feature = "study")]
mod easel;
mod extras;
mod game;
mod keyboard;
mod layout;
mod marks;
mod options;
mod place;
mod report;
mod shared;
mod slot;
mod start;
#[cfg(feature = "study")]
pub(super) mod study;
mod sweep;
mod targets;
mod view;

pub use board::FillTheGapBoard;
pub use extras::{
    BoxSounds, Boxes, ComboMeter, ComboSounds, Journey, JourneySounds, Lesson, Points,
};
pub use options::{PieceFamily, Sounds};
pub use place::DockPlace;
pub use slot::Slot;

use crate::{
    kit::{Measure, Puzzle},
    ui::Facts,
};
use quintet_rules::{
    fill_the_gap::{Board, SharedBoard},
    save::Kind,
};
use strum::VariantNames;
use strum_macros::{IntoStaticStr, VariantNames};

const NAME: &str = "fill-the-gap";
const STANDARD: &str = "standard";
const FAIR: &str = "fair";

/// The panels of its own screens that it fills in or looks for.
#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case", const_into_str)]
enum Part {
    Record,
    /// Where points fly to.
    ScoreBox,
    /// Shown unless the game is a level.
    Endless,
    /// How a level went.
    Verdict,
    /// The stars of a win, and the score of any other end.
    Rating,
    Tally,
    /// The two ways on from a win with a level after it, and the way on from any other end.
    Onward,
    Replay,
    Final,
}

pub(super) const PUZZLE: Puzzle = Puzzle {
    name: NAME,
    modes: &[STANDARD, FAIR],
    scene_per_mode: false,
    scene_per_level: false,
    topics: 0,
    actions: &[],
    dialogs: &[],
    parts: Part::VARIANTS,
    register_scripts: |scripts| {
        scripts.add::<FillTheGapBoard>("Fill the Gap Board");
        scripts.add::<Slot>("Slot");
        scripts.add::<DockPlace>("Dock Place");
        scripts.add::<Boxes>("Boxes");
        scripts.add::<ComboMeter>("Combo Meter");
        scripts.add::<Journey>("Journey");
        scripts.add::<Lesson>("Lesson");
        scripts.add::<Points>("Points");
    },
    is_board: |node| node.has_script::<FillTheGapBoard>(),
    summary: |saves, variant, choice| {
        let name = save_name(variant, choice.mode.unwrap_or(STANDARD));
        let progress = saves.progress(NAME, variant);
        Facts::default()
            .number("best", saves.best(NAME, &name))
            // The furthest that is solved. Only the pack knows whether there is one after it.
            .number("level", progress.levels().max().unwrap_or(0))
            .number("stars", progress.stars())
    },
    name_topic: |_, _| Vec::new(),
    has_daily: true,
    emoji: "🧱",
    stars: |saves| saves.stars_earned(NAME),
    // Its multiplier would put every other score in the shade.
    measure: Measure::Score(|key| !key.starts_with("combo/")),
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};

/// Names both the game in progress and the best score of one mode.
fn save_name(variant: &str, mode: &str) -> String {
    format!("{variant}/{mode}")
}
