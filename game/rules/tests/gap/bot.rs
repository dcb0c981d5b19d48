//! A bot whose games measure how kind a piece set is.

use quintet_rules::fill_the_gap::{Board, Family, Mode, Placement};

use super::{
    dealer, family,
    plain::{Grid, dock_of},
    positions, square,
};

const TETROMINOES: [&str; 5] = ["####", "##/##", "###/.#.", "#../###", ".##/##."];
const PENTOMINOES: [&str; 12] = [
    "#####",
    "###/##.",
    "#../#../###",
    "#.../####",
    "#.#/###",
    "###/.#./.#.",
    ".#../####",
    "##../.###",
    "#../##./.##",
    "##./.#./.##",
    ".##/##./.#.",
    ".#./###/.#.",
];
/// The orientations of each, in the same order.
const TETROMINO_TURNS: [u32; 5] = [2, 1, 4, 8, 4];
const PENTOMINO_TURNS: [u32; 12] = [2, 8, 4, 8, 4, 4, 8, 8, 4, 4, 8, 1];

/// Ends a game that an easy set would keep up for ever.
const MOST_PIECES: usize = 5_000;

/// Looks one piece ahead, and minimises ragged edge plus filled cells.
pub fn greedy(board: &Board) -> Option<Placement> {
    let grid = Grid::of(board);
    let outcomes = grid.outcomes(dock_of(board));
    let best = outcomes.min_by_key(|next| next.grid.ragged_edge() + next.grid.filled());
    best.map(|next| next.placement)
}

/// The median of the pieces that the bot places on 10x10, over the seeds below `games`.
pub fn median_pieces(families: &[Family], mode: Mode, games: u32) -> usize {
    let shape = square(10);
    let dealer = dealer(families, &shape, mode);
    let pieces = |seed| {
        let game = positions(&dealer, dealer.start(&shape, [], seed), greedy);
        game.skip(1).take(MOST_PIECES).count()
    };
    let mut lengths: Vec<usize> = (0..games).map(pieces).collect();
    lengths.sort();
    lengths[lengths.len() / 2]
}

/// The 19 fixed tetrominoes, equally likely.
pub fn even_tetrominoes() -> Vec<Family> {
    evenly(&TETROMINOES, &TETROMINO_TURNS)
}

/// The 82 fixed tetrominoes and pentominoes, equally likely.
pub fn even_82() -> Vec<Family> {
    [even_tetrominoes(), evenly(&PENTOMINOES, &PENTOMINO_TURNS)].concat()
}

fn evenly(pieces: &[&str], turns: &[u32]) -> Vec<Family> {
    let weighted = |(text, &turns): (&&str, &u32)| family(text, turns, true);
    pieces.iter().zip(turns).map(weighted).collect()
}
