//! Two discs step together, one as the other's reflection. Bring both to sockets at once.
//!
//! Actors step on tiles. The value of one says what it swaps: 1 left and right, 2 up and down, 3
//! both.

use super::{Mechanic, Turn, check_each, check_on_floor, is_seated, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Twins;

/// The step that `twin` takes when the player asks for `step`.
pub fn reflected(position: &Position, twin: usize, step: Spot) -> Spot {
    let sign = |bit: i8| {
        if position[twin].value & bit == 0 {
            1
        } else {
            -1
        }
    };
    Spot::new(step.x * sign(1), step.y * sign(2))
}

impl Mechanic for Twins {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Backdrop, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor, Role::Socket, Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Actor, "needs a value from 0 to 3", |twin| {
            (0..4).contains(&start[twin].value)
        })?;
        check_on_floor(start, Role::Actor)
    }

    fn play(&self, turn: &mut Turn, _: usize, gesture: Gesture) -> Option<()> {
        let step = gesture.direction()?.step();
        let mut steps = Vec::new();
        for twin in turn.all(Role::Actor).collect::<Vec<_>>() {
            let from = turn[twin].at;
            let to = from + reflected(turn, twin, step);
            turn[twin].at = if turn.floor(to).is_some() { to } else { from };
            let to = turn[twin].at;
            require(
                steps
                    .iter()
                    .all(|other: &(Spot, Spot)| other.1 != to && *other != (to, from)),
            )?;
            steps.push((from, to));
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_seated(position, Role::Actor)
    }
}
