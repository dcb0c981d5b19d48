//! A level: its tiles, walls, bridges and checkpoints, and where its lines start.

use super::{
    MAX_CHECKPOINTS, MAX_LINES, MAX_SIDE,
    cell_set::{CellSet, neighbours},
    checkpoints::Checkpoints,
    text::symbol,
};
use crate::Cell;

const WALL: u8 = 0;
const EMPTY: u8 = 1;
const FIRST_START: u8 = 2;
const LAST_START: u8 = FIRST_START + MAX_LINES - 1;

/// The number of a bridge in a level's array.
pub const BRIDGE: u8 = 100;

/// The number of the first checkpoint in a level's array. The others follow it.
pub const FIRST_CHECKPOINT: u8 = 101;
pub(super) const LAST_CHECKPOINT: u8 = FIRST_CHECKPOINT + MAX_CHECKPOINTS - 1;

/// A 2D array in which 0 is a wall, 1 an empty tile, and 2 to 7 the start of a line. It may also
/// hold a [`BRIDGE`], and checkpoints from [`FIRST_CHECKPOINT`] up.
///
/// As text, and in saves, a level is its rows of digits joined by `/`, such as `211/103`, with `+`
/// for a bridge and `a` to `i` for checkpoints.
#[derive(Clone, PartialEq, Eq)]
pub struct Level {
    rows: u8,
    cols: u8,
    /// Starts, bridges and checkpoints included.
    floor: CellSet,
    /// Sorted by colour.
    starts: Vec<Start>,
    bridges: CellSet,
    checkpoints: Checkpoints,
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
    /// A bridge has a wall, the edge or another bridge beside it.
    #[error(
        "the bridge at row {}, column {} needs a tile on all four sides, and no bridge there",
        .0.row + 1, .0.col + 1
    )]
    BridgeLeadsNowhere(Cell),
    /// Two checkpoints have one place in the order.
    #[error(
        "checkpoint {} ({}) is used again at row {}, column {}",
        .place + 1, symbol(FIRST_CHECKPOINT + .place), .cell.row + 1, .cell.col + 1
    )]
    CheckpointUsedTwice {
        /// The second one in reading order.
        cell: Cell,
        /// Their place.
        place: u8,
    },
    /// The order of the checkpoints has a gap.
    #[error(
        "checkpoint {} ({}) is missing before the one at row {}, column {}",
        .place + 1, symbol(FIRST_CHECKPOINT + .place), .cell.row + 1, .cell.col + 1
    )]
    CheckpointSkipped {
        /// The one after the gap.
        cell: Cell,
        /// The place that none has.
        place: u8,
    },
    /// No line begins anywhere.
    #[error("the level has no start; mark a tile with a number from {FIRST_START} to {LAST_START}")]
    NoStart,
    /// Every tile is a start.
    #[error("the level has nothing to fill; it needs an empty tile ({EMPTY})")]
    NothingToFill,
    /// The level's text holds something other than cells and `/`.
    #[error("{0:?} is not a digit, + or a to i")]
    NotADigit(char),
}

impl LevelError {
    /// The row at fault, if it is one row.
    pub fn row(&self) -> Option<u8> {
        match *self {
            Self::TooTall => Some(MAX_SIDE),
            Self::TooWide { row } | Self::UnevenRows { row, .. } => Some(row),
            Self::NumberTooHigh { cell, .. }
            | Self::StartUsedTwice { cell, .. }
            | Self::BridgeLeadsNowhere(cell)
            | Self::CheckpointUsedTwice { cell, .. }
            | Self::CheckpointSkipped { cell, .. } => Some(cell.row),
            Self::NoStart | Self::NothingToFill | Self::NotADigit(_) => None,
        }
    }
}

impl Level {
    /// The level with these rows, top first. It may be impossible: ask [`solve`](Self::solve).
    pub fn new(rows: &[Vec<u8>]) -> Result<Self, LevelError> {
        let cols = checked_width(rows)?;
        let (mut floor, mut starts) = (CellSet::EMPTY, Vec::<Start>::new());
        let (mut bridges, mut checkpoints) = (CellSet::EMPTY, Vec::new());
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
                    BRIDGE => bridges.insert(cell),
                    FIRST_CHECKPOINT..=LAST_CHECKPOINT => {
                        checkpoints.push((number - FIRST_CHECKPOINT, cell));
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
        let landings = floor - bridges;
        if let Some(cell) = (bridges.cells()).find(|&cell| landings.count_beside(cell) < 4) {
            return Err(LevelError::BridgeLeadsNowhere(cell));
        }
        starts.sort_by_key(|start| start.color);
        Ok(Self {
            rows: rows.len() as u8,
            cols,
            floor,
            starts,
            bridges,
            checkpoints: Checkpoints::new(checkpoints)?,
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

    /// Whether `cell` is a bridge, which lines must cross once in each [`Lane`](super::Lane).
    pub fn is_bridge(&self, cell: Cell) -> bool {
        self.bridges.contains(cell)
    }

    /// The bridges in reading order.
    pub fn bridges(&self) -> impl Iterator<Item = Cell> + use<> {
        self.bridges.cells()
    }

    /// The tiles that the first line must pass in this order, and no other line may enter.
    pub fn checkpoints(&self) -> &[Cell] {
        self.checkpoints.in_order()
    }

    /// The walls that tiles enclose, in reading order. The rest are outside the level's outline.
    pub fn inner_walls(&self) -> impl Iterator<Item = Cell> + use<> {
        let is_inside = |cell: Cell| cell.row < self.rows && cell.col < self.cols;
        let walls = Cell::square(MAX_SIDE).filter(|&cell| is_inside(cell) && !self.is_floor(cell));
        let mut walls: CellSet = walls.collect();
        let is_on_rim = |&cell: &Cell| !neighbours(cell).into_iter().all(is_inside);
        let mut outside: CellSet = walls.cells().filter(is_on_rim).collect();
        while !outside.is_empty() {
            walls = walls - outside;
            outside = outside.touching(walls);
        }
        walls.cells()
    }

    /// The array that [`new`](Self::new) turns into this level.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        let number = |cell| match self.starts.iter().find(|start| start.cell == cell) {
            Some(start) => FIRST_START + start.color,
            None if self.is_bridge(cell) => BRIDGE,
            None if self.is_floor(cell) => (FIRST_CHECKPOINT..)
                .zip(self.checkpoints())
                .find_map(|(number, &other)| (other == cell).then_some(number))
                .unwrap_or(EMPTY),
            None => WALL,
        };
        let row = |row| (0..self.cols).map(move |col| number(Cell::new(row, col)));
        (0..self.rows).map(|index| row(index).collect()).collect()
    }

    /// For the generator: plain tiles, which are no level until they are given starts.
    pub(super) fn bare(rows: u8, cols: u8, floor: CellSet) -> Self {
        Self {
            rows,
            cols,
            floor,
            starts: Vec::new(),
            bridges: CellSet::EMPTY,
            checkpoints: Checkpoints::NONE,
        }
    }

    /// For the generator, whose `starts` are distinct plain tiles that leave some over.
    pub(super) fn with_starts(&self, starts: &[Cell]) -> Self {
        let starts = (0..).zip(starts);
        Self {
            starts: starts.map(|(color, &cell)| Start { cell, color }).collect(),
            ..self.clone()
        }
    }

    pub(super) fn floor(&self) -> CellSet {
        self.floor
    }

    pub(super) fn start_cells(&self) -> impl Iterator<Item = Cell> {
        self.starts.iter().map(|start| start.cell)
    }

    pub(super) fn bridge_set(&self) -> CellSet {
        self.bridges
    }

    pub(super) fn checkpoint_order(&self) -> &Checkpoints {
        &self.checkpoints
    }

    /// The tiles that are neither bridges nor checkpoints.
    pub(super) fn plain_tiles(&self) -> CellSet {
        self.floor - self.bridges - self.checkpoints().iter().copied().collect()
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
