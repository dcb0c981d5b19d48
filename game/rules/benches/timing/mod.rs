//! Timing for all the benchmarks.

use std::{hint::black_box, time::Instant};

/// The milliseconds that `work` takes on each input, shortest first.
pub fn sorted_ms<In, Out>(inputs: impl Iterator<Item = In>, work: impl Fn(In) -> Out) -> Vec<f64> {
    let time = |input| {
        let started = Instant::now();
        black_box(work(black_box(input)));
        started.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = inputs.map(time).collect();
    times.sort_by(f64::total_cmp);
    times
}

pub fn percentile_99(sorted: &[f64]) -> f64 {
    sorted[sorted.len() * 99 / 100]
}
