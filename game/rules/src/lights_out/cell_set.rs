//! A set of cells in one integer, so that toggling many is a single XOR.

use std::ops::{BitAnd, BitOr, BitXor, BitXorAssign};

use super::MAX_SIDE;
use crate::Cell;

/// Bit `row * MAX_SIDE + col` stands for a cell. Cells past the limit are never members.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellSet(u128);

const _: () = assert!((MAX_SIDE as u32).pow(2) <= u128::BITS);

impl CellSet {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn only(cell: Cell) -> Self {
        if cell.row < MAX_SIDE && cell.col < MAX_SIDE {
            Self(1 << (cell.row * MAX_SIDE + cell.col))
        } else {
            Self::EMPTY
        }
    }

    pub(super) fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub(super) fn contains(self, cell: Cell) -> bool {
        self.overlaps(Self::only(cell))
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The first member in reading order.
    pub(super) fn first(self) -> Option<Cell> {
        let bit = self.0.trailing_zeros() as u8;
        (!self.is_empty()).then(|| Cell::new(bit / MAX_SIDE, bit % MAX_SIDE))
    }

    /// The members in reading order.
    pub(super) fn cells(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            self ^= Self::only(cell);
            Some(cell)
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let sets = cells.into_iter().map(Self::only);
        sets.fold(Self::EMPTY, Self::bitor)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitXor for CellSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl BitXorAssign for CellSet {
    fn bitxor_assign(&mut self, other: Self) {
        self.0 ^= other.0;
    }
}
