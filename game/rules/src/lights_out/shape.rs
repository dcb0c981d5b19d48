//! Which cells hold a button.

use super::{MAX_SIDE, cell_set::CellSet};
use crate::Cell;

/// The buttons of a board: at least one, within [`MAX_SIDE`]. Holes and islands are allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    buttons: CellSet,
}

/// Why some cells are not a [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShapeError {
    /// There are no cells.
    #[error("a Lights Out board needs at least one button")]
    Empty,
    /// This cell is past [`MAX_SIDE`].
    #[error(
        "the button at row {}, column {} (from 0) is past the limit of {MAX_SIDE}x{MAX_SIDE}",
        .0.row, .0.col
    )]
    TooLarge(Cell),
}

impl Shape {
    /// The shape with a button in each of `cells`. Order and repeats do not matter.
    pub fn new(cells: impl IntoIterator<Item = Cell>) -> Result<Self, ShapeError> {
        let within_limit = |cell: Cell| {
            if cell.row < MAX_SIDE && cell.col < MAX_SIDE {
                Ok(cell)
            } else {
                Err(ShapeError::TooLarge(cell))
            }
        };
        let cells = cells.into_iter().map(within_limit);
        let buttons: CellSet = cells.collect::<Result<_, _>>()?;
        if buttons.is_empty() {
            return Err(ShapeError::Empty);
        }
        Ok(Self { buttons })
    }

    /// The buttons in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.buttons.cells()
    }

    pub(super) fn buttons(&self) -> CellSet {
        self.buttons
    }

    /// The lights that change when `button` is pressed. A press does not reach across a hole.
    pub(super) fn toggled_by(&self, button: Cell) -> CellSet {
        let Cell { row, col } = button;
        // At an edge, a step lands on the button itself or off the board, and adds nothing.
        let cross = [
            button,
            Cell::new(row.saturating_sub(1), col),
            Cell::new(row + 1, col),
            Cell::new(row, col.saturating_sub(1)),
            Cell::new(row, col + 1),
        ];
        CellSet::from_iter(cross) & self.buttons
    }
}
