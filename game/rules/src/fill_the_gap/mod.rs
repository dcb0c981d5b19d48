//! Fill the Gap: place the three pieces of the dock, and clear the rows and columns they fill.
//!
//! ```
//! use quintet_rules::{Cell, History, fill_the_gap::*};
//!
//! let shape = Shape::new((0..100).map(|n| Cell::new(n / 10, n % 10)))?;
//! let set = PieceSet::new(&standard_families(), &shape)?;
//! let dealer = Dealer { set, mode: Mode::Fair };
//! let mut game = History::new(dealer.start(&shape, [], 7));
//!
//! let placement = game.current().hint().ok_or("no piece fits")?;
//! let placed = game.play(dealer.make_move(game.current(), placement))?;
//! assert_eq!(game.current().score(), placed.points);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod bot;
mod boxes;
mod cell_set;
mod combo;
mod dealer;
mod draft;
mod fair;
mod figures;
mod goal;
mod ground;
mod hint;
mod moves;
mod pack;
mod painting;
mod piece;
mod piece_set;
mod plan;
mod prospect;
mod run;
mod search;
mod shape;
mod shared;
mod standard;
mod stored;
mod tally;

pub use board::Board;
pub use bot::BOT_PLAYS;
pub use combo::{Combo, ComboError, ComboRule};
pub use dealer::{Dealer, Mode};
pub use draft::{Dealing, Draft};
pub use figures::Figures;
pub use goal::Goal;
pub use moves::{Move, Placed, Placement, Preview, Refusal};
pub use pack::{Level, Pack, PackError, PackFault};
pub use painting::{Paint, PaintError, lesson};
pub use piece::{Block, ParsePieceError, Piece};
pub use piece_set::{Family, PieceSet, SetError};
pub use plan::{Plan, Unproven};
pub use run::MAX_RUN;
pub use shape::{Shape, ShapeError};
pub use shared::SharedBoard;
pub use standard::standard_families;

/// The most rows, and the most columns, that a board can have.
pub const MAX_SIDE: u8 = 16;

/// The most rows, and the most columns, that a piece can have.
pub const MAX_PIECE_SIDE: u8 = 5;

/// How many places the dock has, and so how many blocks a deal brings.
pub const DOCK_PLACES: usize = 3;
