//! Which cells hold a button, and which lights each one reaches.

use super::{MAX_SIDE, Offset, Pattern, Wiring, cell_set::CellSet, solver::Solver, tally::Tally};
use crate::Cell;

/// The most solutions that are compared for a par or a hint. Classic shapes stay below it.
const MAX_SOLUTIONS: u64 = 1 << 16;

/// The buttons of a board: at least one, within [`MAX_SIDE`]. Holes and islands are allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    buttons: CellSet,
    last: Cell,
    /// Its patterns are in reading order and none is a plus, so equal shapes compare equal.
    wiring: Wiring,
}

/// A button that another one reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// Where it is.
    pub cell: Cell,
    /// The way that leads to it.
    pub offset: Offset,
    /// Whether that way leaves the board and comes back on the other side.
    pub is_over_edge: bool,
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
    /// So many sets of presses do the same that the shortest cannot be found in time.
    #[error(
        "these buttons and rules give over {MAX_SOLUTIONS} solutions, too many to find par; \
         change a pattern or remove a button"
    )]
    TooManySolutions,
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
        let last = (buttons.cells()).fold(Cell::default(), |last, cell| {
            Cell::new(last.row.max(cell.row), last.col.max(cell.col))
        });
        Ok(Self {
            buttons,
            last,
            wiring: Wiring::default(),
        })
    }

    /// The same buttons under other rules.
    pub fn wired(&self, mut wiring: Wiring) -> Result<Self, ShapeError> {
        let patterns = self.cells().map(|cell| (cell, wiring.pattern(cell)));
        wiring.patterns = patterns
            .filter(|(_, pattern)| *pattern != Pattern::Plus)
            .collect();
        let shape = Self { wiring, ..*self };
        if !shape.wiring.is_classic() && Solver::new(&shape).trials() > MAX_SOLUTIONS {
            return Err(ShapeError::TooManySolutions);
        }
        Ok(shape)
    }

    /// What a press does.
    pub fn wiring(&self) -> &Wiring {
        &self.wiring
    }

    /// The buttons in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        self.buttons.cells()
    }

    /// The button at `offset` from `cell`, if there is one. A press does not reach across a hole.
    pub fn neighbour(&self, cell: Cell, offset: Offset) -> Option<Neighbour> {
        let along = |from: u8, by: i8, last: u8| {
            let to = i16::from(from) + i16::from(by);
            let on_board = to.rem_euclid(i16::from(last) + 1);
            (on_board as u8, on_board != to)
        };
        let (row, over_end) = along(cell.row, offset[0], self.last.row);
        let (col, over_side) = along(cell.col, offset[1], self.last.col);
        let (to, is_over_edge) = (Cell::new(row, col), over_end || over_side);
        let is_reached = self.buttons.contains(to) && (self.wiring.wraps || !is_over_edge);
        (is_reached && to != cell).then_some(Neighbour {
            cell: to,
            offset,
            is_over_edge,
        })
    }

    /// The other buttons whose lights change when `button` is pressed.
    pub fn reached_by(&self, button: Cell) -> impl Iterator<Item = Neighbour> {
        let offsets = self.wiring.pattern(button).offsets().iter();
        offsets.filter_map(move |&offset| self.neighbour(button, offset))
    }

    /// Whether a press of `button` reaches over an edge.
    pub fn wraps_at(&self, button: Cell) -> bool {
        self.reached_by(button).any(|other| other.is_over_edge)
    }

    pub(super) fn buttons(&self) -> CellSet {
        self.buttons
    }

    /// The last row and the last column that hold a button.
    pub(super) fn last(&self) -> Cell {
        self.last
    }

    /// One for each light that a press of `button` changes, even if it is reached both ways round.
    pub(super) fn toggled_by(&self, button: Cell) -> Tally {
        let others = self.reached_by(button).map(|other| other.cell);
        Tally::of(others.chain([button]).collect())
    }
}
