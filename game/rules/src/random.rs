//! Seeded random numbers that are the same on every platform.

use std::ops::RangeInclusive;

use rand::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

/// A named generator with its own range sampling. `rand`'s ranges change with its version and
/// its Cargo features, and that would change every level.
pub(crate) struct Random(Pcg32);

impl Random {
    /// Each `purpose` gets an unrelated sequence from the same `seed`.
    pub(crate) fn new(purpose: u32, seed: u32) -> Self {
        let seed = u64::from(purpose) << 32 | u64::from(seed);
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from a range that is not empty.
    pub(crate) fn in_range(&mut self, range: RangeInclusive<u32>) -> u32 {
        let count = u64::from(range.end() - range.start()) + 1;
        range.start() + ((u64::from(self.0.next_u32()) * count) >> 32) as u32
    }

    /// An index into a list that is not empty. Drawn as `u32`, since `usize` varies in width.
    pub(crate) fn index<T>(&mut self, list: &[T]) -> usize {
        self.in_range(0..=list.len() as u32 - 1) as usize
    }

    /// An index into a list, each as likely as its weight. The weights must not all be zero.
    pub(crate) fn weighted_index<T>(&mut self, list: &[T], weight: impl Fn(&T) -> u32) -> usize {
        let weights = list.iter().map(|item| u128::from(weight(item)));
        let ticket = (u128::from(self.0.next_u32()) * weights.clone().sum::<u128>()) >> 32;
        let running_totals = weights.scan(0, |total, weight| {
            *total += weight;
            Some(*total)
        });
        running_totals.take_while(|&total| total <= ticket).count()
    }

    /// An item of a list that is not empty.
    pub(crate) fn pick<T: Copy>(&mut self, list: &[T]) -> T {
        list[self.index(list)]
    }

    /// Puts a list in a random order, each order being equally likely.
    pub(crate) fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..list.len()).rev() {
            list.swap(last, self.index(&list[..=last]));
        }
    }
}
