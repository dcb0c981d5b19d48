//! A level: its tiles, its walls and where its lines start.

use super::{MAX_LINES, MAX_SIDE, cell_set::CellSet};
use crate::Cell;

const WALL: u8 = 0;
const EMPTY: u8 = 1;
const FIRST_START: u8 = 2;
const LAST_START: u8 = FIRST_START + MAX_LINES - 1;

/// A 2D array in which 0 is a wall, 1 an empty tile, and 2 and up the start of a line.
///
/// As text, and in saves, a level is its rows of digits joined by `/`, such as `211/103`.
#[derive(Clone, PartialEq, Eq)]
pub struct Level {
    rows: u8,
    cols: u8,
    /// Starts included.
    floor: CellSet,
    /// Sorted by colour.
    starts: Vec<Start>,
}

/// Where a line begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    /// Its tile.
    pub cell: Cell,
    /// Its number in the array, minus 2. This names the line everywhere.
    pub color: u8,
}

/// Why an array is not a [`Level`]. Fields count from 0 and messages from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    /// There are too many rows.
    #[error("the level has more than {MAX_SIDE} rows; the limit is {MAX_SIDE}x{MAX_SIDE}")]
    TooTall,
    /// A row is too long.
    #[error("row {} has more than {MAX_SIDE} cells; the limit is {MAX_SIDE}x{MAX_SIDE}", .row + 1)]
    TooWide {
        /// The first such row.
        row: u8,
    },
    /// The rows differ in length.
    #[error("row {} has {found} cells but row 1 has {expected}; write {WALL} for a wall", .row + 1)]
    UnevenRows {
        /// The first row that differs from the top one.
        row: u8,
        /// Its length.
        found: u8,
        /// The length of the top row.
        expected: u8,
    },
    /// A number is past the last start.
    #[error(
        "row {}, column {} holds {number}; the limit is {MAX_LINES} lines, \
         numbered {FIRST_START} to {LAST_START}",
        .cell.row + 1, .cell.col + 1
    )]
    NumberTooHigh {
        /// Where it is.
        cell: Cell,
        /// The number.
        number: u8,
    },
    /// Two starts have one number.
    #[error(
        "start {number} is used again at row {}, column {}; give each line its own number",
        .cell.row + 1, .cell.col + 1
    )]
    StartUsedTwice {
        /// The second one in reading order.
        cell: Cell,
        /// Their number.
        number: u8,
    },
    /// No line begins anywhere.
    #[error("the level has no start; mark a tile with a number from {FIRST_START} to {LAST_START}")]
    NoStart,
    /// Every tile is a start.
    #[error("the level has nothing to fill; it needs an empty tile ({EMPTY})")]
    NothingToFill,
    /// The level's text holds something other than digits and `/`.
    #[error("{0:?} is not a digit")]
    NotADigit(char),
}

impl LevelError {
    /// The row at fault, if it is one row.
    pub fn row(&self) -> Option<u8> {
        match *self {
            Self::TooTall => Some(MAX_SIDE),
            Self::TooWide { row } | Self::UnevenRows { row, .. } => Some(row),
            Self::NumberTooHigh { cell, .. } | Self::StartUsedTwice { cell, .. } => Some(cell.row),
            Self::NoStart | Self::NothingToFill | Self::NotADigit(_) => None,
        }
    }
}

impl Level {
    /// The level with these rows, top first. It may be impossible: ask [`solve`](Self::solve).
    pub fn new(rows: &[Vec<u8>]) -> Result<Self, LevelError> {
        let cols = checked_width(rows)?;
        let (mut floor, mut starts) = (CellSet::EMPTY, Vec::<Start>::new());
        for (row, numbers) in (0..).zip(rows) {
            for (col, &number) in (0..).zip(numbers) {
                let cell = Cell::new(row, col);
                match number {
                    WALL => continue,
                    EMPTY => {}
                    FIRST_START..=LAST_START => {
                        let color = number - FIRST_START;
                        if starts.iter().any(|start| start.color == color) {
                            return Err(LevelError::StartUsedTwice { cell, number });
                        }
                        starts.push(Start { cell, color });
                    }
                    _ => return Err(LevelError::NumberTooHigh { cell, number }),
                }
                floor.insert(cell);
            }
        }
        if starts.is_empty() {
            return Err(LevelError::NoStart);
        }
        if floor.len() as usize == starts.len() {
            return Err(LevelError::NothingToFill);
        }
        starts.sort_by_key(|start| start.color);
        Ok(Self {
            rows: rows.len() as u8,
            cols,
            floor,
            starts,
        })
    }

    /// Its height, walls included.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// Its width, walls included.
    pub fn cols(&self) -> u8 {
        self.cols
    }

    /// Whether `cell` is a tile. Starts are; walls and cells off the board are not.
    pub fn is_floor(&self, cell: Cell) -> bool {
        self.floor.contains(cell)
    }

    /// The starts in order of colour. A level may skip a colour.
    pub fn starts(&self) -> &[Start] {
        &self.starts
    }

    /// The array that [`new`](Self::new) turns into this level.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        let number = |cell| match self.starts.iter().find(|start| start.cell == cell) {
            Some(start) => FIRST_START + start.color,
            None if self.is_floor(cell) => EMPTY,
            None => WALL,
        };
        let row = |row| (0..self.cols).map(move |col| number(Cell::new(row, col)));
        (0..self.rows).map(|index| row(index).collect()).collect()
    }

    /// For the generator, whose `starts` are distinct cells of `floor` that leave some over.
    pub(super) fn from_floor(rows: u8, cols: u8, floor: CellSet, starts: &[Cell]) -> Self {
        let starts = (0..).zip(starts);
        Self {
            rows,
            cols,
            floor,
            starts: starts.map(|(color, &cell)| Start { cell, color }).collect(),
        }
    }

    pub(super) fn floor(&self) -> CellSet {
        self.floor
    }

    pub(super) fn start_cells(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().map(|start| start.cell)
    }

    /// The tiles that are not starts.
    pub(super) fn empty_tiles(&self) -> CellSet {
        self.floor - self.start_cells().collect()
    }
}

fn checked_width(rows: &[Vec<u8>]) -> Result<u8, LevelError> {
    if rows.len() > usize::from(MAX_SIDE) {
        return Err(LevelError::TooTall);
    }
    let mut width = None;
    for (row, numbers) in (0..).zip(rows) {
        if numbers.len() > usize::from(MAX_SIDE) {
            return Err(LevelError::TooWide { row });
        }
        let found = numbers.len() as u8;
        let expected = *width.get_or_insert(found);
        if found != expected {
            return Err(LevelError::UnevenRows {
                row,
                found,
                expected,
            });
        }
    }
    Ok(width.unwrap_or(0))
}
