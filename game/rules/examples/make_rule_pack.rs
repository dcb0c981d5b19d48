//! Prints a pack of 100 graded Lines to Fill levels with `bridges` or with `checkpoints`:
//! `cargo run --release -p quintet-rules --example make_rule_pack bridges`.
//!
//! The shipped packs began as this output. They are the source now, and designers may change them.

#[path = "../tests/lines_to_fill/support/likeness.rs"]
mod likeness;

use std::{collections::BTreeSet, env, process::ExitCode};

use likeness::{outline_key, puzzle_key};
use quintet_rules::{
    Cell,
    lines_to_fill::{BRIDGE, FIRST_CHECKPOINT, Level, LineOrder, Recipe, Solving, casual_wins},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg32;

const LEVELS: u32 = 100;
const CANDIDATES: usize = 40;
const PLAYS: u32 = 200;

/// The bot's wins in a thousand plays that the first level aims for, and the share of that aim
/// which each level hands to the next.
const FIRST_AIM: f64 = 1000.0;
const DECAY: f64 = 0.95;

/// From its first level on, a stage takes turns through its `(rows, cols)`, its counts of lines,
/// and its counts of bridges or checkpoints.
struct Stage(u32, &'static [(u8, u8)], &'static [u8], &'static [u8]);

struct Rule {
    name: &'static str,
    legend: &'static str,
    /// The first levels, which can hardly be played without learning the rule.
    lessons: &'static [&'static str],
    stages: &'static [Stage],
    /// Adds this many bridges or checkpoints to a plain level.
    add: fn(&Level, u8, &mut Pcg32) -> Option<Level>,
}

const RULES: [Rule; 2] = [
    Rule {
        name: "bridges",
        legend: "+ is a bridge, which lines cross once along its row and once along its column.",
        lessons: &[
            "00200/00100/11+11/00101/00111",
            "00200/00100/31+11/00101/01101",
        ],
        stages: &[
            Stage(1, &[(4, 4), (5, 4), (5, 5)], &[1, 2], &[1]),
            Stage(11, &[(5, 5), (6, 5)], &[2, 1, 2], &[1, 2, 2, 1, 2]),
            Stage(26, &[(6, 6), (7, 6)], &[2, 3, 1], &[2, 2, 3, 2, 3]),
            Stage(
                46,
                &[(7, 7), (8, 6), (8, 7)],
                &[3, 2, 2, 1],
                &[3, 3, 4, 2, 4],
            ),
            Stage(71, &[(8, 8), (9, 7), (9, 8)], &[3, 2, 4, 2], &[4, 5]),
            Stage(91, &[(10, 8)], &[3, 4, 2], &[5, 6]),
        ],
        add: add_bridges,
    },
    Rule {
        name: "checkpoints",
        legend: "a to i are checkpoints 1 to 9, which the first line passes in that order.",
        lessons: &["2111/100c/a001/11b1", "21c/111/a1b"],
        stages: &[
            Stage(1, &[(4, 4), (5, 4), (5, 5)], &[1], &[3]),
            Stage(11, &[(5, 5), (6, 5)], &[1, 1, 2], &[3, 4, 4, 3, 4]),
            Stage(26, &[(6, 6), (7, 6)], &[1, 2, 1], &[4, 5, 5, 4, 5]),
            Stage(46, &[(7, 7), (8, 6), (8, 7)], &[1, 2], &[5, 6, 6, 5, 7]),
            Stage(71, &[(8, 8), (9, 7), (9, 8)], &[2, 1, 2, 3], &[7, 8, 6]),
            Stage(91, &[(10, 8)], &[2, 1, 3], &[8, 9]),
        ],
        add: add_checkpoints,
    },
];

fn main() -> ExitCode {
    let name = env::args().nth(1).unwrap_or_default();
    let Some(rule) = RULES.iter().find(|rule| rule.name == name) else {
        eprintln!("usage: make_rule_pack bridges|checkpoints");
        return ExitCode::FAILURE;
    };
    println!(
        "# Lines to Fill with {name}. See docs/lines-to-fill.md.\n# {}",
        rule.legend
    );
    let mut used = BTreeSet::new();
    for number in 1..=LEVELS {
        let level = match rule.lessons.get(number as usize - 1) {
            Some(lesson) => lesson.parse().expect("a lesson is valid"),
            None => choose(rule, number, &used),
        };
        used.extend([outline_key(&level), puzzle_key(&level)]);
        println!("\nlevel {number}\n{}", level.to_string().replace('/', "\n"));
    }
    ExitCode::SUCCESS
}

/// The candidate nearest to the aim, on an outline that is not `used` if there is one.
fn choose(rule: &Rule, number: u32, used: &BTreeSet<Vec<Vec<u8>>>) -> Level {
    let stage = rule.stages.iter().rfind(|stage| stage.0 <= number);
    let Stage(first, sizes, lines, counts) = stage.expect("the first stage begins at level 1");
    let turn = (number - first) as usize;
    let ((rows, cols), lines) = (sizes[turn % sizes.len()], lines[turn % lines.len()]);
    let mut random = Pcg32::seed_from_u64(number.into());
    let plain = (1000 * number..).flat_map(|seed| Recipe { rows, cols, lines }.candidates(seed));
    let levels = plain
        .filter_map(|level| (rule.add)(&level, counts[turn % counts.len()], &mut random))
        .filter(|level| !used.contains(&puzzle_key(level)) && uses_every_line(level));
    let aim = (FIRST_AIM * DECAY.powi(number as i32 - 1)) as u32;
    let cost = |level: &Level| {
        let wins = LineOrder::ALL.map(|order| casual_wins(level, order, PLAYS, number));
        let miss = wins.map(|wins| (wins * 1000 / PLAYS).abs_diff(aim));
        miss[0].max(miss[1]) + 100 * u32::from(used.contains(&outline_key(level)))
    };
    let best = levels.take(CANDIDATES).min_by_key(cost);
    best.expect("the seeds do not run out")
}

fn solution(level: &Level) -> Vec<Vec<Cell>> {
    match level.solve() {
        Solving::Solved(lines) => lines,
        Solving::Impossible | Solving::GaveUp => Vec::new(),
    }
}

fn uses_every_line(level: &Level) -> bool {
    solution(level).iter().all(|line| line.len() > 2)
}

fn marked(level: &Level, marks: impl IntoIterator<Item = (u8, Cell)>) -> Option<Level> {
    let mut rows = level.to_rows();
    for (number, cell) in marks {
        rows[usize::from(cell.row)][usize::from(cell.col)] = number;
    }
    Level::new(&rows).ok()
}

fn add_bridges(plain: &Level, count: u8, random: &mut Pcg32) -> Option<Level> {
    let tiles: Vec<Cell> = solution(plain).concat();
    let mut level = plain.clone();
    for _ in 0..8 * count {
        if level.bridges().count() == usize::from(count) {
            let lines = plain.starts().len() as u8;
            return level.restarts(lines, random.random()).next();
        }
        level = marked(&level, [(BRIDGE, *tiles.choose(random)?)]).unwrap_or(level);
    }
    None
}

/// Each of the first half rules out the solution so far. The rest lie along the last, as signposts.
fn add_checkpoints(plain: &Level, count: u8, random: &mut Pcg32) -> Option<Level> {
    let tiles: Vec<Cell> = solution(plain).concat();
    let (mut level, mut line) = (plain.clone(), solution(plain).swap_remove(0));
    for _ in 0..12 * count {
        let mut order = level.checkpoints().to_vec();
        let is_signpost = order.len() > usize::from(count / 2);
        let cell = *if is_signpost { &line } else { &tiles }.choose(random)?;
        let starts = plain.starts().iter().map(|start| &start.cell);
        let is_near =
            |other: &Cell| cell.row.abs_diff(other.row) + cell.col.abs_diff(other.col) < 2;
        if starts.chain(&order).any(is_near) {
            continue;
        }
        order.insert(random.random_range(0..=order.len()), cell);
        if is_signpost {
            order.sort_by_key(|cell| line.iter().position(|other| other == cell));
        } else if order.len() > 1 && line.iter().filter(|cell| order.contains(cell)).eq(&order) {
            continue;
        }
        let trial = marked(plain, (FIRST_CHECKPOINT..).zip(order))?;
        if trial.is_solved_at_a_glance() {
            (line, level) = (solution(&trial).swap_remove(0), trial);
        }
        if level.checkpoints().len() == usize::from(count) {
            return Some(level);
        }
    }
    None
}
