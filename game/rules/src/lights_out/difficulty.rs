//! How hard each level is, and how a win is rated.

use std::ops::RangeInclusive;

use crate::random::Random;

/// The curve that levels follow. A designer edits it, so any values are safe: a zero counts as
/// one (except in `climb_levels`), and a minimum above its maximum swaps with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty {
    /// The par of level 1.
    pub first_par: u32,
    /// The par of the last level of the climb.
    pub last_par: u32,
    /// How many levels the climb from `first_par` to `last_par` takes.
    pub climb_levels: u32,
    /// The lowest par after the climb.
    pub endless_min_par: u32,
    /// The highest par after the climb.
    pub endless_max_par: u32,
    /// The fewest presses in a scramble, with two states.
    pub min_presses: u32,
    /// The most presses in a scramble, and so the highest par possible. Capped at 200.
    pub max_presses: u32,
}

impl Default for Difficulty {
    fn default() -> Self {
        Self {
            first_par: 3,
            last_par: 13,
            climb_levels: 50,
            endless_min_par: 9,
            endless_max_par: 15,
            min_presses: 10,
            max_presses: 20,
        }
    }
}

/// Ample for 81 buttons, and it keeps a mistyped number from freezing the game.
const PRESS_LIMIT: u32 = 200;

/// Sets the draw of a par apart from the scramble, which has the same seed.
const PAR_PURPOSE: u32 = 1;

impl Difficulty {
    /// The par wanted for `level`, counted from 1. The board's shape may not allow it.
    pub fn par(&self, level: u32) -> u32 {
        let level = level.max(1);
        if level <= self.climb_levels {
            self.climbing_par(level)
        } else {
            let pars = ordered(self.endless_min_par, self.endless_max_par, u32::MAX);
            Random::new(PAR_PURPOSE, level).in_range(pars)
        }
    }

    /// How long a scramble can be. Never empty, and never includes zero.
    pub(super) fn presses(&self) -> RangeInclusive<u32> {
        ordered(self.min_presses, self.max_presses, PRESS_LIMIT)
    }

    /// A straight line from the first par to the last, rounded to the nearest.
    fn climbing_par(&self, level: u32) -> u32 {
        let length = u64::from(self.climb_levels - 1).max(1);
        let done = u64::from(level - 1);
        let first = u64::from(self.first_par.max(1));
        let last = u64::from(self.last_par.max(1));
        ((first * (length - done) + last * done + length / 2) / length) as u32
    }
}

/// Rates a win: three stars at par or better, two within half of par again, otherwise one.
///
/// The margin is at least two moves, which is one wrong press and the press that cancels it.
pub fn stars(moves: u32, par: u32) -> u8 {
    let margin = (par / 2).max(2);
    match moves.saturating_sub(par) {
        0 => 3,
        extra if extra <= margin => 2,
        _ => 1,
    }
}

fn ordered(a: u32, b: u32, limit: u32) -> RangeInclusive<u32> {
    a.min(b).clamp(1, limit)..=a.max(b).clamp(1, limit)
}
