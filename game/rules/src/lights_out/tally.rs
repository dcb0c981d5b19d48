//! A small number for each cell, which goes round like the hand of a clock.

use super::{States, cell_set::CellSet};
use crate::Cell;

/// How much light each button has, or how often each is pressed. All cells are added at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tally {
    ones: CellSet,
    /// Apart from `ones`, and empty with two states.
    twos: CellSet,
}

impl Tally {
    pub(super) const ZERO: Self = Self::of(CellSet::EMPTY);

    /// One for each of `cells`.
    pub(super) const fn of(cells: CellSet) -> Self {
        Self {
            ones: cells,
            twos: CellSet::EMPTY,
        }
    }

    pub(super) fn only(cell: Cell) -> Self {
        Self::of(CellSet::only(cell))
    }

    pub(super) fn get(self, cell: Cell) -> u8 {
        u8::from(self.ones.contains(cell)) + 2 * u8::from(self.twos.contains(cell))
    }

    pub(super) fn sum(self) -> u32 {
        // Counting bits is most of a search's work.
        if self.twos.is_empty() {
            self.ones.len()
        } else {
            self.ones.len() + 2 * self.twos.len()
        }
    }

    /// The cells that are not zero.
    pub(super) fn members(self) -> CellSet {
        self.ones | self.twos
    }

    /// Each cell as many times as its number, in reading order.
    pub(super) fn repeated(self) -> impl Iterator<Item = Cell> {
        let cells = self.members().cells();
        cells.flat_map(move |cell| std::iter::repeat_n(cell, self.get(cell).into()))
    }

    pub(super) fn plus(self, other: Self, states: States) -> Self {
        match states {
            States::Two => Self::of(self.ones ^ other.ones),
            States::Three => {
                let differ = (self.ones | other.twos) ^ (self.twos | other.ones);
                Self {
                    ones: differ ^ (self.twos | other.twos),
                    twos: differ ^ (self.ones | other.ones),
                }
            }
        }
    }

    pub(super) fn minus(self, other: Self, states: States) -> Self {
        self.plus(other.negated(states), states)
    }

    pub(super) fn negated(self, states: States) -> Self {
        match states {
            States::Two => self,
            States::Three => Self {
                ones: self.twos,
                twos: self.ones,
            },
        }
    }
}
