//! A position, and what a press does to it.

use super::{Shape, solver::Solver, tally::Tally};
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
/// | `2` | A double light, with three states |
///
/// Any rules follow, each after a space: `three`, `wrap`, and the patterns as rows of `+` (plus),
/// `x` (cross), `-` (row), `|` (column) and `*` (star). So `2.#/..x three +x#/--+` has two.
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    shape: Shape,
    /// Always within the shape.
    lit: Tally,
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
        Self::with_lights(shape, lit.into_iter().map(|cell| (cell, 1)))
    }

    /// A board whose buttons have these [lights](Self::light), up to the most that they can hold.
    pub fn with_lights(shape: &Shape, lights: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let (states, mut lit) = (shape.wiring().states, Tally::ZERO);
        for (cell, light) in lights {
            while shape.buttons().contains(cell) && lit.get(cell) < light.min(states.count() - 1) {
                lit = lit.plus(Tally::only(cell), states);
            }
        }
        Self {
            shape: shape.clone(),
            lit,
        }
    }

    /// How many times the light at `cell` must change to be off: 0, 1, or with three states 2.
    pub fn light(&self, cell: Cell) -> u8 {
        self.lit.get(cell)
    }

    /// Whether `cell` holds a lit button.
    pub fn is_lit(&self, cell: Cell) -> bool {
        self.light(cell) > 0
    }

    /// The fewest presses that darken the board, to be made in any order.
    /// `None` if no presses can, which is possible for a painted board.
    pub fn shortest_solution(&self) -> Option<Vec<Cell>> {
        let presses = Solver::new(&self.shape).solve(self.lit)?;
        Some(presses.repeated().collect())
    }

    /// A press on a shortest solution. `None` if the board is dark or cannot be solved.
    pub fn hint(&self) -> Option<Cell> {
        self.shortest_solution()?.first().copied()
    }

    /// The one press that turns this board into `other` or the other way round, if there is one.
    pub fn press_that_gives(&self, other: &Self) -> Option<Cell> {
        let changed = self
            .lit
            .minus(other.lit, self.shape.wiring().states)
            .members();
        changed
            .cells()
            .find(|&cell| self.shape.toggled_by(cell).members() == changed)
    }

    /// How many buttons are lit.
    pub fn lit_count(&self) -> u32 {
        self.lit.members().len()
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
            lit: self.lit.minus(toggled, self.shape.wiring().states),
        };
        let pressed = Pressed {
            cell,
            now_lit: next.is_lit(cell),
            toggled: toggled.members().cells().collect(),
        };
        Ok((next, pressed))
    }

    fn phase(&self) -> Phase {
        if self.lit == Tally::ZERO {
            Phase::Won
        } else {
            Phase::Playing
        }
    }
}
