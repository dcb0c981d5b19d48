//! Timing for all the benchmarks.

use std::{
    hint::black_box,
    process::ExitCode,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

/// The most that a new board or a hint may take, 99 times in 100.
const BUDGET_MS: f64 = 20.0;

static HAS_MISSED: AtomicBool = AtomicBool::new(false);

/// Holds `ms` to the budget, and hands it back.
pub fn budgeted(ms: f64) -> f64 {
    if ms > BUDGET_MS {
        eprintln!("Over budget: {ms:.1} ms, where {BUDGET_MS} are allowed");
        HAS_MISSED.store(true, Relaxed);
    }
    ms
}

/// Fails if any figure was over budget.
pub fn verdict() -> ExitCode {
    ExitCode::from(u8::from(HAS_MISSED.load(Relaxed)))
}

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
