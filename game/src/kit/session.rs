//! A game in progress that saves itself after every change.

use super::{Bookmark, Opening, Outcome, Report, Services, Step, Tool};
use crate::ui::{Facts, State};
use quintet_rules::{
    History, Phase, Rules,
    save::{ASIDE, LevelRecord, Saves, SlotNote},
};

#[derive(Clone, Debug)]
pub struct Session<R: Rules> {
    puzzle: &'static str,
    slot: String,
    history: History<R>,
    fingerprint: u32,
    /// How to find the game again, until that has been saved with it.
    origin: Option<String>,
    is_saved: bool,
    hinted: bool,
    is_record: bool,
}

impl<R: Rules> Session<R> {
    /// Resumes the level in `slot` if it began at `start`; otherwise starts it.
    pub fn open(services: &mut Services, puzzle: &'static str, slot: String, start: R) -> Self {
        let mut session = Self::find(services, puzzle, slot, start, R::eq);
        // Looking at a level saves nothing, but the hub is to follow a change of board.
        let saves = &mut services.saves;
        let point = saves.resume_point(puzzle, "").map(|point| point.slot);
        let variant = Bookmark::variant_of_level;
        if variant(&session.slot) != point.as_deref().map_or(super::MAIN_VARIANT, variant) {
            session.claim_resume_point(saves);
        }
        session
    }

    /// Resumes the game in `slot` if `alike` holds for its start and `fresh`. Otherwise starts
    /// `fresh` and saves it at once, so that coming back does not draw another.
    pub fn open_random(
        services: &mut Services,
        puzzle: &'static str,
        slot: String,
        fresh: R,
        alike: impl FnOnce(&R, &R) -> bool,
    ) -> Self {
        let mut session = Self::find(services, puzzle, slot, fresh, alike);
        match session.is_saved {
            true => session.claim_resume_point(&mut services.saves),
            false => session.store(&mut services.saves),
        }
        session
    }

    fn find(
        Services { saves, stage, .. }: &mut Services,
        puzzle: &'static str,
        slot: String,
        fresh: R,
        alike: impl FnOnce(&R, &R) -> bool,
    ) -> Self {
        if stage.opening != Opening::First {
            saves.leave_results(puzzle);
        }
        let saved = match stage.opening {
            Opening::Anew => None,
            _ => saves.resume_if(puzzle, &slot, |start| alike(start, &fresh)),
        };
        let is_saved = saved.is_some();
        if !is_saved {
            for note in [SlotNote::Seconds, SlotNote::Hinted, SlotNote::Record] {
                saves.set_note(puzzle, &note.of(&slot), "");
            }
        }
        let history = saved.unwrap_or_else(|| History::new(fresh));
        if history.phase() == Phase::Playing {
            saves.leave_results(puzzle);
        }
        let mut origin = Some(Bookmark::origin(puzzle, &slot, &stage.choice));
        // Version 1 kept no link with a shared game.
        if let Some(origin) = origin.take_if(|_| is_saved) {
            saves.set_note(puzzle, &SlotNote::Origin.of(&slot), &origin);
        }
        let mut has = |note: SlotNote| saves.note(puzzle, &note.of(&slot)).is_some();
        Self {
            is_saved,
            hinted: has(SlotNote::Hinted),
            is_record: has(SlotNote::Record),
            origin,
            fingerprint: history.fingerprint(),
            puzzle,
            slot,
            history,
        }
    }

    pub fn slot(&self) -> &str {
        &self.slot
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
        if self.history.phase() != Phase::Playing {
            // Another window may have had a hint for this game.
            self.hinted |= (saves.note(self.puzzle, &SlotNote::Hinted.of(&self.slot))).is_some();
            self.flag(saves, SlotNote::OnShow);
        }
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

    /// Undoes until `is_wanted` holds for the position.
    pub fn rewind(&mut self, saves: &mut Saves, is_wanted: impl Fn(&R) -> bool) {
        self.history.undo_until(is_wanted);
        self.store(saves);
    }

    /// Marks the game as helped, for good: a reset can be undone.
    pub fn note_hint(&mut self, saves: &mut Saves) {
        if !std::mem::replace(&mut self.hinted, true) {
            // The note needs a slot. One that exists keeps its place, as no move has been made.
            if !self.is_saved {
                self.store(saves);
            }
            self.flag(saves, SlotNote::Hinted);
        }
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    /// Marks the finished game as a first or a best, for its card to say so after a reload too.
    pub fn note_record(&mut self, saves: &mut Saves) {
        self.is_record = true;
        self.flag(saves, SlotNote::Record);
    }

    pub fn is_record(&self) -> bool {
        self.is_record
    }

    pub fn record(&self, stars: u8) -> LevelRecord {
        LevelRecord::earned(stars, self.history.moves(), self.hinted)
    }

    /// What a report says of any game. The puzzle adds the rest.
    pub fn report(&self) -> Report {
        Report {
            phase: self.history.phase(),
            has_history: self.history.can_undo() || self.history.can_redo(),
            ..Report::default()
        }
    }

    /// The game so far. The puzzle adds whatever else it measures.
    pub fn outcome(&self) -> Outcome {
        Outcome {
            moves: self.history.moves(),
            board: Some(self.fingerprint),
            hinted: self.hinted,
            ..Outcome::default()
        }
    }

    /// Which tools can be pressed.
    pub fn facts(&self) -> Facts {
        let history = &self.history;
        let playing = history.phase() == Phase::Playing;
        Facts::default()
            .part(Tool::Hint, State::enabled_if(playing))
            .part(Tool::Undo, State::enabled_if(history.can_undo()))
            .part(Tool::Redo, State::enabled_if(history.can_redo()))
            .part(Tool::Reset, State::enabled_if(history.can_reset()))
    }

    /// Makes this the game that the hub resumes, unless a half-played one is.
    fn claim_resume_point(&mut self, saves: &mut Saves) {
        let point = saves.resume_point(self.puzzle, "");
        let is_free = point.is_none_or(|point| !point.is_in_progress() && point.slot != self.slot);
        if is_free && !self.slot.starts_with(ASIDE) {
            self.store(saves);
        }
    }

    fn store(&mut self, saves: &mut Saves) {
        let was_saved = std::mem::replace(&mut self.is_saved, true);
        if was_saved || self.history.moves() > 0 {
            saves.store(self.puzzle, &self.slot, &self.history);
        } else {
            saves.store_unplayed(self.puzzle, &self.slot, &self.history);
        }
        if let Some(origin) = self.origin.take() {
            saves.set_note(self.puzzle, &SlotNote::Origin.of(&self.slot), &origin);
        }
    }

    fn flag(&self, saves: &mut Saves, note: SlotNote) {
        saves.set_note(self.puzzle, &note.of(&self.slot), "yes");
    }
}
