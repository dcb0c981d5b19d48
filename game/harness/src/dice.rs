//! Seeded chance, and how long a trial runs.

use fyrox::core::rand::{Rng, SeedableRng, rngs::StdRng};
use std::env;

/// `quick` rounds, times the variable `QUINTET_TRIALS` if it is set.
pub fn rounds(quick: u32) -> u32 {
    let times =
        env::var("QUINTET_TRIALS").map(|times| times.parse().expect("QUINTET_TRIALS is a number"));
    quick * times.unwrap_or(1u32)
}

pub struct Dice(StdRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// From 0 to just under `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0.gen_range(0..sides)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0.gen_range(low..=high)
    }

    pub fn pick<'a, T>(&mut self, list: &'a [T]) -> Option<&'a T> {
        list.get(self.roll(list.len().max(1)))
    }
}
