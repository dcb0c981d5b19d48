//! Each day's boards, the same on every platform. Players compare results and return to past
//! days, so nothing here may change.

use std::ops::RangeInclusive;

use crate::{
    Day, digest,
    lights_out::{self, Shape},
    lines_to_fill::{self, Recipe},
    link::Shared,
    random::Random,
};

const LIGHTS_PURPOSE: u32 = u32::from_be_bytes(*b"Dlit");
const LIGHTS_MONDAY_PAR: u32 = 6;
const LIGHTS_PRESSES: RangeInclusive<u32> = 10..=20;

/// From Monday: rows, columns, lines, and the percentage of plays that the bot should win.
const LINES_WEEK: [(u8, u8, u8, u32); 7] = [
    (7, 6, 2, 40),
    (8, 6, 2, 30),
    (7, 7, 2, 25),
    (8, 7, 2, 20),
    (9, 7, 3, 15),
    (8, 8, 3, 10),
    (9, 8, 3, 5),
];

/// Numbered levels have their number as their seed, and nobody plays this far.
const PAST_NUMBERED_LEVELS: u32 = 1 << 31;

/// The seed of a puzzle's board on `day`, unrelated to other days' and other puzzles'.
pub fn seed(puzzle: &str, day: Day) -> u32 {
    let purpose = digest::of_text(puzzle) as u32;
    Random::new(purpose, day.number()).in_range(0..=u32::MAX)
}

/// Par rises from 6 on Monday to 12 on Sunday, or is the nearest that `shape` allows.
pub fn lights_out(shape: &Shape, day: Day) -> lights_out::Level {
    let par = LIGHTS_MONDAY_PAR + u32::from(day.weekday());
    let random = Random::new(LIGHTS_PURPOSE, day.number());
    lights_out::generate_with_par(shape, par, LIGHTS_PRESSES, random)
}

/// A solvable level that grows larger and harder from Monday to Sunday.
pub fn lines_to_fill(day: Day) -> lines_to_fill::Level {
    let (rows, cols, lines, percent) = LINES_WEEK[usize::from(day.weekday())];
    let seed = seed(lines_to_fill::SharedBoard::PUZZLE, day) | PAST_NUMBERED_LEVELS;
    Recipe { rows, cols, lines }.level_won(percent, seed)
}

/// The index of the day's theme, taking `count` themes in turn. It is 0 if there are none.
pub fn theme(day: Day, count: usize) -> usize {
    (day.number() as usize).checked_rem(count).unwrap_or(0)
}
