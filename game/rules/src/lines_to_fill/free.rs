//! What is left to cover, and the strides that cover it.
//!
//! A bridge has two lanes, each filled once. A line crosses in one stride, straight on to the tile
//! beyond, so no line ever ends on a bridge.

use super::{Level, cell_set::CellSet};
use crate::Cell;

/// One of the two ways through a bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Along its row.
    Over,
    /// Along its column.
    Under,
}

impl Lane {
    /// The lane that leads from `from` to its neighbour `to`.
    pub fn between(from: Cell, to: Cell) -> Self {
        if from.row == to.row {
            Self::Over
        } else {
            Self::Under
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Free {
    /// Bridges are not among these.
    pub(super) tiles: CellSet,
    /// The bridges whose lane of that name is free.
    pub(super) over: CellSet,
    pub(super) under: CellSet,
}

/// One move of a head.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub(super) bridge: Option<Cell>,
    pub(super) to: Cell,
}

impl Stride {
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        self.bridge.into_iter().chain([self.to])
    }
}

impl Free {
    /// With no line drawn.
    pub(super) fn of(level: &Level) -> Self {
        let bridges = level.bridge_set();
        Self {
            tiles: level.floor() - bridges - level.start_cells().collect(),
            over: bridges,
            under: bridges,
        }
    }

    pub(super) fn len(&self) -> u32 {
        self.tiles.len() + self.over.len() + self.under.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Every cell with something left to fill.
    pub(super) fn cells(&self) -> CellSet {
        self.tiles | self.over | self.under
    }

    pub(super) fn within(&self, region: CellSet) -> Self {
        Self {
            tiles: self.tiles & region,
            over: self.over & region,
            under: self.under & region,
        }
    }

    pub(super) fn without_tiles(&self, barred: CellSet) -> Self {
        Self {
            tiles: self.tiles - barred,
            ..*self
        }
    }

    /// Where entering `next` takes a line whose `head` is beside it.
    pub(super) fn stride(&self, head: Cell, next: Cell) -> Option<Stride> {
        if self.tiles.contains(next) {
            let (bridge, to) = (None, next);
            return Some(Stride { bridge, to });
        }
        // Either lane ends on two tiles, so a used one has no free tile beyond it.
        let (bridge, to) = (Some(next), beyond(head, next));
        ((self.over.contains(next) || self.under.contains(next)) && self.tiles.contains(to))
            .then_some(Stride { bridge, to })
    }

    /// The fewer ways on from a stride, the sooner it is worth taking. A bridge is now or never.
    pub(super) fn exits(&self, stride: Stride) -> u8 {
        match stride.bridge {
            Some(_) => 0,
            None => self.cells().count_beside(stride.to),
        }
    }

    pub(super) fn take(&mut self, stride: Stride) {
        self.tiles.remove(stride.to);
        if let Some(bridge) = stride.bridge {
            self.lane(bridge, stride.to).remove(bridge);
        }
    }

    pub(super) fn give_back(&mut self, stride: Stride) {
        self.tiles.insert(stride.to);
        if let Some(bridge) = stride.bridge {
            self.lane(bridge, stride.to).insert(bridge);
        }
    }

    fn lane(&mut self, bridge: Cell, beside: Cell) -> &mut CellSet {
        match Lane::between(bridge, beside) {
            Lane::Over => &mut self.over,
            Lane::Under => &mut self.under,
        }
    }
}

/// The cell that lies straight on from `from`, past its neighbour `through`.
pub fn beyond(from: Cell, through: Cell) -> Cell {
    let past = |from: u8, through: u8| through.wrapping_mul(2).wrapping_sub(from);
    Cell::new(past(from.row, through.row), past(from.col, through.col))
}
