//! Spares a call into Java in every frame.

use crate::mailbox::MAILBOX;
use std::{
    cell::Cell,
    time::{Duration, SystemTime},
};

const GOES_STALE: Duration = Duration::from_secs(1);

/// An answer, and when it was given. That is by the wall clock, since an `Instant` stands still
/// while the phone sleeps. One from before the player was away is stale, however young: the game may
/// rest without asking again.
#[derive(Default)]
pub struct Recent<T>(Cell<Option<(T, SystemTime)>>);

impl<T: Copy> Recent<T> {
    pub fn get(&self, ask: impl FnOnce() -> T) -> T {
        if let Some((answer, given)) = self.0.get()
            && given.elapsed().is_ok_and(|age| age < GOES_STALE)
            && MAILBOX.lock().resumed < Some(given)
        {
            return answer;
        }
        let (given, answer) = (SystemTime::now(), ask());
        self.0.set(Some((answer, given)));
        answer
    }
}
