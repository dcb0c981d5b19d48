//! Lights Out: a press toggles a button and its four neighbours, and the goal is a dark board.

mod board;
mod cell_set;
mod difficulty;
mod generator;
mod shape;
mod shared;
mod solver;
mod text;

pub use board::{Board, NoButton, Pressed};
pub use difficulty::{Difficulty, stars};
pub(crate) use generator::generate_with_par;
pub use generator::{Level, generate};
pub use shape::{Shape, ShapeError};
pub use shared::SharedBoard;
pub use text::ParseBoardError;

/// The most rows, and the most columns, that a board can have.
pub const MAX_SIDE: u8 = 9;
