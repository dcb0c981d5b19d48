//! Which cells hold a slot.

use super::{
    MAX_SIDE,
    boxes::Boxes,
    cell_set::{CellSet, is_within_limit},
};
use crate::Cell;

const MAX_BOX_SIDE: u8 = MAX_SIDE / 2;

/// The slots of a board: at least one, within [`MAX_SIDE`]. Holes and islands are allowed.
///
/// A line is all the slots of a row or column, on both sides of any hole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    slots: CellSet,
    boxes: Option<Boxes>,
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
    /// Boxes of this side would be single cells, or whole boards.
    #[error("a box must be 2 to {MAX_BOX_SIDE} slots wide, not {0}")]
    BoxSide(u8),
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
        Ok(Self { slots, boxes: None })
    }

    /// The same slots, tiled from the top left with squares of `side` that clear as lines do.
    pub fn with_boxes(self, side: u8) -> Result<Self, ShapeError> {
        if !(2..=MAX_BOX_SIDE).contains(&side) {
            return Err(ShapeError::BoxSide(side));
        }
        let boxes = Some(Boxes(side));
        Ok(Self { boxes, ..self })
    }

    /// The side of its boxes, if it has any.
    pub fn box_side(&self) -> Option<u8> {
        self.boxes.map(|Boxes(side)| side)
    }

    /// The slots of the box whose top left is `corner`, in reading order.
    pub fn box_cells(&self, corner: Cell) -> impl Iterator<Item = Cell> + use<> {
        let boxes = self.boxes.filter(|_| is_within_limit(corner));
        (boxes.map_or(CellSet::default(), |boxes| boxes.cells(corner)) & self.slots).cells()
    }

    /// The slots in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.slots.cells()
    }

    pub(super) fn boxes(&self) -> Option<Boxes> {
        self.boxes
    }

    pub(super) fn slots(&self) -> CellSet {
        self.slots
    }
}
