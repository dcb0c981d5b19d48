//! Timing for all the benchmarks.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

/// How long some work took on each input, quickest first.
pub struct Times(Vec<Duration>);

impl Times {
    /// Takes the quickest of three runs on each input, as the others measure a busy computer.
    pub fn of<In: Copy, Out>(inputs: impl Iterator<Item = In>, work: impl Fn(In) -> Out) -> Self {
        let time = |input| {
            let started = Instant::now();
            black_box(work(black_box(input)));
            started.elapsed()
        };
        let quickest = |input| time(input).min(time(input)).min(time(input));
        let mut times: Vec<_> = inputs.map(quickest).collect();
        times.sort();
        Self(times)
    }

    /// In milliseconds. The 100th is the worst.
    pub fn percentile(&self, percent: usize) -> f64 {
        let index = (self.0.len() * percent / 100).min(self.0.len() - 1);
        self.0[index].as_secs_f64() * 1000.0
    }
}
