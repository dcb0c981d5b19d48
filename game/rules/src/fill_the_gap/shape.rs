//! Which cells hold a slot.

use super::{
    MAX_SIDE,
    cell_set::{CellSet, is_within_limit},
};
use crate::Cell;

/// The slots of a board: at least one, within [`MAX_SIDE`]. Holes and islands are allowed.
///
/// A line is all the slots of a row or column, on both sides of any hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    slots: CellSet,
}

/// Why some cells are not a [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// There are no cells.
    #[error("a Fill the Gap board needs at least one slot")]
    Empty,
    /// This cell is past [`MAX_SIDE`].
    #[error(
        "the slot at row {}, column {} (from 0) is past the limit of {MAX_SIDE}x{MAX_SIDE}",
        .0.row, .0.col
    )]
    TooLarge(Cell),
}

impl Shape {
    /// The shape with a slot in each of `cells`. Order and repeats do not matter.
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Result<Self, ShapeError> {
        let checked = |cell| {
            let too_large = ShapeError::TooLarge(cell);
            is_within_limit(cell).then_some(cell).ok_or(too_large)
        };
        let slots: CellSet = cells.into_iter().map(checked).collect::<Result<_, _>>()?;
        if slots.is_empty() {
            return Err(ShapeError::Empty);
        }
        Ok(Self { slots })
    }

    /// The slots in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.slots.cells()
    }

    pub(super) fn slots(&self) -> CellSet {
        self.slots
    }
}
