//! What puzzles with numbered levels share: slot names, and where to resume.

use crate::ui::Facts;
use quintet_rules::save::{SavedGame, Saves, SlotState};

/// The levels of a board on which a player may start anywhere.
#[derive(Clone, Copy, Debug)]
pub struct OpenLevels {
    /// How many a designer has made. Any after them are generated.
    pub packed: u32,
    /// `None` if they are endless.
    pub last: Option<u32>,
}

/// The save slot of a level, or of a variant's one painted board.
pub fn slot(variant: &str, level: Option<u32>) -> String {
    match level {
        Some(level) => format!("{variant}/{level}"),
        None => format!("{variant}/painted"),
    }
}

/// What a puzzle's card on the hub says.
pub fn summary(saves: &mut Saves, puzzle: &str, variant: &str) -> Facts {
    Facts::default()
        .number("level", to_resume(saves, puzzle, variant))
        .number("stars", saves.progress(puzzle, variant).stars())
}

/// The variant's level that was last played if it is unfinished, or else the first unsolved one.
pub fn to_resume(saves: &mut Saves, puzzle: &str, variant: &str) -> u32 {
    let progress = saves.progress(puzzle, variant);
    let point = saves.resume_point(puzzle, &format!("{variant}/"));
    let point = point.filter(|game| game.state == SlotState::Playing);
    let level = point.and_then(|game| match number(&game, variant)? {
        // A move on a solved level that was taken back was only a glance.
        level if game.moves == 0 && progress.record(level).is_some() => {
            in_progress(saves, puzzle, variant).first().copied()
        }
        level => Some(level),
    });
    level.unwrap_or(progress.reached())
}

/// The variant's half-played levels.
pub fn in_progress(saves: &mut Saves, puzzle: &str, variant: &str) -> Vec<u32> {
    let games = saves.in_progress(puzzle).into_iter();
    games.filter_map(|game| number(&game, variant)).collect()
}

/// The level that a saved game is, if it is one of the variant's.
pub fn number(game: &SavedGame, variant: &str) -> Option<u32> {
    let level = game.slot.strip_prefix(variant)?.strip_prefix('/')?;
    level.parse().ok()
}
