//! A game in progress that saves itself after every change.

use super::{Outcome, Step, Tool};
use crate::ui::{Facts, State};
use quintet_rules::{History, Rules, save::Saves};

#[derive(Clone, Debug)]
pub struct Session<R: Rules> {
    puzzle: &'static str,
    slot: String,
    history: History<R>,
    resumed: bool,
}

impl<R: Rules> Session<R> {
    /// Resumes the game in `slot` if it is unfinished and began at `start`; otherwise starts one.
    pub fn open(saves: &mut Saves, puzzle: &'static str, slot: String, start: R) -> Self {
        let resumed = saves.resume(puzzle, &slot, &start);
        Self {
            puzzle,
            slot,
            resumed: resumed.is_some(),
            history: resumed.unwrap_or_else(|| History::new(start)),
        }
    }

    /// Resumes the unfinished game in `slot` if `alike` holds for its start and `fresh`. Otherwise
    /// starts `fresh` and saves it at once, so that coming back does not draw another.
    pub fn open_random(
        saves: &mut Saves,
        puzzle: &'static str,
        slot: String,
        fresh: R,
        alike: impl FnOnce(&R, &R) -> bool,
    ) -> Self {
        let resumed = saves.resume_if(puzzle, &slot, |start| alike(start, &fresh));
        let session = Self {
            puzzle,
            slot,
            resumed: resumed.is_some(),
            history: resumed.unwrap_or_else(|| History::new(fresh)),
        };
        session.store(saves);
        session
    }

    /// Whether it came from a save.
    pub fn was_resumed(&self) -> bool {
        self.resumed
    }

    /// The position that the player sees.
    pub fn position(&self) -> &R {
        self.history.current()
    }

    pub fn history(&self) -> &History<R> {
        &self.history
    }

    /// What happened, or nothing if the rules refuse the move.
    pub fn play(&mut self, saves: &mut Saves, mv: R::Move) -> Option<R::Event> {
        let event = self.history.play(mv).ok()?;
        self.store(saves);
        Some(event)
    }

    /// Whether there was such a step to take.
    pub fn step(&mut self, saves: &mut Saves, step: Step) -> bool {
        let taken = match step {
            Step::Undo => self.history.undo(),
            Step::Redo => self.history.redo(),
            Step::Reset => self.history.reset(),
        };
        if taken {
            self.store(saves);
        }
        taken
    }

    /// The moves so far. The puzzle adds whatever else it measures.
    pub fn outcome(&self) -> Outcome {
        Outcome {
            moves: self.history.moves(),
            ..Outcome::default()
        }
    }

    /// Which tools can be pressed.
    pub fn facts(&self) -> Facts {
        let history = &self.history;
        let playing = history.phase() == quintet_rules::Phase::Playing;
        Facts::default()
            .part(Tool::Hint, State::enabled_if(playing))
            .part(Tool::Undo, State::enabled_if(history.can_undo()))
            .part(Tool::Redo, State::enabled_if(history.can_redo()))
            .part(Tool::Reset, State::enabled_if(history.can_reset()))
    }

    fn store(&self, saves: &mut Saves) {
        saves.store(self.puzzle, &self.slot, &self.history);
    }
}
