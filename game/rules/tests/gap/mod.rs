//! Helpers for Fill the Gap's tests and benchmark.
#![allow(dead_code, reason = "each user needs only some")]

pub mod bot;
pub mod plain;

use quintet_rules::{
    Cell, Rules,
    fill_the_gap::{Board, Dealer, Family, Mode, PieceSet, Placement, Shape, standard_families},
};
use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

pub fn square(side: u8) -> Shape {
    let row = |row| (0..side).map(move |col| Cell::new(row, col));
    Shape::new((0..side).flat_map(row)).unwrap()
}

pub fn family(piece: &str, weight: u32, turns: bool) -> Family {
    let piece = piece.parse().unwrap();
    Family {
        piece,
        weight,
        turns,
        color: 0,
    }
}

pub fn dealer(families: &[Family], shape: &Shape, mode: Mode) -> Dealer {
    let set = PieceSet::new(families, shape).unwrap();
    Dealer { set, mode }
}

/// Deals the standard set.
pub fn standard(mode: Mode) -> Dealer {
    dealer(&standard_families(), &square(10), mode)
}

/// A board from rows such as `1.-/..2` (a colour, empty, no slot), with a dock of colour 9.
pub fn board(rows: &str, dock: [&str; 3]) -> Board {
    serde_json::from_value(stored(rows, dock)).unwrap()
}

/// What [`board`] loads. An empty text is an empty place.
pub fn stored(rows: &str, dock: [&str; 3]) -> Value {
    let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ");
    let rows: Vec<String> = rows.split('/').map(spaced).collect();
    let dock = dock.map(|piece| (!piece.is_empty()).then(|| json!({"piece": piece, "color": 9})));
    json!({"rows": rows, "dock": dock, "score": 0, "seed": 0, "deal": 0})
}

pub fn put(place: u8, row: u8, col: u8) -> Placement {
    let at = Cell::new(row, col);
    Placement { place, at }
}

/// About `percent` of the slots, at random. One is always left empty.
pub fn scattered(shape: &Shape, percent: u32, seed: u32) -> Vec<(Cell, u8)> {
    let mut random = Pcg32::seed_from_u64(seed.into());
    let mut cells: Vec<Cell> = shape.cells().collect();
    cells.swap_remove(random.next_u32() as usize % cells.len());
    cells.retain(|_| random.next_u32() % 100 < percent);
    cells.into_iter().map(|cell| (cell, 1)).collect()
}

/// `start` and each position after it, until `player` has no move.
pub fn positions(
    dealer: &Dealer,
    start: Board,
    player: fn(&Board) -> Option<Placement>,
) -> impl Iterator<Item = Board> {
    std::iter::successors(Some(start), move |board| {
        let mv = dealer.make_move(board, player(board)?);
        Some(board.play(&mv).unwrap().0)
    })
}
