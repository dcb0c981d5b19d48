//! Loves me, loves me not: each pluck changes the daisy's mood. If the last petal leaves it sad,
//! all grows back.
//!
//! Pieces are petals and controls are leaves, which count too. The actor is the face: 1 smiles.

use super::{Mechanic, Turn, check_one_actor, is_cleared};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Daisy;

impl Mechanic for Daisy {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Tap), (Role::Control, Grip::Tap)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let face = turn.only(Role::Actor)?;
        turn[part].gone = true;
        turn.flip(face);
        if is_cleared(turn, Role::Piece) && turn[face].value == 0 {
            turn.beat();
            turn.pieces.iter_mut().for_each(|piece| piece.gone = false);
            turn[face].value = turn.first_value(face);
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
