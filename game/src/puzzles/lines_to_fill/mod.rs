//! Lines to Fill: draw lines from their starts until they cover every tile.

mod board;
mod bridges;
mod checkpoints;
mod drawing;
mod game;
mod keyboard;
mod numerals;
mod options;
mod picture;
mod pipes;
mod progress;
mod shared;
mod sound;
#[cfg(feature = "study")]
pub(super) mod study;
mod targets;
mod tile;
mod tubes;
mod view;

pub use board::LinesToFillBoard;
pub use options::{BridgeLook, CheckpointLook, PipeLook, Sounds};
pub use tile::FloorTile;

use crate::kit::{Measure, Puzzle};
use quintet_rules::{
    lines_to_fill::{Board, SharedBoard},
    save::Kind,
};
use strum::VariantNames;
use strum_macros::{IntoStaticStr, VariantNames};

const NAME: &str = "lines-to-fill";

/// The panels of its own screens that it fills in or looks for.
#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    Onward,
    Caption,
    Final,
    Progress,
}

pub(super) const PUZZLE: Puzzle = Puzzle {
    name: NAME,
    modes: &[],
    scene_per_mode: false,
    scene_per_level: false,
    topics: 0,
    actions: &[],
    dialogs: &[],
    parts: Part::VARIANTS,
    register_scripts: |scripts| {
        scripts.add::<LinesToFillBoard>("Lines to Fill Board");
        scripts.add::<FloorTile>("Floor Tile");
    },
    is_board: |node| node.has_script::<LinesToFillBoard>(),
    summary: |saves, variant, _| progress::summary(saves, variant),
    name_topic: |_, _| Vec::new(),
    has_daily: true,
    emoji: "🐍",
    stars: |saves| saves.stars_earned(NAME),
    measure: Measure::Moves,
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};
