//! Where a player goes on, given that any level can be played at any time.

use super::NAME;
use crate::{kit::levels, ui::Facts};
use quintet_rules::save::{Saves, SlotState};

/// The level last played if it is unfinished, or else the first unsolved one from there on. Past
/// the `last` level the search starts over.
pub fn to_resume(saves: &mut Saves, variant: &str, last: Option<u32>) -> u32 {
    let (progress, last) = (saves.progress(NAME, variant), last.unwrap_or(u32::MAX));
    let left = saves.resume_point(NAME, &format!("{variant}/"));
    let onward = left
        .filter(|game| game.state != SlotState::Playing)
        .and_then(|game| levels::number(&game, variant))
        .and_then(|level| (level..=last).find(|level| progress.record(*level).is_none()));
    let level = onward.unwrap_or_else(|| levels::to_resume(saves, NAME, variant));
    if level <= last { level } else { 1 }
}

/// Keeps a board's `last` level for the hub, which does not read its pack.
pub fn note_last(saves: &mut Saves, variant: &str, last: Option<u32>) {
    let (key, last) = (last_key(variant), last.map(|last| last.to_string()));
    if saves.note(NAME, &key) != last {
        saves.set_note(NAME, &key, &last.unwrap_or_default());
    }
}

/// What the card on the hub says.
pub fn summary(saves: &mut Saves, variant: &str) -> Facts {
    let last = saves.note(NAME, &last_key(variant));
    let level = to_resume(saves, variant, last.and_then(|last| last.parse().ok()));
    // Levels are solved or not; they are not rated.
    Facts::default().number("level", level).number("stars", 0)
}

fn last_key(variant: &str) -> String {
    format!("last-level-of-{variant}")
}
