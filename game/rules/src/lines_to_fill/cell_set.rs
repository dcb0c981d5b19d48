//! A set of cells in three words, so that the solver looks at a whole board at once.

use std::ops::{BitAnd, BitOr, Not, Shl, Shr, Sub};

use super::MAX_SIDE;
use crate::Cell;

/// Shifting a set by this moves it a column.
pub(super) const ACROSS: u32 = 1;

/// Shifting a set by this moves it a row. The spare bit after each row stops a shift from
/// wrapping round, and makes the even bits a chessboard.
pub(super) const DOWN: u32 = MAX_SIDE as u32 + 1;

const _: () = assert!(DOWN % 2 == 1 && DOWN * MAX_SIDE as u32 <= 3 * u64::BITS);

/// Bit `row * DOWN + col` stands for a cell. Cells past the limit are never members.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellSet([u64; 3]);

impl CellSet {
    pub(super) const EMPTY: Self = Self([0; 3]);

    /// The cells that have the top left one's shade on a chessboard.
    pub(super) const DARK: Self = Self([0x5555_5555_5555_5555; 3]);

    pub(super) fn only(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        if let Some((word, mask)) = place(cell) {
            set.0[word] = mask;
        }
        set
    }

    pub(super) fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones()
    }

    pub(super) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        place(cell).is_some_and(|(word, mask)| self.0[word] & mask != 0)
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        if let Some((word, mask)) = place(cell) {
            self.0[word] |= mask;
        }
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        if let Some((word, mask)) = place(cell) {
            self.0[word] &= !mask;
        }
    }

    /// The first member in reading order.
    pub(super) fn first(self) -> Option<Cell> {
        let word = self.0.iter().position(|&word| word != 0)?;
        let bit = word as u32 * u64::BITS + self.0[word].trailing_zeros();
        Some(Cell::new((bit / DOWN) as u8, (bit % DOWN) as u8))
    }

    /// The members in reading order.
    pub(super) fn cells(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || self.first().inspect(|&cell| self.remove(cell)))
    }

    /// How many of the neighbours of `cell` are members.
    pub(super) fn count_beside(&self, cell: Cell) -> u8 {
        let is_member = |next| u8::from(self.contains(next));
        neighbours(cell).into_iter().map(is_member).sum()
    }

    /// The members of `within` that touch this set.
    pub(super) fn touching(self, within: Self) -> Self {
        (self << ACROSS | self >> ACROSS | self << DOWN | self >> DOWN) & within
    }

    /// The members that are connected to the first one.
    pub(super) fn first_region(self) -> Self {
        let mut region = self.first().map_or(Self::EMPTY, Self::only);
        loop {
            let added = region.touching(self - region);
            if added.is_empty() {
                return region;
            }
            region = region | added;
        }
    }
}

/// Clockwise from the one above. Those off the top or left edge wrap to cells past the limit.
pub(super) fn neighbours(Cell { row, col }: Cell) -> [Cell; 4] {
    [
        Cell::new(row.wrapping_sub(1), col),
        Cell::new(row, col.wrapping_add(1)),
        Cell::new(row.wrapping_add(1), col),
        Cell::new(row, col.wrapping_sub(1)),
    ]
}

/// The fewest steps between two cells on an open board.
pub(super) fn distance(from: Cell, to: Cell) -> usize {
    usize::from(from.row.abs_diff(to.row)) + usize::from(from.col.abs_diff(to.col))
}

fn place(cell: Cell) -> Option<(usize, u64)> {
    let bit = u32::from(cell.row) * DOWN + u32::from(cell.col);
    let is_within_limit = cell.row < MAX_SIDE && cell.col < MAX_SIDE;
    is_within_limit.then_some(((bit / u64::BITS) as usize, 1 << (bit % u64::BITS)))
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let sets = cells.into_iter().map(Self::only);
        sets.fold(Self::EMPTY, Self::bitor)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, Self([a, b, c]): Self) -> Self {
        Self([self.0[0] & a, self.0[1] & b, self.0[2] & c])
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, Self([a, b, c]): Self) -> Self {
        Self([self.0[0] | a, self.0[1] | b, self.0[2] | c])
    }
}

impl Not for CellSet {
    type Output = Self;

    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1], !self.0[2]])
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self & !other
    }
}

/// Moves the members right or down.
impl Shl<u32> for CellSet {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        let ([a, b, c], rest) = (self.0, u64::BITS - by);
        Self([a << by, b << by | a >> rest, c << by | b >> rest])
    }
}

/// Moves the members left or up.
impl Shr<u32> for CellSet {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        let ([a, b, c], rest) = (self.0, u64::BITS - by);
        Self([a >> by | b << rest, b >> by | c << rest, c >> by])
    }
}
