//! A puzzle's rules, in a form that can go in a list.

use crate::{
    Rules,
    save::{format::Slot, game_text::GameText, slots::slot_state},
};

/// A puzzle that backups cover, with the means to check its games.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub(super) puzzle: &'static str,
    replay: fn(&Slot) -> Option<Slot>,
    pub(super) fingerprint: fn(&Slot) -> Option<u32>,
}

impl Kind {
    /// The puzzle whose document is named `puzzle` and whose games follow `R`.
    pub const fn of<R: Rules>(puzzle: &'static str) -> Self {
        Self {
            puzzle,
            replay: replay::<R>,
            fingerprint: |slot| Some(slot.game.replay::<R>()?.fingerprint()),
        }
    }

    /// The slot as the game would store it, so that equal games are equal JSON.
    /// `None` if it does not replay.
    pub(super) fn replayed(self, slot: &Slot) -> Option<Slot> {
        (self.replay)(slot)
    }
}

fn replay<R: Rules>(slot: &Slot) -> Option<Slot> {
    let game = slot.game.replay::<R>()?;
    Some(Slot {
        name: slot.name.clone(),
        state: slot_state(&game),
        game: GameText::of(&game)?,
    })
}
