//! The puzzles, one folder of scripts each.

pub mod blue;
pub mod fill_the_gap;
pub mod lights_out;
pub mod lines_to_fill;
pub mod word_search;

use crate::shell::{puzzle::Puzzle, study::Subject};

/// Every puzzle, in the hub's order.
pub static PUZZLES: &[Puzzle] = &[
    lights_out::PUZZLE,
    blue::PUZZLE,
    lines_to_fill::PUZZLE,
    word_search::PUZZLE,
    fill_the_gap::PUZZLE,
];

/// What the editor knows of each. They stand apart, so that players do not download them.
pub(crate) static SUBJECTS: &[Subject] = &[
    lights_out::study::SUBJECT,
    blue::study::SUBJECT,
    lines_to_fill::study::SUBJECT,
    word_search::study::SUBJECT,
    fill_the_gap::study::SUBJECT,
];
