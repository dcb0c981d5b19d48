//! A set of cells with one integer per row, so that a whole row is tested at once.

use std::{
    array,
    ops::{BitAnd, BitOr, Sub},
};

use super::MAX_SIDE;
use crate::Cell;

pub(super) const SIDE: usize = MAX_SIDE as usize;

/// Bit `col` of element `row` stands for a cell. Cells past the limit are never members.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet(pub(super) [u16; SIDE]);

const _: () = assert!(MAX_SIDE as u32 == u16::BITS);

impl CellSet {
    pub(super) fn from_rows(row: impl FnMut(usize) -> u16) -> Self {
        Self(array::from_fn(row))
    }

    pub(super) fn len(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        is_within_limit(cell) && self.0[usize::from(cell.row)] >> cell.col & 1 == 1
    }

    /// The cell must be within the limit.
    pub(super) fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] |= 1 << cell.col;
    }

    /// The members in reading order.
    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        let rows = (0..).zip(self.0);
        rows.flat_map(|(row, cols)| bits(cols).map(move |col| Cell::new(row, col)))
    }
}

pub(super) fn is_within_limit(cell: Cell) -> bool {
    cell.row < MAX_SIDE && cell.col < MAX_SIDE
}

/// The positions of the bits that are set, lowest first.
pub(super) fn bits(mut mask: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = mask.trailing_zeros() as u8;
        mask &= mask.checked_sub(1)?;
        Some(lowest)
    })
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells.into_iter().filter(|&cell| is_within_limit(cell)) {
            set.insert(cell);
        }
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_rows(|row| self.0[row] & other.0[row])
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_rows(|row| self.0[row] | other.0[row])
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_rows(|row| self.0[row] & !other.0[row])
    }
}
