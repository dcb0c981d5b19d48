//! Spares a call into Java in every frame.

use std::{
    cell::Cell,
    time::{Duration, SystemTime},
};

const GOES_STALE: Duration = Duration::from_secs(1);

/// An answer, and when it was given. That is by the wall clock, since an `Instant` stands still
/// while the phone sleeps.
#[derive(Default)]
pub struct Recent<T>(Cell<Option<(T, SystemTime)>>);

impl<T: Copy> Recent<T> {
    pub fn get(&self, ask: impl FnOnce() -> T) -> T {
        if let Some((answer, given)) = self.0.get()
            && given.elapsed().is_ok_and(|age| age < GOES_STALE)
        {
            return answer;
        }
        let answer = ask();
        self.0.set(Some((answer, SystemTime::now())));
        answer
    }
}
