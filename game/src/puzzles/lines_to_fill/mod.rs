//! Lines to Fill: draw lines from their starts until they cover every tile.

mod board;
mod game;
mod keys;
mod options;
mod pipes;
pub(super) mod study;
mod tile;
mod view;

pub use board::LinesToFillBoard;
pub use options::{PipeLook, Sounds};
pub use tile::FloorTile;

use crate::shell::{
    levels,
    puzzle::{Measure, Puzzle},
};
use quintet_rules::{
    lines_to_fill::{Board, SharedBoard},
    save::Kind,
};

const NAME: &str = "lines-to-fill";

pub(super) const PUZZLE: Puzzle = Puzzle {
    name: NAME,
    modes: &[],
    scene_per_mode: false,
    scene_per_level: false,
    topics: 0,
    dialogs: &[],
    register_scripts: |scripts| {
        scripts.add::<LinesToFillBoard>("Lines to Fill Board");
        scripts.add::<FloorTile>("Floor Tile");
    },
    register_editors: |editors| {
        editors.register_inheritable_inspectable::<PipeLook>();
        editors.register_inheritable_inspectable::<Sounds>();
    },
    is_board: |node| node.has_script::<LinesToFillBoard>(),
    preview: tile::preview,
    summary: |saves| levels::summary(saves, NAME),
    has_daily: true,
    measure: Measure::Moves,
    saved: Kind::of::<Board>(NAME),
    check_link: |link| link.board::<SharedBoard>().map(drop),
    // Its scenes have tiles for the largest level.
    restage: |_, _| Ok(()),
};
