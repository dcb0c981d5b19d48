//! A position, and what a press does to it.

use super::{Shape, cell_set::CellSet, solver::Solver};
use crate::{Cell, Phase, Rules};

/// A shape and the lights that are on.
///
/// As text, and in saves, a board is its rows joined by `/`, such as `x.#/..x`:
///
/// | Character | Cell |
/// |---|---|
/// | `x` | A lit button |
/// | `.` | A dark button |
/// | `#` | No button |
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    shape: Shape,
    /// Always within the shape.
    lit: CellSet,
}

/// What a press did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pressed {
    /// The button that was pressed.
    pub cell: Cell,
    /// Whether that button is lit after the press.
    pub now_lit: bool,
    /// Every light that changed, `cell` included, in reading order.
    pub toggled: Vec<Cell>,
}

/// A press on a hole, or off the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no button at row {}, column {}", .0.row, .0.col)]
pub struct NoButton(pub Cell);

impl Board {
    /// A board with the `lit` buttons on. Cells outside the shape are ignored.
    pub fn new(shape: &Shape, lit: impl IntoIterator<Item = Cell>) -> Self {
        Self {
            shape: shape.clone(),
            lit: CellSet::from_iter(lit) & shape.buttons(),
        }
    }

    /// Whether `cell` holds a lit button.
    pub fn is_lit(&self, cell: Cell) -> bool {
        self.lit.contains(cell)
    }

    /// The fewest presses that darken the board, to be made in any order.
    /// `None` if no presses can, which is possible for a painted board.
    pub fn shortest_solution(&self) -> Option<Vec<Cell>> {
        let presses = Solver::new(&self.shape).solve(self.lit)?;
        Some(presses.cells().collect())
    }

    /// A press on a shortest solution. `None` if the board is dark or cannot be solved.
    pub fn hint(&self) -> Option<Cell> {
        self.shortest_solution()?.first().copied()
    }

    /// The one press that turns this board into `other`, if there is one.
    pub fn press_that_gives(&self, other: &Self) -> Option<Cell> {
        let changed = self.lit ^ other.lit;
        changed
            .cells()
            .find(|&cell| self.shape.toggled_by(cell) == changed)
    }

    /// How many buttons are lit.
    pub fn lit_count(&self) -> u32 {
        self.lit.len()
    }

    /// The buttons.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }
}

impl Rules for Board {
    type Move = Cell;
    type Event = Pressed;
    type Refusal = NoButton;

    fn play(&self, &cell: &Cell) -> Result<(Self, Pressed), NoButton> {
        if !self.shape.buttons().contains(cell) {
            return Err(NoButton(cell));
        }
        let toggled = self.shape.toggled_by(cell);
        let next = Self {
            shape: self.shape.clone(),
            lit: self.lit ^ toggled,
        };
        let pressed = Pressed {
            cell,
            now_lit: next.is_lit(cell),
            toggled: toggled.cells().collect(),
        };
        Ok((next, pressed))
    }

    fn phase(&self) -> Phase {
        if self.lit.is_empty() {
            Phase::Won
        } else {
            Phase::Playing
        }
    }
}
