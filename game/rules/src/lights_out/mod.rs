//! Lights Out: a press toggles a button and its four neighbours, and the goal is a dark board.
//! A [`Wiring`] changes what a press does.

mod board;
mod cell_set;
mod deal;
mod difficulty;
mod generator;
mod shape;
mod shared;
mod solver;
mod tally;
mod text;
mod wiring;

pub use board::{Board, NoButton, Pressed};
pub use deal::deal_patterns;
pub use difficulty::{Difficulty, stars};
pub(crate) use generator::generate_with_par;
pub use generator::{Level, generate};
pub use shape::{Neighbour, Shape, ShapeError};
pub use shared::SharedBoard;
pub use text::ParseBoardError;
pub use wiring::{Offset, Pattern, States, Wiring};

/// The most rows, and the most columns, that a board can have.
pub const MAX_SIDE: u8 = 9;
