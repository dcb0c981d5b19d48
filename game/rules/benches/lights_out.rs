//! Times new boards and hints: `cargo bench -p quintet-rules`.

mod common;

use std::process::ExitCode;

use common::{Times, budgeted, verdict};
use quintet_rules::{
    Cell,
    lights_out::{Board, Difficulty, Shape, generate},
};

const LEVELS: u32 = 2_000;

/// The slowest shape to solve that is known: `#` is a hole.
const SLOWEST_SHAPE: &str =
    "#...#...#/.....#.../..#..##../.###.#.../#.......#/...#.###./..##..#../...#...../#...#...#";

fn main() -> ExitCode {
    println!("99th percentile over {LEVELS} levels, in ms");
    println!("{:<28}{:>10}{:>10}", "shape", "generate", "hint");
    measure("5x5", &square(5));
    measure("9x9", &square(9));
    measure("4x4 (par out of reach)", &square(4));
    measure("9x9 with the worst holes", &with_holes(SLOWEST_SHAPE));
    verdict()
}

fn measure(name: &str, shape: &Shape) {
    let difficulty = Difficulty::default();
    let board = |level| generate(shape, &difficulty, level).board;
    let boards: Vec<Board> = (1..=LEVELS).map(board).collect();
    let generate_ms = budgeted(Times::of(1..=LEVELS, board).percentile(99));
    let hint_ms = budgeted(Times::of(boards.iter(), Board::hint).percentile(99));
    println!("{name:<28}{generate_ms:>10.3}{hint_ms:>10.3}");
}

fn square(side: usize) -> Shape {
    with_holes(&vec![".".repeat(side); side].join("/"))
}

fn with_holes(rows: &str) -> Shape {
    let buttons = (0..).zip(rows.split('/')).flat_map(|(row, text)| {
        let buttons = (0..).zip(text.chars()).filter(|&(_, mark)| mark != '#');
        buttons.map(move |(col, _)| Cell::new(row, col))
    });
    Shape::new(buttons).expect("the shape is within the limit")
}
