//! The JSON of a game's steps, kept so that a save serialises only the new ones.

use std::{
    fmt,
    sync::{Mutex, PoisonError},
};

use serde::Serialize;

/// A cache, so it is no part of a game's value. The lock lets a save fill it through `&self`.
#[derive(Default)]
pub(super) struct WrittenSteps(Mutex<Written>);

#[derive(Default)]
struct Written {
    /// The first steps, with commas between them.
    json: String,
    /// Where each of them ends.
    ends: Vec<usize>,
}

impl WrittenSteps {
    /// Forgets all but the first `count` steps.
    pub(super) fn truncate(&mut self, count: usize) {
        let written = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        written.ends.truncate(count);
        let end = written.ends.last().copied().unwrap_or(0);
        written.json.truncate(end);
    }

    /// All of `steps`, with commas between them, after `before` and followed by `after`.
    pub(super) fn between(
        &self,
        before: &str,
        steps: &[impl Serialize],
        after: &str,
    ) -> serde_json::Result<String> {
        let mut written = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let Written { json, ends } = &mut *written;
        for step in &steps[ends.len()..] {
            let step = serde_json::to_string(step)?;
            if !ends.is_empty() {
                json.push(',');
            }
            json.push_str(&step);
            ends.push(json.len());
        }
        Ok([before, json, after].concat())
    }
}

impl Clone for WrittenSteps {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for WrittenSteps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for WrittenSteps {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("..")
    }
}
