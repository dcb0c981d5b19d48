//! Straight runs of cells, and the directions that they take.

use serde::{Deserialize, Serialize};

use crate::Cell;

/// The cells from one to another, both included: where a word lies, or what a player selects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Span {
    /// The first cell.
    pub from: Cell,
    /// The last cell.
    pub to: Cell,
}

impl Span {
    /// The span, if the cells share a row, a column or a diagonal. They may be the same cell.
    pub fn between(from: Cell, to: Cell) -> Option<Self> {
        let span = Self { from, to };
        (span.len() > 0).then_some(span)
    }

    /// The cells in order, or none if the ends are not in line.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let direction = self.direction();
        (0..self.len()).map(move |steps| direction.walk(self.from, steps as u8))
    }

    /// The same cells, from the other end.
    pub fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
        }
    }

    /// Whether the two have the same cells, in either order.
    pub(super) fn matches(self, other: Self) -> bool {
        self == other || self == other.reversed()
    }

    pub(super) fn contains(self, other: Self) -> bool {
        let has = |end| self.cells().any(|cell| cell == end);
        has(other.from) && has(other.to)
    }

    pub(super) fn direction(self) -> Direction {
        Direction {
            down: self.to.row.cmp(&self.from.row) as i8,
            right: self.to.col.cmp(&self.from.col) as i8,
        }
    }

    /// The span on a grid of `side` that best follows a drag from `from` to `point`.
    pub(super) fn snapped(from: Cell, point: [f32; 2], side: u8) -> Self {
        let from = Cell::new(from.row.min(side - 1), from.col.min(side - 1));
        let offset = |to: f32, from: u8| match to {
            _ if to.is_nan() => 0.0,
            _ => f64::from(to.clamp(f32::MIN, f32::MAX)) - f64::from(from),
        };
        let (down, right) = (offset(point[0], from.row), offset(point[1], from.col));
        // Halfway between a straight line and a diagonal: the tangent of 22.5 degrees.
        let slope = std::f64::consts::SQRT_2 - 1.0;
        let step = |along: f64, across: f64| {
            i8::from(along.abs() > across.abs() * slope) * along.signum() as i8
        };
        let direction = Direction {
            down: step(down, right),
            right: step(right, down),
        };
        let axes = (direction.down.abs() + direction.right.abs()).max(1);
        let along = down * f64::from(direction.down) + right * f64::from(direction.right);
        let steps = (along / f64::from(axes)).round() as u8;
        direction.span(from, steps.min(direction.room(from, side)))
    }

    fn len(self) -> u16 {
        let rows = self.from.row.abs_diff(self.to.row);
        let cols = self.from.col.abs_diff(self.to.col);
        if rows == 0 || cols == 0 || rows == cols {
            u16::from(rows.max(cols)) + 1
        } else {
            0
        }
    }
}

/// One step to a neighbouring cell. Each part is -1, 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction {
    down: i8,
    right: i8,
}

impl Direction {
    /// Right, down and the diagonals going right. With their opposites they make all eight.
    pub(super) const FORWARD: [Self; 4] = [
        Self { down: 0, right: 1 },
        Self { down: 1, right: 0 },
        Self { down: 1, right: 1 },
        Self { down: -1, right: 1 },
    ];

    pub(super) fn opposite(self) -> Self {
        Self {
            down: -self.down,
            right: -self.right,
        }
    }

    /// How many steps from `cell` stay on a grid of `side`.
    pub(super) fn room(self, cell: Cell, side: u8) -> u8 {
        let room = |step, at| match step {
            1 => side - 1 - at,
            -1 => at,
            _ => side - 1,
        };
        room(self.down, cell.row).min(room(self.right, cell.col))
    }

    /// How far one step moves in the reading order of a grid of `side`.
    pub(super) fn stride(self, side: u8) -> isize {
        isize::from(self.down) * isize::from(side) + isize::from(self.right)
    }

    /// The span of so many `steps`, for which there must be [`room`](Self::room).
    pub(super) fn span(self, from: Cell, steps: u8) -> Span {
        let to = self.walk(from, steps);
        Span { from, to }
    }

    /// The cell so many `steps` on, for which there must be [`room`](Self::room).
    pub(super) fn walk(self, from: Cell, steps: u8) -> Cell {
        let walk = |at: u8, step: i8| (i16::from(at) + i16::from(step) * i16::from(steps)) as u8;
        Cell::new(walk(from.row, self.down), walk(from.col, self.right))
    }
}
