//! Fill the Gap: drag pieces from the dock, and fill rows and columns to clear them.

mod board;
mod game;
mod keyboard;
mod layout;
mod marks;
mod options;
mod place;
mod shared;
mod slot;
#[cfg(feature = "study")]
pub(super) mod study;
mod view;

pub use board::FillTheGapBoard;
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
#[strum(serialize_all = "kebab-case")]
enum Part {
    Record,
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
    },
    is_board: |node| node.has_script::<FillTheGapBoard>(),
    summary: |saves, variant, choice| {
        let name = save_name(variant, choice.mode.unwrap_or(STANDARD));
        Facts::default().number("best", saves.best(NAME, &name))
    },
    name_topic: |_, _| Vec::new(),
    has_daily: true,
    measure: Measure::Score,
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};

/// Names both the game in progress and the best score of one mode.
fn save_name(variant: &str, mode: &str) -> String {
    format!("{variant}/{mode}")
}
