//! Dial the level's own number, by turning holes round to the stop.
//!
//! A control is a hole, and its value is its digit. The wall is the stop. The actor is the dial's
//! middle: its pattern lists the digits, and its value counts those that have been dialled.

use super::{Mechanic, Turn, check_each, check_one_actor, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Dial;

fn due(position: &Position) -> Option<i8> {
    let dial = position.only(Role::Actor)?;
    let digits = position.layout().pattern(dial).numbers();
    digits
        .get(usize::try_from(position[dial].value).ok()?)
        .copied()
}

impl Mechanic for Dial {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Turn)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor, Role::Wall]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_each(
            start,
            Role::Actor,
            "needs a pattern that lists controls' values",
            |dial| {
                let mut digits = start.layout().pattern(dial).numbers().iter();
                digits.all(|digit| start.valued(Role::Control, *digit).is_some())
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        require(gesture.spin()? > 0)?;
        turn[part].trace = 1;
        turn.beat();
        require(due(turn)? == turn[part].value)?;
        let dial = turn.only(Role::Actor)?;
        turn[part].trace = 0;
        turn[dial].value += 1;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        due(position).is_none()
    }
}
