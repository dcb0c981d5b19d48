//! The puzzles, one folder of scripts each.

pub mod lights_out;

use crate::shell::puzzle::Puzzle;

/// Every puzzle, in the hub's order.
pub static PUZZLES: &[Puzzle] = &[lights_out::PUZZLE];
