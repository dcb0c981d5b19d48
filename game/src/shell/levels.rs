//! What puzzles with numbered levels share: slot names, where to resume, and the picker's pages.

use super::{
    stage::MAIN_VARIANT,
    ui::facts::{Facts, State},
};
use quintet_rules::save::{Progress, Saves};

/// How many levels `levels.ui` has buttons for.
pub const PAGE: u32 = 20;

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

pub(super) fn page_of(level: u32) -> u32 {
    level.saturating_sub(1) / PAGE
}

/// The page before `page` that has something to play. After a link to a far level, most have not.
pub(super) fn earlier_page(progress: &Progress, page: u32) -> u32 {
    let before = page.saturating_sub(1);
    let mut levels = before * PAGE + 1..=page * PAGE;
    if levels.any(|level| progress.is_open(level)) {
        before
    } else {
        page_of(progress.reached()).min(before)
    }
}

pub(super) fn page_facts(
    progress: &Progress,
    current: u32,
    last: u32,
    page: u32,
    rated: bool,
) -> Facts {
    let first = page * PAGE + 1;
    let last_page = page_of(progress.reached().max(current).min(last));
    let facts = Facts::default()
        .number("first", first)
        .number("last", first.saturating_add(PAGE - 1).min(last))
        .part("earlier", State::enabled_if(page > 0))
        .part("later", State::enabled_if(page < last_page));
    (0..PAGE).fold(facts, |facts, offset| {
        let Some(level) = first.checked_add(offset).filter(|level| *level <= last) else {
            return facts.part("pick-level", State::Hidden);
        };
        let state = if level == current {
            State::Selected
        } else {
            State::enabled_if(progress.is_open(level))
        };
        let stars = progress.record(level).map_or(0, |record| record.stars);
        let button = Facts::from(state)
            .number("value", level)
            .number("stars", stars)
            .text(
                "progress",
                match (progress.record(level), rated) {
                    (None, _) => "unsolved",
                    (Some(_), true) => "rated",
                    (Some(_), false) => "solved",
                },
            )
            .part("rating", State::shown_if(rated))
            .part(
                "tick",
                State::shown_if(!rated && progress.record(level).is_some()),
            );
        facts.part("pick-level", button)
    })
}
