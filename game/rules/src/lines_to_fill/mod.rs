//! Lines to Fill: lines are drawn from their starts until they cover every tile.
//!
//! ```
//! use quintet_rules::{History, Phase, lines_to_fill::{Board, Drag}};
//!
//! let mut game = History::new(Board::new("211/001".parse()?));
//! let mut drag = Drag::begin(game.current(), [0.0, 0.0], None).expect("a start is there");
//! drag.follow([0.0, 2.0]);
//! drag.follow([1.0, 2.0]);
//! game.play(drag.stroke().expect("the line grew"))?;
//! assert_eq!(game.phase(), Phase::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod bot;
mod cell_set;
mod checkpoints;
mod drag;
mod finger;
mod free;
mod generator;
mod hint;
mod level;
mod outline;
mod pack;
mod picture;
mod pruning;
mod shared;
mod solver;
mod stranded;
mod text;

pub use board::{BadStroke, Board, Stroke};
pub use bot::{LineOrder, casual_wins};
pub use drag::{Change, Drag};
pub use free::{Lane, beyond};
pub use generator::{Recipe, generate};
pub use hint::Hint;
pub use level::{BRIDGE, FIRST_CHECKPOINT, Level, LevelError, Start};
pub use pack::{Pack, PackError, PackFault};
pub use picture::{Picture, PictureFault, Rgb};
pub use shared::SharedBoard;
pub use solver::Solving;

/// The most rows, and the most columns, that a level can have.
pub const MAX_SIDE: u8 = 12;

/// The most lines that a level can have. Colours are below this.
pub const MAX_LINES: u8 = 6;

/// The most checkpoints that a level can have.
pub const MAX_CHECKPOINTS: u8 = 9;

/// The most levels that a pack can hold.
pub const MAX_LEVELS: usize = 10_000;
