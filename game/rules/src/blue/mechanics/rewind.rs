//! Turn the clock back to before the egg was broken.
//!
//! The control is the clock, and its value is the time in quarters. Pieces are bits of shell, and
//! the actor is the hen.

use super::{Mechanic, Turn, check_each, is_blue, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Rewind;

/// How many quarters the clock can go past its start.
const FUTURE: i8 = 2;

impl Mechanic for Rewind {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Turn)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor, Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Control, "needs a value above 0", |clock| {
            start[clock].value > 0
        })
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        turn[part].value += gesture.spin()?;
        require((0..=turn.first_value(part) + FUTURE).contains(&turn[part].value))
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_blue(position, Role::Control)
    }
}
