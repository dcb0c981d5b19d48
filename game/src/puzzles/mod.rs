//! The puzzles, one folder of scripts each.

pub mod blue;
pub mod fill_the_gap;
pub mod lights_out;
pub mod lines_to_fill;
pub mod word_search;

use crate::shell::puzzle::Puzzle;

/// Every puzzle, in the hub's order.
pub static PUZZLES: &[Puzzle] = &[
    lights_out::PUZZLE,
    blue::PUZZLE,
    lines_to_fill::PUZZLE,
    word_search::PUZZLE,
    fill_the_gap::PUZZLE,
];
