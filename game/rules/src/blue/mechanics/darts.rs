//! A dart flies to the next one in line, vanishes and launches it. One tap must launch them all.
//!
//! A piece's value is its direction.

use super::{Mechanic, Turn, is_cleared, require};
use crate::blue::{Direction, Gesture, Grip, Position, Role};

pub(super) struct Darts;

impl Mechanic for Darts {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Tap)]
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let mut flying = Some(part);
        while let Some(dart) = flying {
            let (from, direction) = (turn[dart].at, Direction::of(turn[dart].value));
            flying = turn.next_in_line(&[Role::Piece], from, direction);
            turn[dart].at = flying.map_or(from + direction.step(), |next| turn[next].at);
            turn[dart].gone = true;
            turn.beat();
        }
        require(self.is_solved(turn))
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
