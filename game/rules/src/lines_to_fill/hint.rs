//! Hints, solved from the player's position.
//!
//! Call a position *known* if the solver finishes it, or if it lies on the way to the level's own
//! solution. A known position gets an extension, and the result is known again (see the solver).
//! Any other position gets a pull-back, and the bare level is known. So hints first only shorten
//! lines and then only lengthen them, which rules out a cycle even where the solver gives up.

use super::{
    Board, Solving, Stroke,
    board::shared_length,
    solver::{Effort, search},
};
use crate::Cell;

/// The most cells that one hint gives away, unless it would end on a bridge.
const CELLS_SHOWN: usize = 3;

/// The search for a smaller pull-back stops after the solver has given up this often.
const MAX_VAIN_GLANCES: u32 = 8;

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// Draw a line on.
    Extend {
        /// The line.
        color: u8,
        /// The next few cells after its head.
        cells: Vec<Cell>,
    },
    /// No solution was found from here, so take part of a line back.
    PullBack {
        /// The line.
        color: u8,
        /// Its cell that should become the head.
        to: Cell,
    },
}

impl Hint {
    /// The stroke that follows this hint on the `board` that gave it.
    pub fn stroke(&self, board: &Board) -> Stroke {
        let (color, from, cells) = match *self {
            Self::Extend { color, ref cells } => {
                let head = board.line(color).last().copied().unwrap_or_default();
                (color, head, cells.clone())
            }
            Self::PullBack { color, to } => (color, to, Vec::new()),
        };
        Stroke { color, from, cells }
    }
}

impl Board {
    /// The next step towards a win; following hints always reaches one. `None` if the board is
    /// won, or if no solution can be found for either the position or the level.
    pub fn hint(&self) -> Option<Hint> {
        if let Ok(Some(moves)) = search(self, Effort::Full) {
            let &(index, _) = moves.first()?;
            let of_that_line = moves.iter().take_while(|&&(other, _)| other == index);
            return Some(self.extension(index, of_that_line.map(|&(_, cell)| cell)));
        }
        self.way_back()
    }

    /// The hint for a position that has no known way on: towards the level's own solution.
    pub fn way_back(&self) -> Option<Hint> {
        let Solving::Solved(solution) = self.level().solve() else {
            return None;
        };
        let mut on_the_way = self.clone();
        for (index, solved) in solution.iter().enumerate() {
            on_the_way.shorten(index, shared_length(&self.lines()[index], solved));
        }
        if on_the_way != *self {
            return self.pull_back_to(&self.most_that_can_stay(on_the_way));
        }
        solution.iter().enumerate().find_map(|(index, solved)| {
            let rest = &solved[self.lines()[index].len()..];
            (!rest.is_empty()).then(|| self.extension(index, rest.iter().copied()))
        })
    }

    /// Whether it is proven that some line must be pulled back.
    pub fn is_dead_end(&self) -> bool {
        matches!(search(self, Effort::Full), Ok(None))
    }

    fn extension(&self, index: usize, cells: impl Iterator<Item = Cell>) -> Hint {
        let mut cells: Vec<Cell> = cells.take(CELLS_SHOWN + 1).collect();
        cells.truncate(self.off_bridge(&cells, CELLS_SHOWN.min(cells.len())));
        Hint::Extend {
            color: self.color_of(index),
            cells,
        }
    }

    /// `length`, or one more if that many of `cells` would end on a bridge.
    fn off_bridge(&self, cells: &[Cell], length: usize) -> usize {
        length + usize::from(self.level().is_bridge(cells[length - 1]))
    }

    /// Of the lines that are shorter on `target`, pulls back the one that loses most.
    fn pull_back_to(&self, target: &Self) -> Option<Hint> {
        let loss = |&index: &usize| self.lines()[index].len() - target.lines()[index].len();
        let index = (0..self.lines().len()).max_by_key(loss)?;
        Some(Hint::PullBack {
            color: self.color_of(index),
            to: target.head(index),
        })
    }

    /// The fullest known position found between `known` and this one.
    fn most_that_can_stay(&self, known: Self) -> Self {
        let lines = self.lines().len();
        let mut vain_glances = 0;
        let mut is_known = |board: &Self| {
            vain_glances < MAX_VAIN_GLANCES
                && search(board, Effort::Glance)
                    .inspect_err(|_| vain_glances += 1)
                    .is_ok_and(|moves| moves.is_some())
        };
        // The line that is restored first keeps most, so each has a turn at being first.
        let mut best = known.clone();
        for first in 0..lines {
            let mut kept = known.clone();
            for index in (first..first + lines).map(|index| index % lines) {
                kept = self.restore_line(kept, index, &mut is_known);
            }
            if kept.filled() > best.filled() {
                best = kept;
            }
        }
        best
    }

    /// Gives `kept` as much of this board's line as leaves it known. Pulling back never spoils a
    /// solvable position, so the length can be found by bisection.
    fn restore_line(
        &self,
        mut kept: Self,
        index: usize,
        is_known: &mut impl FnMut(&Self) -> bool,
    ) -> Self {
        let line = &self.lines()[index];
        let mut too_long = line.len() + 1;
        while kept.lines()[index].len() + 1 < too_long {
            let length = kept.lines()[index].len();
            let middle = length.midpoint(too_long);
            let mut trial = kept.clone();
            let restored = &line[length..self.off_bridge(line, middle)];
            if trial.draw(index, restored).is_ok() && is_known(&trial) {
                kept = trial;
            } else {
                too_long = middle;
            }
        }
        kept
    }
}
