//! Games in play, each in a named slot.

use super::{
    Notice, Saves,
    format::{PuzzleSave, Slot, SlotState},
    game_text::GameText,
};
use crate::{History, Phase, Rules};

/// Begins the name of a slot that stands aside from the player's own run of games, such as a
/// daily or a shared board. It is never the last unfinished one, and crowds out no other slot.
pub const ASIDE: &str = "@";

impl Saves {
    /// The game in `slot`, unless it is missing, finished or did not begin at `start`, as happens
    /// when the scene or level has changed.
    ///
    /// A game that does not replay is damage. It is dropped, and the rest of the save stays.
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
        let (document, _) = self.puzzle_document(puzzle);
        let stored = document.contents().slot(slot)?;
        if stored.state == SlotState::Finished {
            return None;
        }
        let Some(game) = stored.game.replay::<R>() else {
            self.drop_damaged_slot(puzzle, slot);
            return None;
        };
        (game.phase() == Phase::Playing && accept(game.start())).then_some(game)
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

    /// The name of the most recently stored slot that is not [`ASIDE`], if its game is unfinished.
    pub fn last_unfinished(&mut self, puzzle: &str) -> Option<String> {
        let (document, _) = self.puzzle_document(puzzle);
        let last = document.contents().latest_slot()?;
        (last.state != SlotState::Finished).then(|| last.name.clone())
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
