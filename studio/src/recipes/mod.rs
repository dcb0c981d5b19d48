//! What each sound is: one file per puzzle, and one for the shell.

mod blue;
mod fill_the_gap;
mod fill_the_gap_extras;
mod lights_out;
mod lines_to_fill;
mod shell;
mod word_search;

use crate::synth::{Clip, Loop};

pub enum Audio {
    Effect(Clip),
    /// An effect encoded as coarsely as music, where the download budget is tight.
    CompactEffect(Clip),
    Music(Loop),
}

/// A file's name without its extension, and the function that renders it.
type Recipe = (&'static str, fn() -> Audio);

/// Each folder under `data/` with its recipes.
pub const ALL: &[(&str, &[Recipe])] = &[
    ("shell", shell::RECIPES),
    ("lights-out", lights_out::RECIPES),
    ("fill-the-gap", fill_the_gap::RECIPES),
    ("fill-the-gap", fill_the_gap_extras::RECIPES),
    ("lines-to-fill", lines_to_fill::RECIPES),
    ("word-search", word_search::RECIPES),
    ("blue", blue::RECIPES),
];
