//! The puzzles, one folder of scripts each.

pub mod blue;
pub mod fill_the_gap;
pub mod lights_out;
pub mod lines_to_fill;
pub mod word_search;

macro_rules! list {
    ($($puzzle:ident),+ $(,)?) => {
        /// Every puzzle, in the hub's order.
        pub static PUZZLES: &[crate::kit::Puzzle] = &[$($puzzle::PUZZLE),+];

        /// What the editor knows of each.
        #[cfg(feature = "study")]
        pub static SUBJECTS: &[crate::study::Subject] = &[$($puzzle::study::SUBJECT),+];
    };
}

list![lights_out, blue, lines_to_fill, word_search, fill_the_gap];
