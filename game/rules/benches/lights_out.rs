//! Times new boards and hints: `cargo bench -p quintet-rules`.

mod common;

use std::process::ExitCode;

use common::{Times, budgeted, verdict};
use quintet_rules::{
    Cell,
    lights_out::{Board, Difficulty, Shape, deal_patterns, generate},
};

const LEVELS: u32 = 2_000;

/// The slowest shape to solve that is known: `#` is a hole.
const SLOWEST_SHAPE: &str =
    "#...#...#/.....#.../..#..##../.###.#.../#.......#/...#.###./..##..#../...#...../#...#...#";

fn main() -> ExitCode {
    println!("99th percentile over {LEVELS} levels, in ms");
    println!("{:<28}{:>10}{:>10}", "shape", "generate", "hint");
    measure("5x5", &square(5), 0);
    measure("9x9", &square(9), 0);
    measure("4x4 (par out of reach)", &square(4), 0);
    measure("9x9 with the worst holes", &with_holes(SLOWEST_SHAPE), 0);
    measure("5x5, three states", &wired(5, "three"), 0);
    measure("5x5, wrap (par out of reach)", &wired(5, "wrap"), 0);
    measure("5x5, dealt patterns", &square(5), 3);
    measure("9x9, all three", &wired(9, "three wrap"), 3);
    verdict()
}

fn measure(name: &str, shape: &Shape, levels_per_pattern: u32) {
    let difficulty = Difficulty::default();
    let board = |level| {
        generate(
            &deal_patterns(shape, levels_per_pattern, level),
            &difficulty,
            level,
        )
        .board
    };
    let boards: Vec<Board> = (1..=LEVELS).map(board).collect();
    let generate_ms = budgeted(Times::of(1..=LEVELS, board).percentile(99));
    let hint_ms = budgeted(Times::of(boards.iter(), Board::hint).percentile(99));
    println!("{name:<28}{generate_ms:>10.3}{hint_ms:>10.3}");
}

fn square(side: usize) -> Shape {
    with_holes(&vec![".".repeat(side); side].join("/"))
}

fn wired(side: usize, rules: &str) -> Shape {
    let text = format!("{} {rules}", Board::new(&square(side), []));
    text.parse::<Board>().expect("a board").shape().clone()
}

fn with_holes(rows: &str) -> Shape {
    let buttons = (0..).zip(rows.split('/')).flat_map(|(row, text)| {
        let buttons = (0..).zip(text.chars()).filter(|&(_, mark)| mark != '#');
        buttons.map(move |(col, _)| Cell::new(row, col))
    });
    Shape::new(buttons).expect("the shape is within the limit")
}
