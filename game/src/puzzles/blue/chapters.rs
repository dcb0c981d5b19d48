//! Levels come in chapters. Each has an ending, which waits for all the levels up to it.

use super::first_unsolved;
use crate::kit::Services;

/// The ending's button to the next chapter.
pub const ONWARD: &str = "next-chapter";
const LEVELS: u32 = 25;

/// A save from before the second chapter counts only the first.
pub fn count_today(noted: u32) -> u32 {
    if noted == LEVELS { 2 * LEVELS } else { noted }
}

/// The first chapter that has a level to solve, counted from 0.
pub fn unfinished(services: &mut Services) -> Option<u32> {
    first_unsolved(services).map(|level| (level - 1) / LEVELS)
}

/// The level that follows a win of `level`, unless an ending does.
pub fn next_level(level: u32, services: &mut Services) -> Option<u32> {
    match level.is_multiple_of(LEVELS) || Some(level) >= services.stage.last_level {
        true => first_unsolved(services).filter(|unsolved| *unsolved < level),
        false => Some(level + 1),
    }
}

/// The level that the ending after `level` leads on to.
pub fn onward(level: u32, services: &mut Services) -> Option<u32> {
    let following = Some(level + 1)
        .filter(|next| level.is_multiple_of(LEVELS) && Some(*next) <= services.stage.last_level);
    first_unsolved(services).or(following)
}
