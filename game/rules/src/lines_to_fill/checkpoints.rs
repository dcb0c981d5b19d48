//! Numbered tiles that only a level's first line may enter, and only in order.

use super::{LevelError, cell_set::CellSet};
use crate::Cell;

/// The index of the line that they belong to.
pub(super) const OWNER: usize = 0;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Checkpoints {
    in_order: Vec<Cell>,
    set: CellSet,
}

impl Checkpoints {
    pub(super) const NONE: Self = Self {
        in_order: Vec::new(),
        set: CellSet::EMPTY,
    };

    /// From each one's place in the order, counted from 0, and its cell.
    pub(super) fn new(mut found: Vec<(u8, Cell)>) -> Result<Self, LevelError> {
        found.sort();
        for (expected, &(place, cell)) in (0..).zip(&found) {
            if place < expected {
                return Err(LevelError::CheckpointUsedTwice { cell, place });
            } else if place > expected {
                let place = expected;
                return Err(LevelError::CheckpointSkipped { cell, place });
            }
        }
        let cells = || found.iter().map(|&(_, cell)| cell);
        Ok(Self {
            in_order: cells().collect(),
            set: cells().collect(),
        })
    }

    pub(super) fn in_order(&self) -> &[Cell] {
        &self.in_order
    }

    /// Those that are still among the `free` tiles, in order.
    pub(super) fn waiting(&self, free: CellSet) -> impl Iterator<Item = Cell> {
        (self.in_order.iter().copied()).filter(move |&cell| free.contains(cell))
    }

    /// Those that the line at `index` may not enter now.
    pub(super) fn barred(&self, index: usize, free: CellSet) -> CellSet {
        match self.waiting(free).next() {
            Some(next) if index == OWNER => self.set - CellSet::only(next),
            _ => self.set,
        }
    }

    /// False only if their line, whose `head` is `None` once it is finished, cannot pass them all:
    /// each must be in reach of the one before, by way of no other.
    pub(super) fn may_be_passed(&self, head: Option<Cell>, free: CellSet) -> bool {
        let (mut last, open) = (head, free - self.set);
        self.waiting(free)
            .all(|next| (last.replace(next)).is_some_and(|last| is_in_reach(last, next, open)))
    }
}

fn is_in_reach(from: Cell, to: Cell, open: CellSet) -> bool {
    let (mut edge, mut left) = (CellSet::only(from), open | CellSet::only(to));
    while !edge.is_empty() && left.contains(to) {
        edge = edge.touching(left);
        left = left - edge;
    }
    !left.contains(to)
}
