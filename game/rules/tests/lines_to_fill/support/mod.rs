//! Boards and moves in few words.

pub mod likeness;
pub mod measure;
pub mod plain;

use proptest::{collection::vec, prelude::*};
use quintet_rules::{
    Cell, Phase, Rules,
    lines_to_fill::{Board, Drag, Level, Solving, Stroke},
};

pub fn level(text: &str) -> Level {
    text.parse().unwrap()
}

/// The cells that `way` leads through: `U`p, `D`own, `L`eft and `R`ight.
pub fn walk(mut at: Cell, way: &str) -> Vec<Cell> {
    let step = |letter| {
        match letter {
            'U' => at.row = at.row.wrapping_sub(1),
            'D' => at.row = at.row.wrapping_add(1),
            'L' => at.col = at.col.wrapping_sub(1),
            'R' => at.col = at.col.wrapping_add(1),
            _ => panic!("{letter:?} is no direction"),
        }
        at
    };
    way.chars().map(step).collect()
}

/// A level with a way drawn from each of its first starts.
pub fn drawn(text: &str, ways: &[&str]) -> Board {
    let level = level(text);
    let mut board = Board::new(level.clone());
    for (start, way) in level.starts().iter().zip(ways) {
        if !way.is_empty() {
            let (color, from, cells) = (start.color, start.cell, walk(start.cell, way));
            board = board.play(&Stroke { color, from, cells }).unwrap().0;
        }
    }
    board
}

/// The stroke that draws the line `color` on from its head.
pub fn onward(board: &Board, color: u8, way: &str) -> Stroke {
    let from = *board.line(color).last().unwrap();
    let cells = walk(from, way);
    Stroke { color, from, cells }
}

/// The first line after a finger has gone from its head through the centres of `way`.
pub fn dragged(board: &Board, way: &str) -> Vec<Cell> {
    let Stroke { from, cells, .. } = onward(board, 0, way);
    let centre = |cell: Cell| [cell.row.into(), cell.col.into()];
    let mut drag = Drag::begin(board, centre(from), None).unwrap();
    for cell in cells {
        drag.follow(centre(cell));
    }
    drag.board().line(0).to_vec()
}

/// Checks every rule afresh, without the board's own bookkeeping.
pub fn assert_legal(board: &Board) {
    let mut covered = std::collections::BTreeSet::new();
    for start in board.level().starts() {
        let line = board.line(start.color);
        assert_eq!(line[0], start.cell);
        for pair in line.windows(2) {
            assert!(are_neighbours(pair[0], pair[1]), "{board:?}");
        }
        for &cell in line {
            assert!(
                board.level().is_floor(cell) && covered.insert(cell),
                "{board:?}"
            );
            assert_eq!(board.line_at(cell), Some(start.color));
        }
    }
    assert_eq!(board.filled() as usize, covered.len());
    assert_eq!(board.phase() == Phase::Won, board.filled() == board.tiles());
}

pub fn are_neighbours(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.col.abs_diff(other.col) == 1
}

/// Solves the level from its array alone, and plays the solution to a win.
pub fn assert_solved(level: &Level) {
    let level = Level::new(&level.to_rows()).unwrap();
    let Solving::Solved(lines) = level.solve() else {
        panic!("{level:?} is not solved: {:?}", level.solve());
    };
    let mut board = Board::new(level.clone());
    for (start, line) in level.starts().iter().zip(lines) {
        let (color, from, cells) = (start.color, line[0], line[1..].to_vec());
        if !cells.is_empty() {
            board = board.play(&Stroke { color, from, cells }).unwrap().0;
        }
    }
    assert_eq!(board.phase(), Phase::Won, "{level:?}");
}

/// Levels with scattered walls and up to three starts. Many are impossible.
pub fn any_level(max_side: usize) -> impl Strategy<Value = Level> {
    let tile = || prop::bool::weighted(0.88).prop_map(u8::from);
    let array = (1..=max_side, 1..=max_side).prop_flat_map(move |(rows, cols)| {
        (vec(vec(tile(), cols), rows), vec((0..rows, 0..cols), 1..=3))
    });
    array.prop_filter_map("nothing to fill", |(mut rows, starts)| {
        for (number, (row, col)) in (2..).zip(starts) {
            rows[row][col] = number;
        }
        Level::new(&rows).ok()
    })
}
