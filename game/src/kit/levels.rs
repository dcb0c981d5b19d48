//! What puzzles with numbered levels share: slot names, and where to resume.

use super::MAIN_VARIANT;
use crate::ui::Facts;
use quintet_rules::save::Saves;

/// The save slot of a level, or of a variant's one painted board.
pub fn slot(variant: &str, level: Option<u32>) -> String {
    match level {
        Some(level) => format!("{variant}/{level}"),
        None => format!("{variant}/painted"),
    }
}

/// What a puzzle's card on the hub says.
pub fn summary(saves: &mut Saves, puzzle: &str) -> Facts {
    Facts::default()
        .number("level", to_resume(saves, puzzle, MAIN_VARIANT))
        .number("stars", saves.progress(puzzle, MAIN_VARIANT).stars())
}

/// The level last played if it is unfinished, or else the first unsolved one.
pub fn to_resume(saves: &mut Saves, puzzle: &str, variant: &str) -> u32 {
    saves
        .last_unfinished(puzzle)
        .and_then(|slot| slot.strip_prefix(variant)?.strip_prefix('/')?.parse().ok())
        .unwrap_or_else(|| saves.progress(puzzle, variant).reached())
}
