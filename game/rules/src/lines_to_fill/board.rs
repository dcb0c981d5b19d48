//! A position, and what a stroke does to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Lane, Level,
    cell_set::{distance, neighbours},
    free::{Free, Stride},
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
    /// One for each start, in the same order, and beginning with it. A bridge is listed each
    /// time that it is crossed, and never last.
    lines: Vec<Vec<Cell>>,
    free: Free,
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
    /// The line would turn or end on a bridge.
    #[error("a line must go straight across the bridge at row {}, column {}", .0.row, .0.col)]
    NotAcross(Cell),
    /// A step enters a checkpoint too early, or with another line than the first.
    #[error("the checkpoint at row {}, column {} is not this line's next", .0.row, .0.col)]
    OutOfOrder(Cell),
    /// The line would end up as it was.
    #[error("the stroke changes nothing")]
    NoChange,
}

impl Board {
    /// The level with nothing drawn.
    pub fn new(level: Level) -> Self {
        Self {
            lines: level.start_cells().map(|cell| vec![cell]).collect(),
            free: Free::of(&level),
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

    /// The colour of the line that covers `cell`, starts included. On a bridge it may be either.
    pub fn line_at(&self, cell: Cell) -> Option<u8> {
        let index = self.lines.iter().position(|line| line.contains(&cell))?;
        Some(self.color_of(index))
    }

    /// The colour of the line in one lane of `bridge`.
    pub fn line_in(&self, bridge: Cell, lane: Lane) -> Option<u8> {
        let enters = |pair: &[Cell]| pair[1] == bridge && Lane::between(pair[0], bridge) == lane;
        let index = (self.lines.iter()).position(|line| line.windows(2).any(enters))?;
        Some(self.color_of(index))
    }

    /// How many of the level's checkpoints have been passed.
    pub fn checkpoints_passed(&self) -> usize {
        let waiting = self.level.checkpoint_order().waiting(self.free.tiles);
        self.level.checkpoints().len() - waiting.count()
    }

    /// The checkpoint that keeps a line from entering `next`, if that is all that does.
    pub fn checkpoint_barring(&self, color: u8, next: Cell) -> Option<Cell> {
        match self.stride(self.index_of(color)?, next) {
            Err(BadStroke::OutOfOrder(checkpoint)) => Some(checkpoint),
            _ => None,
        }
    }

    /// Whether the line's head has nowhere to go. False if the level has no such colour.
    pub fn is_stuck(&self, color: u8) -> bool {
        self.index_of(color).is_some_and(|index| {
            let mut ways = neighbours(self.head(index)).into_iter();
            ways.all(|next| self.stride(index, next).is_err())
        })
    }

    /// How many tiles are covered, starts included.
    pub fn filled(&self) -> u32 {
        self.tiles() - self.free.len()
    }

    /// How many tiles there are, starts included. A bridge counts as two.
    pub fn tiles(&self) -> u32 {
        self.level.floor().len() + self.level.bridge_set().len()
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

    pub(super) fn free(&self) -> Free {
        self.free
    }

    /// What is free, less the checkpoints that the line may not enter now.
    pub(super) fn open_to(&self, index: usize) -> Free {
        let barred = (self.level.checkpoint_order()).barred(index, self.free.tiles);
        self.free.without_tiles(barred)
    }

    /// Draws a line into `next`, and out at the far side if that is a bridge.
    pub(super) fn grow(&mut self, index: usize, next: Cell) -> Result<(), BadStroke> {
        let stride = self.stride(index, next)?;
        self.free.take(stride);
        self.lines[index].extend(stride.cells());
        Ok(())
    }

    /// Draws a line on through exactly these cells.
    pub(super) fn draw(&mut self, index: usize, cells: &[Cell]) -> Result<(), BadStroke> {
        let mut cells = cells.iter().copied();
        while let Some(next) = cells.next() {
            self.grow(index, next)?;
            if self.level.is_bridge(next) && cells.next() != Some(self.head(index)) {
                return Err(BadStroke::NotAcross(next));
            }
        }
        Ok(())
    }

    /// Keeps the first `length` cells of a line: at least its start, and never ending on a bridge.
    pub(super) fn shorten(&mut self, index: usize, length: usize) {
        let line = &mut self.lines[index];
        while line.len() > length
            && let Some(to) = line.pop()
        {
            let bridge = line.pop_if(|cell| self.level.is_bridge(*cell));
            self.free.give_back(Stride { bridge, to });
        }
    }

    fn stride(&self, index: usize, next: Cell) -> Result<Stride, BadStroke> {
        let head = self.head(index);
        if self.free.cells().contains(next) && distance(head, next) != 1 {
            return Err(BadStroke::NotBesideHead(next));
        }
        let stride = (self.free.stride(head, next)).ok_or(BadStroke::NotFree(next))?;
        if self.open_to(index).tiles.contains(stride.to) {
            Ok(stride)
        } else {
            Err(BadStroke::OutOfOrder(stride.to))
        }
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
        if self.level.is_bridge(stroke.from) {
            return Err(BadStroke::NotAcross(stroke.from));
        }

        let mut next = self.clone();
        next.shorten(index, last_kept + 1);
        next.draw(index, &stroke.cells)?;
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
            (board.draw(index, &line[1..])).map_err(|why| why.to_string())?;
        }
        Ok(board)
    }
}
