//! What a level asks for.

use super::cell_set::CellSet;
use crate::Cell;

/// The gems and the ice that are left, and the score to reach. A level is won when all is done.
///
/// A gem sits in a block and is freed with it. Ice lies on a slot, takes pieces like any other,
/// and loses one layer whenever that slot clears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub(super) gems: CellSet,
    pub(super) ice: CellSet,
    /// The ice that has a second layer.
    pub(super) thick: CellSet,
    pub(super) score: u32,
}

impl Goal {
    /// The gems, in reading order.
    pub fn gems(&self) -> impl Iterator<Item = Cell> + use<> {
        self.gems.cells()
    }

    /// The slots with ice, in reading order.
    pub fn ice(&self) -> impl Iterator<Item = Cell> + use<> {
        self.ice.cells()
    }

    /// Whether the block in `cell` holds a gem.
    pub fn has_gem(&self, cell: Cell) -> bool {
        self.gems.contains(cell)
    }

    /// How many clears the ice on `cell` still takes: 0, 1 or 2.
    pub fn layers(&self, cell: Cell) -> u8 {
        u8::from(self.ice.contains(cell)) + u8::from(self.thick.contains(cell))
    }

    /// The score to reach. Zero if any will do.
    pub fn score(&self) -> u32 {
        self.score
    }

    pub(super) fn is_met(&self, score: u32) -> bool {
        score >= self.score && self.gems.is_empty() && self.ice.is_empty()
    }

    pub(super) fn after(self, cleared: CellSet) -> Self {
        Self {
            gems: self.gems - cleared,
            ice: self.ice - (cleared - self.thick),
            thick: self.thick - cleared,
            ..self
        }
    }
}
