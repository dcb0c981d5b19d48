//! Turns a pointer's path into steps from cell to cell, one orthogonal step at a time.

use super::Level;
use crate::Cell;

/// How far from a cell's centre the pointer must go to leave it. A little over a half, so that a
/// finger resting on a border does not flicker.
const LEAVE: f32 = 0.62;

/// The same towards a wall or the board's edge, where the player hardly means to go.
const LEAVE_THE_FLOOR: f32 = 0.95;

/// A touch that begins far from its cell's centre must go this much further to leave it.
const FIRST_MOVE: f32 = 0.15;

/// A pointer that passes no nearer than this to a cell's centre has only clipped its corner.
const GRAZE: f32 = 0.4;

/// The path is looked at this often, in cells.
const SAMPLE: f32 = 1.0 / 16.0;

/// Points are kept within this many cells of the origin, which bounds the work for one move.
const FAR: f32 = 100.0;

#[derive(Clone, Debug)]
pub(super) struct Finger {
    point: [f32; 2],
    /// The row and column that it counts as being in, which may be off the board.
    place: [i8; 2],
    /// On each axis, the distance that leaves `place`.
    leave: [f32; 2],
    /// The nearest that it has been to the centre of `place` since it came in.
    nearest: f32,
}

/// A move into a neighbouring cell.
pub(super) struct Step {
    /// Past the limit if the finger is above or left of the board.
    pub(super) to: Cell,
    /// Whether the finger only clipped a corner of the cell that it left.
    pub(super) grazed_last: bool,
}

impl Finger {
    /// A finger at `point` that has taken hold of `cell`, less than a cell away.
    pub(super) fn new(point: [f32; 2], cell: Cell) -> Self {
        let mut finger = Self {
            point,
            place: [cell.row as i8, cell.col as i8],
            leave: [LEAVE; 2],
            nearest: 0.0,
        };
        finger.leave = [0, 1].map(|axis| finger.leave_from_here(axis));
        finger
    }

    /// The steps along a straight move to `point`. A point that is not finite is ignored.
    pub(super) fn move_to(&mut self, point: [f32; 2], level: &Level) -> Vec<Step> {
        let mut steps = Vec::new();
        if !point.iter().all(|value| value.is_finite()) {
            return steps;
        }
        let (from, to) = (self.point, point.map(|value| value.clamp(-FAR, FAR)));
        let samples = (gap(from, to) / SAMPLE).ceil() as u32;
        for sample in 1..=samples {
            let share = sample as f32 / samples as f32;
            self.point = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            while let Some(step) = self.step(level) {
                steps.push(step);
            }
            self.nearest = self.nearest.min(gap(self.point, self.place.map(f32::from)));
            self.leave = [0, 1].map(|axis| self.leave[axis].min(self.leave_from_here(axis)));
        }
        steps
    }

    /// Crosses the border that the pointer is furthest past, if it is past one.
    fn step(&mut self, level: &Level) -> Option<Step> {
        let is_floor = |place| level.is_floor(cell_at(place));
        let crossings = [0, 1].map(|axis| {
            let mut next = self.place;
            next[axis] += self.offset(axis).signum() as i8;
            let leave = if is_floor(self.place) && !is_floor(next) {
                LEAVE_THE_FLOOR
            } else {
                self.leave[axis]
            };
            (self.offset(axis).abs() - leave, axis, next)
        });
        let crossed = crossings.into_iter().filter(|&(past, ..)| past > 0.0);
        let (_, axis, next) = crossed.max_by(|one, other| one.0.total_cmp(&other.0))?;

        let grazed_last = self.nearest > GRAZE;
        (self.place, self.leave[axis], self.nearest) = (next, LEAVE, f32::INFINITY);
        Some(Step {
            to: cell_at(next),
            grazed_last,
        })
    }

    fn offset(&self, axis: usize) -> f32 {
        self.point[axis] - f32::from(self.place[axis])
    }

    fn leave_from_here(&self, axis: usize) -> f32 {
        LEAVE.max(self.offset(axis).abs() + FIRST_MOVE)
    }
}

/// The straight distance between two points.
pub(super) fn gap(from: [f32; 2], to: [f32; 2]) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}

fn cell_at([row, col]: [i8; 2]) -> Cell {
    Cell::new(row as u8, col as u8)
}
