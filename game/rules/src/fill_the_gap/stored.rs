//! A board as saves hold it. `docs/saves.md` describes this form, which must never change.

use serde::{Deserialize, Serialize};

use super::{Block, Board, DOCK_PLACES, MAX_SIDE, Shape, ShapeError, board::DealId};
use crate::Cell;

const EMPTY: &str = ".";
const HOLE: &str = "-";

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBoard {
    /// Cells with spaces between them: [`EMPTY`], [`HOLE`] or the number of a colour.
    rows: Vec<String>,
    dock: [Option<Block>; DOCK_PLACES],
    score: u32,
    seed: u32,
    deal: u32,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum BadBoard {
    #[error("{0:?} is not '{EMPTY}' (empty), '{HOLE}' (no slot) or a colour from 0 to 255")]
    UnknownCell(String),
    #[error("every row must have the same length")]
    UnevenRows,
    #[error("the board is past the limit of {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
    #[error("the dock is empty")]
    EmptyDock,
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let slots = board.shape().slots();
        let last_row = slots.cells().map(|cell| cell.row).max().unwrap_or(0);
        let last_col = slots.cells().map(|cell| cell.col).max().unwrap_or(0);
        let mark = |cell| match board.color_at(cell) {
            Some(color) => color.to_string(),
            None if slots.contains(cell) => EMPTY.to_owned(),
            None => HOLE.to_owned(),
        };
        let row_text = |row| {
            let marks = (0..=last_col).map(|col| mark(Cell::new(row, col)));
            marks.collect::<Vec<_>>().join(" ")
        };
        Self {
            rows: (0..=last_row).map(row_text).collect(),
            dock: board.dock(),
            score: board.score(),
            seed: board.deal_id().seed,
            deal: board.deal_id().number,
        }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = BadBoard;

    fn try_from(stored: StoredBoard) -> Result<Self, BadBoard> {
        let width_of = |row: &String| row.split_whitespace().count();
        let width = stored.rows.first().map_or(0, width_of);
        if stored.rows.len().max(width) > usize::from(MAX_SIDE) {
            return Err(BadBoard::TooLarge);
        }
        if stored.rows.iter().any(|row| width_of(row) != width) {
            return Err(BadBoard::UnevenRows);
        }
        if stored.dock.iter().all(Option::is_none) {
            return Err(BadBoard::EmptyDock);
        }

        let (mut slots, mut painted) = (Vec::new(), Vec::new());
        for (row, marks) in (0..).zip(&stored.rows) {
            for (col, mark) in (0..).zip(marks.split_whitespace()) {
                let cell = Cell::new(row, col);
                match (mark, mark.parse()) {
                    (HOLE, _) => continue,
                    (EMPTY, _) => {}
                    (_, Ok(color)) => painted.push((cell, color)),
                    (_, Err(_)) => return Err(BadBoard::UnknownCell(mark.to_owned())),
                }
                slots.push(cell);
            }
        }
        let deal = DealId {
            seed: stored.seed,
            number: stored.deal,
        };
        let shape = Shape::new(slots)?;
        Ok(Self::new(&shape, painted, stored.dock, stored.score, deal))
    }
}
