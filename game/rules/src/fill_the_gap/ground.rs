//! Where pieces fit and which lines they clear: the part of a board that searches need.

use super::{
    MAX_PIECE_SIDE, Piece, Shape,
    boxes::Boxes,
    cell_set::{CellSet, SIDE, bits},
};
use crate::Cell;

/// The slots, and which of them are empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ground {
    slots: CellSet,
    empty: CellSet,
    boxes: Option<Boxes>,
}

/// Some rows and columns, one bit for each.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    rows: u16,
    cols: u16,
}

impl Ground {
    pub(super) fn new(shape: &Shape, filled: CellSet) -> Self {
        Self {
            slots: shape.slots(),
            empty: shape.slots() - filled,
            boxes: shape.boxes(),
        }
    }

    pub(super) fn filled(&self) -> CellSet {
        self.slots - self.empty
    }

    /// Every cell where the top left of the piece's box can go.
    pub(super) fn spots(&self, piece: Piece) -> CellSet {
        // With nothing empty below the last row, a piece cannot hang over the edge.
        let mut empty = [0; 2 * SIDE];
        empty[..SIDE].copy_from_slice(&self.empty.0);
        let mut spots = CellSet([u16::MAX; SIDE]);
        for (down, &mask) in piece.masks().iter().enumerate() {
            let below = &empty[down..][..SIDE];
            for right in bits(mask.into()) {
                spots = spots & CellSet::from_rows(|row| below[row] >> right);
            }
        }
        spots
    }

    /// The [`spots`](Self::spots) that touch a line or box with few enough gaps for `piece` to
    /// fill. No other spot completes one.
    pub(super) fn spots_near_clears(&self, piece: Piece) -> CellSet {
        // Counts the gaps of all columns at once: element `n` has those with more than `n`.
        let mut cols_over = [0; MAX_PIECE_SIDE as usize + 1];
        for gaps in self.empty.0 {
            let mut carry = gaps;
            for cols in &mut cols_over {
                (*cols, carry) = (*cols | carry, *cols & carry);
            }
        }
        let far_from_clears = CellSet::from_rows(|row| match self.empty.0[row] {
            gaps if gaps.count_ones() <= piece.cols().into() => 0,
            gaps => gaps & cols_over[usize::from(piece.rows())],
        });
        let elsewhere = Self {
            empty: far_from_clears - self.slots_of_boxes_within(piece.size()),
            ..*self
        };
        self.spots(piece) - elsewhere.spots(piece)
    }

    pub(super) fn fits(&self, piece: Piece) -> bool {
        !self.spots(piece).is_empty()
    }

    /// The ground with `piece` on one of its [`spots`](Self::spots), before any line clears.
    pub(super) fn covered(mut self, piece: Piece, at: Cell) -> Self {
        for (row, &mask) in self.empty.0[at.row.into()..].iter_mut().zip(piece.masks()) {
            *row &= !(u16::from(mask) << at.col);
        }
        self
    }

    /// The ground with `piece` on one of its [`spots`](Self::spots) and the full lines cleared.
    ///
    /// It always has an empty slot, because a board with none has only full lines.
    pub(super) fn after(self, piece: Piece, at: Cell) -> Self {
        self.covered(piece, at).cleared()
    }

    /// The ground without its full lines and boxes.
    pub(super) fn cleared(self) -> Self {
        let full_cols = self.full_cols();
        let empty = CellSet::from_rows(|row| match self.empty.0[row] {
            0 => self.slots.0[row],
            empty => empty | self.slots.0[row] & full_cols,
        });
        let empty = empty | self.slots_of_boxes_within(0);
        Self { empty, ..self }
    }

    pub(super) fn full_lines(&self) -> Lines {
        let is_full = |&row: &usize| self.slots.0[row] != 0 && self.empty.0[row] == 0;
        Lines {
            rows: (0..SIDE).filter(is_full).map(|row| 1 << row).sum(),
            cols: self.full_cols(),
        }
    }

    /// The top left cell of each full box.
    pub(super) fn full_boxes(&self) -> impl Iterator<Item = Cell> {
        (self.boxes.into_iter()).flat_map(|boxes| boxes.within(0, self.slots, self.empty))
    }

    /// How many rows, columns and boxes are full.
    pub(super) fn clears(&self) -> u32 {
        let Lines { rows, cols } = self.full_lines();
        rows.count_ones() + cols.count_ones() + self.full_boxes().count() as u32
    }

    /// The empty slots in the row or the column of `cell`, whichever has fewer.
    pub(super) fn gaps_through(&self, cell: Cell) -> u32 {
        let in_col: u16 = self.empty.0.iter().map(|row| row >> cell.col & 1).sum();
        (self.empty.0[usize::from(cell.row)].count_ones()).min(in_col.into())
    }

    /// Filled cells plus the length of the outline of the empty space. Less leaves more room.
    pub(super) fn clutter(&self) -> u32 {
        let empty = self.empty.0;
        let above = |row: usize| row.checked_sub(1).map_or(0, |above| empty[above]);
        let top_edges = CellSet::from_rows(|row| empty[row] & !above(row));
        let left_edges = CellSet::from_rows(|row| empty[row] & !(empty[row] << 1));
        // Each run of empty slots has two ends.
        self.filled().len() + 2 * (top_edges.len() + left_edges.len())
    }

    /// The slots of every box that has at most `gaps` empty.
    fn slots_of_boxes_within(&self, gaps: u32) -> CellSet {
        let Some(boxes) = self.boxes else {
            return CellSet::default();
        };
        let corners = boxes.within(gaps, self.slots, self.empty);
        corners.fold(CellSet::default(), |all, corner| all | boxes.cells(corner)) & self.slots
    }

    fn full_cols(&self) -> u16 {
        let cols_of = |set: CellSet| set.0.iter().fold(0, |cols, row| cols | row);
        cols_of(self.slots) & !cols_of(self.empty)
    }
}

impl Lines {
    pub(super) fn rows(self) -> Vec<u8> {
        bits(self.rows).collect()
    }

    pub(super) fn cols(self) -> Vec<u8> {
        bits(self.cols).collect()
    }
}
