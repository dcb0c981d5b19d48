//! Prints a pack of 500 graded Lines to Fill levels:
//! `cargo run -p quintet-rules --example make_pack`.
//!
//! The shipped pack began as this output. It is the source now, and designers may change it.

#[path = "../tests/lines_to_fill/support/likeness.rs"]
mod likeness;

use std::collections::BTreeSet;

use likeness::{outline_key, puzzle_key};
use quintet_rules::lines_to_fill::{Level, LineOrder, Recipe, casual_wins};

const LEVELS: u32 = 500;

const HEADER: &str = "\
# Lines to Fill. Each level is a heading and then its rows, at most 12 by 12.
# 0 is a wall, 1 an empty tile, and 2 to 7 the starts of the lines, each used once.
# See docs/lines-to-fill.md.";

/// The first levels teach one thing each: fill every tile, choose a way, and use two lines.
const LESSONS: [(u32, &str); 3] = [
    (1, "2111/0001/0001/1111"),
    (2, "2111/1111/1001/1111"),
    (6, "2111/1001/1001/1113"),
];

/// From its first level on, a stage takes turns through its `(rows, cols)` and its line counts.
struct Stage(u32, &'static [(u8, u8)], &'static [u8]);

const STAGES: [Stage; 10] = [
    Stage(1, &[(4, 4)], &[1]),
    Stage(5, &[(5, 4), (5, 5)], &[1, 2, 1]),
    Stage(16, &[(5, 5), (6, 5)], &[1, 2, 2]),
    Stage(41, &[(6, 5), (6, 6), (7, 5)], &[2, 1, 2, 1, 3]),
    Stage(101, &[(6, 6), (7, 6)], &[2, 1, 2, 3, 2]),
    Stage(151, &[(7, 6), (7, 7), (8, 6)], &[2, 1, 3, 2]),
    Stage(201, &[(7, 7), (8, 7), (8, 6)], &[2, 3, 1, 2, 3]),
    Stage(301, &[(8, 7), (8, 8), (9, 7)], &[3, 2, 3, 1, 3, 2, 2]),
    Stage(401, &[(9, 8), (10, 7), (10, 8)], &[3, 2, 3, 3, 1, 3, 2]),
    Stage(471, &[(10, 8)], &[3, 2, 3]),
];

/// The bot's wins in a thousand plays that some levels aim for. Those between are interpolated.
const CURVE: [(u32, u32); 7] = [
    (1, 1000),
    (10, 950),
    (100, 450),
    (200, 220),
    (300, 90),
    (400, 25),
    (LEVELS, 0),
];

/// Each level is the best of the candidates from this many seeds.
const SEEDS_PER_LEVEL: u32 = 6;

/// Repeating an outline counts as missing the aim by this many wins in a thousand.
const REPEAT_PENALTY: u32 = 120;

fn main() {
    let lesson = |(number, text): (u32, &str)| (number, text.parse().expect("a lesson is valid"));
    let lessons: [(u32, Level); 3] = LESSONS.map(lesson);
    let mut used = Used::default();
    lessons.iter().for_each(|(_, level)| used.add(level));

    println!("{HEADER}");
    for number in 1..=LEVELS {
        let level = match lessons.iter().find(|(place, _)| *place == number) {
            Some((_, level)) => level.clone(),
            None => choose(number, &used),
        };
        used.add(&level);
        println!("\nlevel {number}\n{}", level.to_string().replace('/', "\n"));
    }
}

#[derive(Default)]
struct Used {
    puzzles: BTreeSet<Vec<Vec<u8>>>,
    outlines: BTreeSet<Vec<Vec<u8>>>,
}

impl Used {
    fn add(&mut self, level: &Level) {
        self.puzzles.insert(puzzle_key(level));
        self.outlines.insert(outline_key(level));
    }
}

/// Sifts many candidates with a few plays each, then measures the best of them properly.
fn choose(number: u32, used: &Used) -> Level {
    let seeds = number * SEEDS_PER_LEVEL..(number + 1) * SEEDS_PER_LEVEL;
    let candidates = seeds.flat_map(|seed| recipe(number).candidates(seed));
    let is_new = |level: &Level| !used.puzzles.contains(&puzzle_key(level));
    let mut levels: Vec<Level> = candidates.filter(is_new).collect();
    let cost = |level: &Level, plays| {
        let is_repeat = used.outlines.contains(&outline_key(level));
        miss(level, number, plays) + u32::from(is_repeat) * REPEAT_PENALTY
    };
    levels.sort_by_cached_key(|level| cost(level, 40));
    levels.truncate(12);
    let best = levels.into_iter().min_by_key(|level| cost(level, 500));
    best.expect("the recipe gives a new level")
}

fn recipe(number: u32) -> Recipe {
    let stage = STAGES.iter().rfind(|Stage(first, ..)| *first <= number);
    let Stage(first, sizes, line_counts) = stage.expect("the first stage begins at level 1");
    let turn = (number - first) as usize;
    let (rows, cols) = sizes[turn % sizes.len()];
    let lines = line_counts[turn % line_counts.len()];
    Recipe { rows, cols, lines }
}

/// How far the bot's wins in a thousand are from the aim, in whichever line order is further.
fn miss(level: &Level, number: u32, plays: u32) -> u32 {
    let wins = |order| casual_wins(level, order, plays, number) * 1000 / plays;
    let [fixed, random] = LineOrder::ALL.map(|order| wins(order).abs_diff(aim(number)));
    fixed.max(random)
}

fn aim(number: u32) -> u32 {
    let next = CURVE.partition_point(|&(level, _)| level < number).max(1);
    let ((first, easier), (last, harder)) = (CURVE[next - 1], CURVE[next]);
    easier - (easier - harder) * (number - first) / (last - first)
}
