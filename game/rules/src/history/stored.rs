//! A game as saves hold it. `docs/saves.md` describes this form, which must never change.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{History, Rules, Step};
use crate::digest;

/// Generic so that saving can borrow what loading must own.
#[derive(Serialize, Deserialize)]
struct Stored<Start, Steps> {
    start: Start,
    steps: Steps,
    cursor: usize,
}

impl<R: Rules> History<R> {
    /// The same number for every game with this start, in every version.
    pub fn fingerprint(&self) -> u32 {
        digest::of_text(&serde_json::to_string(self.start()).unwrap_or_default()) as u32
    }

    /// What [`Serialize`] gives, without serialising again the steps that an earlier call did.
    pub(crate) fn to_json(&self) -> serde_json::Result<String> {
        let start = serde_json::to_string(self.start())?;
        let before = format!(r#"{{"start":{start},"steps":["#);
        let after = format!(r#"],"cursor":{}}}"#, self.cursor);
        self.written.between(&before, &self.steps, &after)
    }

    fn replay(stored: Stored<R, Vec<Step<R::Move>>>) -> Result<Self, String> {
        let mut game = Self::new(stored.start);
        game.steps.reserve(stored.steps.len());
        for (index, step) in stored.steps.into_iter().enumerate() {
            match step {
                Step::Play(mv) => {
                    game.play(mv)
                        .map_err(|why| format!("step {index}: {why}"))?;
                }
                Step::Reset if game.reset() => {}
                Step::Reset => return Err(format!("step {index}: a reset is not allowed")),
            }
        }
        if stored.cursor < game.cursor && game.can_undo() {
            game.seek(stored.cursor);
        }
        if game.cursor != stored.cursor {
            return Err(format!("the cursor cannot be at {}", stored.cursor));
        }
        Ok(game)
    }
}

impl<R: Rules> Serialize for History<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            start: self.start(),
            steps: &self.steps,
            cursor: self.cursor,
        };
        stored.serialize(serializer)
    }
}

impl<'de, R: Rules> Deserialize<'de> for History<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::replay(Stored::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
