//! The puzzles of Quintet as plain data: rules, generators, solvers, history, saves and links.
//!
//! This crate knows no engine, file or clock, and gives the same results on every platform.
//! A puzzle implements [`Rules`]; [`History`] then gives it undo, redo and reset, and
//! [`save::Saves`] lets it resume.
//!
//! ```
//! use quintet_rules::{Cell, History, Phase, lights_out::Board};
//!
//! let board: Board = ".x./xxx/.x.".parse()?;
//! let mut game = History::new(board);
//! let pressed = game.play(Cell::new(1, 1))?;
//! assert_eq!(pressed.toggled.len(), 5);
//! assert_eq!(game.phase(), Phase::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

pub mod blue;
pub mod daily;
pub mod day;
mod digest;
pub mod fill_the_gap;
pub mod grid;
pub mod history;
pub mod level_packs;
pub mod lights_out;
pub mod lines_to_fill;
pub mod link;
pub mod looks;
mod moment;
pub mod order;
mod random;
pub mod save;
pub mod sections;
pub mod sketch;
pub mod text_file;
pub mod word_search;

pub use day::Day;
pub use grid::Cell;
pub use history::{History, Phase, Rules};
pub use moment::Moment;
