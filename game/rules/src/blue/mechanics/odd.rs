//! One owl differs from the rest. Tap it, and another does, more slyly.
//!
//! A piece's value is the round in which it is the odd one, and so how it differs. 0 is never.

use super::{Mechanic, Turn, check_each, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Odd;

/// The owl that differs now.
pub fn odd_one(position: &Position) -> Option<usize> {
    let due = position
        .all(Role::Piece)
        .filter(|owl| position[*owl].value > 0);
    due.min_by_key(|owl| position[*owl].value)
}

impl Mechanic for Odd {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Tap)]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Piece,
            "needs the value 0, or one of its own up to 5",
            |owl| {
                let round = start[owl].value;
                round == 0
                    || ((1..=5).contains(&round) && start.valued(Role::Piece, round) == Some(owl))
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        require(odd_one(turn) == Some(part))?;
        turn[part].gone = true;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        odd_one(position).is_none()
    }
}
