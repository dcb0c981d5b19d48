//! Helpers for all the test files.
#![allow(dead_code, reason = "each test file uses only some")]

use proptest::test_runner::{Config, RngSeed};
use quintet_rules::{
    Cell, History,
    lights_out::Board,
    save::{Saves, SlotState},
};

/// The same cases on every run, and no regression files.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// A game of Lights Out after some `(row, col)` presses.
pub fn played(start: &str, presses: &[(u8, u8)]) -> History<Board> {
    let mut game = History::new(board(start));
    for &(row, col) in presses {
        game.play(Cell::new(row, col)).unwrap();
    }
    game
}

/// The cells of a rectangle, in reading order.
pub fn rectangle(rows: u8, cols: u8) -> Vec<Cell> {
    let row = |row| (0..cols).map(move |col| Cell::new(row, col));
    (0..rows).flat_map(row).collect()
}

/// A puzzle's document or a journal of version 1, as version 2 writes it.
pub fn in_version_2(text: &str) -> serde_json::Value {
    let mut document: serde_json::Value = text.parse().unwrap();
    document["version"] = 2.into();
    document
}

/// The slot where play stopped, unless its game is over.
pub fn unfinished(saves: &mut Saves, puzzle: &str) -> Option<String> {
    let game = saves.resume_point(puzzle, "")?;
    (game.state != SlotState::Finished).then_some(game.slot)
}
