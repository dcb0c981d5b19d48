//! Games in play, each in a named slot.

use super::{
    Notice, Saves, SlotNote,
    format::{PuzzleSave, Slot, SlotState},
    game_text::GameText,
};
use crate::{History, Phase, Rules};

/// Begins the name of a slot that stands aside from the player's own run of games, such as a
/// daily or a shared board. It is never the resume point, and crowds out no other slot.
pub const ASIDE: &str = "@";

/// What can be told of a slot without its puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The slot's name.
    pub slot: String,
    /// How far it has got.
    pub state: SlotState,
    /// Since the start or the last reset.
    pub moves: u32,
}

impl SavedGame {
    pub(super) fn of(slot: &Slot) -> Self {
        Self {
            slot: slot.name.clone(),
            state: slot.state,
            moves: slot.game.moves(),
        }
    }

    /// Whether it is half played. Resetting a game puts it out of mind.
    pub fn is_in_progress(&self) -> bool {
        self.state == SlotState::Playing && self.moves > 0
    }
}

impl Saves {
    /// The game in `slot`, unless it is missing, finished or did not begin at `start`, as happens
    /// when the scene or level has changed.
    ///
    /// A finished game does resume while it is [`SlotNote::OnShow`]. A game that does not replay is
    /// damage. It is dropped, and the rest of the save stays.
    pub fn resume<R: Rules>(&mut self, puzzle: &str, slot: &str, start: &R) -> Option<History<R>> {
        self.resume_if(puzzle, slot, |saved| saved == start)
    }

    /// Like [`resume`](Self::resume), for games that each start differently: `accept` is given
    /// the saved start, and says whether it still suits the scene.
    pub fn resume_if<R: Rules>(
        &mut self,
        puzzle: &str,
        slot: &str,
        accept: impl FnOnce(&R) -> bool,
    ) -> Option<History<R>> {
        self.refresh(puzzle);
        let is_on_show = self.note(puzzle, &SlotNote::OnShow.of(slot)).is_some();
        let (document, _) = self.puzzle_document(puzzle);
        let stored = document.contents().slot(slot)?;
        if stored.state == SlotState::Finished && (!is_on_show || stored.game.is_null()) {
            return None;
        }
        let Some(game) = stored.game.replay::<R>() else {
            self.drop_damaged_slot(puzzle, slot);
            return None;
        };
        ((is_on_show || game.phase() == Phase::Playing) && accept(game.start())).then_some(game)
    }

    /// Writes `game` to `slot`, which becomes the most recent.
    ///
    /// Old slots that are finished or were never played are pruned. Games in progress never are.
    pub fn store<R: Rules>(&mut self, puzzle: &str, slot: &str, game: &History<R>) {
        let (document, backend) = self.puzzle_document(puzzle);
        let Some(text) = GameText::of(game) else {
            return backend.notices.raise(Notice::StorageFailed);
        };
        let slot = Slot {
            name: slot.to_owned(),
            state: slot_state(game),
            game: text,
        };
        document.save(&PuzzleSave::with_slot(slot), backend);
    }

    /// Where play stopped, among the slots whose names begin with `prefix`: the game last played
    /// if it goes on, or else the one last stored. So a glance at another does not move it.
    pub fn resume_point(&mut self, puzzle: &str, prefix: &str) -> Option<SavedGame> {
        let (document, _) = self.puzzle_document(puzzle);
        document.contents().resume_point(prefix).map(SavedGame::of)
    }

    /// Stores a game that has no moves yet. In place of the one last played, it counts as played,
    /// so that no older game becomes the resume point.
    pub fn store_unplayed<R: Rules>(&mut self, puzzle: &str, slot: &str, game: &History<R>) {
        let (document, _) = self.puzzle_document(puzzle);
        let last = document.contents().last_played("");
        let is_sequel = last.is_some_and(|last| last.name == slot);
        self.store(puzzle, slot, game);
        self.set_note(
            puzzle,
            &SlotNote::Sequel.of(slot),
            if is_sequel { "yes" } else { "" },
        );
    }

    /// The half-played games, the latest first.
    pub fn in_progress(&mut self, puzzle: &str) -> Vec<SavedGame> {
        let (document, _) = self.puzzle_document(puzzle);
        let slots = document.contents().slots.iter().rev();
        (slots.filter(|slot| slot.state == SlotState::Playing))
            .map(SavedGame::of)
            .filter(SavedGame::is_in_progress)
            .collect()
    }

    /// Says that the player has moved on from every result, so that those games start afresh.
    pub fn leave_results(&mut self, puzzle: &str) {
        let (document, _) = self.puzzle_document(puzzle);
        let (notes, prefix) = (&document.contents().notes, SlotNote::OnShow.of(""));
        let on_show =
            (notes.iter()).filter(|(key, text)| key.starts_with(&prefix) && !text.is_empty());
        for key in on_show.map(|(key, _)| key.clone()).collect::<Vec<_>>() {
            self.set_note(puzzle, &key, "");
        }
    }

    /// Empties a slot whose game does not replay, once the document is copied aside.
    pub(super) fn drop_damaged_slot(&mut self, puzzle: &str, slot: &str) {
        let (document, backend) = self.puzzle_document(puzzle);
        document.report_damage(backend);
        document.save(&PuzzleSave::with_slot(Slot::emptied(slot)), backend);
    }
}

pub(super) fn slot_state<R: Rules>(game: &History<R>) -> SlotState {
    match game.phase() {
        Phase::Won | Phase::Lost => SlotState::Finished,
        Phase::Playing if game.can_undo() || game.can_redo() => SlotState::Playing,
        Phase::Playing => SlotState::Unplayed,
    }
}
