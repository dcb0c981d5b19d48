//! A bar and a ring vanish when one is dragged to the other along a clear line.
//!
//! A piece's value is 1 for a bar and 0 for a ring. Numbers play as pieces do.

use super::{Mechanic, Turn, check_each, check_off_pieces, is_cleared};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Ten;

const DIGITS: &[Role] = &[Role::Piece, Role::Number];

impl Mechanic for Ten {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop), (Role::Number, Grip::Drop)]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        for role in DIGITS {
            check_each(start, *role, "needs the value 0 or 1", |digit| {
                matches!(start[digit].value, 0 | 1)
            })?;
        }
        check_off_pieces(start, Role::Number)
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let seen = Direction::ALL
            .map(|direction| position.next_in_line(DIGITS, position[part].at, direction));
        let unlike = seen
            .into_iter()
            .flatten()
            .filter(|other| position[*other].value != position[part].value);
        unlike.map(|other| position[other].at).collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let spot = gesture.landing()?;
        let other = DIGITS.iter().find_map(|role| turn.find(*role, spot))?;
        turn[part].at = spot;
        turn.beat();
        (turn[part].gone, turn[other].gone) = (true, true);
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        DIGITS.iter().all(|role| is_cleared(position, *role))
    }
}
