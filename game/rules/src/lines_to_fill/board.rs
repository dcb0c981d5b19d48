//! A position, and what a stroke does to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Level,
    cell_set::{CellSet, distance},
};
use crate::{Cell, Phase, Rules};

/// A level and the lines drawn on it so far.
///
/// It is saved as `{"level": "211/103", "lines": [[[0, 0], [0, 1]], [[1, 2]]]}`. Loading draws
/// the lines again, so it accepts only legal ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Board {
    level: Arc<Level>,
    /// One for each start, in the same order, and beginning with it.
    lines: Vec<Vec<Cell>>,
    /// The tiles that no line covers.
    free: CellSet,
}

/// The net result of one drag: a line is pulled back to `from`, then drawn on through `cells`.
/// Part of the save format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    /// The line.
    pub color: u8,
    /// The last of its cells that stays; its head, if it only grows.
    pub from: Cell,
    /// The cells added after `from`; none, if it only shrinks.
    pub cells: Vec<Cell>,
}

/// Why a [`Stroke`] is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadStroke {
    /// No start has that colour.
    #[error("the level has no line of colour {0}")]
    NoSuchLine(u8),
    /// `from` is not a cell of the line.
    #[error("the line does not pass through row {}, column {}", .0.row, .0.col)]
    NotOnLine(Cell),
    /// A step is diagonal or skips a cell.
    #[error("row {}, column {} is not beside the line's head", .0.row, .0.col)]
    NotBesideHead(Cell),
    /// A step enters a line, a start or a wall, or leaves the board.
    #[error("there is no free tile at row {}, column {}", .0.row, .0.col)]
    NotFree(Cell),
    /// The line would end up as it was.
    #[error("the stroke changes nothing")]
    NoChange,
}

impl Board {
    /// The level with nothing drawn.
    pub fn new(level: Level) -> Self {
        Self {
            lines: level.start_cells().map(|cell| vec![cell]).collect(),
            free: level.empty_tiles(),
            level: Arc::new(level),
        }
    }

    /// The level being played.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// A line's cells from its start to its head. Empty only if the level has no such colour.
    pub fn line(&self, color: u8) -> &[Cell] {
        self.index_of(color).map_or(&[], |index| &self.lines[index])
    }

    /// The colour of the line that covers `cell`, starts included.
    pub fn line_at(&self, cell: Cell) -> Option<u8> {
        let index = self.lines.iter().position(|line| line.contains(&cell))?;
        Some(self.color_of(index))
    }

    /// Whether the line's head has no free neighbour. False if the level has no such colour.
    pub fn is_stuck(&self, color: u8) -> bool {
        let head = self.line(color).last();
        head.is_some_and(|&head| self.free.count_beside(head) == 0)
    }

    /// How many tiles are covered, starts included.
    pub fn filled(&self) -> u32 {
        self.tiles() - self.free.len()
    }

    /// How many tiles there are, starts included.
    pub fn tiles(&self) -> u32 {
        self.level.floor().len()
    }

    /// In the order of the level's starts. A line's `index` is its place here.
    pub(super) fn lines(&self) -> &[Vec<Cell>] {
        &self.lines
    }

    pub(super) fn color_of(&self, index: usize) -> u8 {
        self.level.starts()[index].color
    }

    pub(super) fn head(&self, index: usize) -> Cell {
        self.lines[index][self.lines[index].len() - 1]
    }

    pub(super) fn free(&self) -> CellSet {
        self.free
    }

    pub(super) fn grow(&mut self, index: usize, cell: Cell) -> Result<(), BadStroke> {
        if !self.free.contains(cell) {
            return Err(BadStroke::NotFree(cell));
        }
        if distance(self.head(index), cell) != 1 {
            return Err(BadStroke::NotBesideHead(cell));
        }
        self.free.remove(cell);
        self.lines[index].push(cell);
        Ok(())
    }

    /// Keeps the first `length` cells of a line: at least its start, and at most all of it.
    pub(super) fn shorten(&mut self, index: usize, length: usize) {
        self.free = self.free | self.lines[index].drain(length..).collect();
    }

    fn index_of(&self, color: u8) -> Option<usize> {
        let starts = self.level.starts();
        starts.iter().position(|start| start.color == color)
    }
}

impl Rules for Board {
    type Move = Stroke;
    type Event = ();
    type Refusal = BadStroke;

    fn play(&self, stroke: &Stroke) -> Result<(Self, ()), BadStroke> {
        let index = self.index_of(stroke.color);
        let index = index.ok_or(BadStroke::NoSuchLine(stroke.color))?;
        let line = &self.lines[index];
        let last_kept = line.iter().position(|&cell| cell == stroke.from);
        let last_kept = last_kept.ok_or(BadStroke::NotOnLine(stroke.from))?;

        let mut next = self.clone();
        next.shorten(index, last_kept + 1);
        for &cell in &stroke.cells {
            next.grow(index, cell)?;
        }
        if next.lines[index] == *line {
            return Err(BadStroke::NoChange);
        }
        Ok((next, ()))
    }

    fn phase(&self) -> Phase {
        if self.free.is_empty() {
            Phase::Won
        } else {
            Phase::Playing
        }
    }
}

/// How many cells two lines share before they part.
pub(super) fn shared_length(one: &[Cell], other: &[Cell]) -> usize {
    let pairs = std::iter::zip(one, other);
    pairs.take_while(|(one, other)| one == other).count()
}

/// Part of the save format.
#[derive(Serialize, Deserialize)]
struct Stored {
    level: Level,
    lines: Vec<Vec<Cell>>,
}

impl From<Board> for Stored {
    fn from(board: Board) -> Self {
        Self {
            level: Arc::unwrap_or_clone(board.level),
            lines: board.lines,
        }
    }
}

impl TryFrom<Stored> for Board {
    type Error = String;

    fn try_from(Stored { level, lines }: Stored) -> Result<Self, String> {
        let first_cells = lines.iter().map(|line| line.first().copied());
        if !first_cells.eq(level.start_cells().map(Some)) {
            return Err("there must be one line from each start, in order of colour".into());
        }
        let mut board = Self::new(level);
        for (index, line) in lines.iter().enumerate() {
            for &cell in &line[1..] {
                board.grow(index, cell).map_err(|why| why.to_string())?;
            }
        }
        Ok(board)
    }
}
