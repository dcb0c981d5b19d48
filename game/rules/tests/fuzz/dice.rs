//! Seeded choices.

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    pub fn pick<'a, T>(&mut self, list: &'a [T]) -> &'a T {
        &list[self.below(list.len())]
    }

    /// How many changes to make: mostly one, as each more makes a refusal likelier.
    pub fn changes(&mut self) -> usize {
        *self.pick(&[1, 1, 1, 1, 2, 2, 3, 6])
    }
}
