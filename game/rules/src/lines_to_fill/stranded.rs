//! The tiles that the lines have walled off.

use super::{Board, Lane};
use crate::Cell;
use std::collections::BTreeSet;

impl Board {
    /// The empty tiles that no line can be drawn on to, in reading order. Bridges are left out.
    pub fn stranded(&self) -> Vec<Cell> {
        let level = self.level();
        let is_empty = |cell: Cell| {
            level.is_floor(cell) && !level.is_bridge(cell) && self.line_at(cell).is_none()
        };
        let heads = level
            .starts()
            .iter()
            .filter_map(|start| self.line(start.color).last());
        let (mut waiting, mut reached) = (Vec::from_iter(heads.copied()), BTreeSet::new());
        while let Some(from) = waiting.pop() {
            for step in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
                let next = self.past_bridges(from, step).filter(|next| is_empty(*next));
                waiting.extend(next.filter(|next| reached.insert(*next)));
            }
        }
        let cells = Cell::square(level.rows().max(level.cols()));
        cells
            .filter(|cell| is_empty(*cell) && !reached.contains(cell))
            .collect()
    }

    /// The first cell that way that is no bridge, unless a line has taken the lane.
    fn past_bridges(&self, mut cell: Cell, [rows, cols]: [i8; 2]) -> Option<Cell> {
        let lane = if rows == 0 { Lane::Over } else { Lane::Under };
        loop {
            cell = Cell::new(
                cell.row.checked_add_signed(rows)?,
                cell.col.checked_add_signed(cols)?,
            );
            if !self.level().is_bridge(cell) {
                return Some(cell);
            } else if self.line_in(cell, lane).is_some() {
                return None;
            }
        }
    }
}
