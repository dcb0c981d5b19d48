//! Squares that clear as rows and columns do. They tile the board from its top left.

use super::cell_set::{CellSet, SIDE};
use crate::Cell;

/// The side of each box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Boxes(pub(super) u8);

impl Boxes {
    /// The top left cell of each box that has slots, of which at most `gaps` are empty.
    pub(super) fn within(
        self,
        gaps: u32,
        slots: CellSet,
        empty: CellSet,
    ) -> impl Iterator<Item = Cell> {
        let side = usize::from(self.0);
        (0..SIDE).step_by(side).flat_map(move |top| {
            let rows = move || top..SIDE.min(top + side);
            let used = rows().fold(0, |cols, row| cols | slots.0[row]);
            let is_near = move |&left: &u8| {
                let cols = self.cols(left);
                let open = rows().map(|row| (empty.0[row] & cols).count_ones());
                used & cols != 0 && open.sum::<u32>() <= gaps
            };
            let width = (u16::BITS - used.leading_zeros()) as u8;
            let lefts = (0..width).step_by(side).filter(is_near);
            lefts.map(move |left| Cell::new(top as u8, left))
        })
    }

    /// Every cell of the box whose top left is `corner`.
    pub(super) fn cells(self, corner: Cell) -> CellSet {
        let rows = usize::from(corner.row)..usize::from(corner.row + self.0);
        CellSet::from_rows(|row| self.cols(corner.col) * u16::from(rows.contains(&row)))
    }

    fn cols(self, left: u8) -> u16 {
        ((1 << self.0) - 1) << left
    }
}
