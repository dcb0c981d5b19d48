//! Lines to Fill: draw lines from their starts until they cover every tile.

mod board;
mod game;
mod keyboard;
mod options;
mod pipes;
mod shared;
#[cfg(feature = "study")]
pub(super) mod study;
mod tile;
mod view;

pub use board::LinesToFillBoard;
pub use options::{PipeLook, Sounds};
pub use tile::FloorTile;

use crate::kit::{Measure, Puzzle, levels};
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
    summary: |saves, variant, _| levels::summary(saves, NAME, variant),
    name_topic: |_, _| Vec::new(),
    has_daily: true,
    measure: Measure::Moves,
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    restage: shared::restage,
};
