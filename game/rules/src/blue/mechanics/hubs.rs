//! A hub turns its four seats clockwise. Bring every bead to a socket.
//!
//! A control sits amid its four seats, and its trace counts its turns. Pieces are the beads.

use super::{Mechanic, Turn, is_seated};
use crate::blue::{Gesture, Grip, Position, Role};

pub(super) struct Hubs;

impl Mechanic for Hubs {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Tap)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece, Role::Socket]
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let seats = turn[part].at.block();
        turn.each(Role::Piece, |bead| {
            if let Some(seat) = seats.iter().position(|seat| *seat == bead.at) {
                bead.at = seats[(seat + 1) % 4];
            }
        });
        turn[part].trace = (turn[part].trace + 1) % 4;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_seated(position, Role::Piece)
    }
}
