//! Two discs step together, one as the other's reflection. Bring both to sockets at once.
//!
//! Actors step on tiles. The value of one says what it swaps: 1 left and right, 2 up and down, 3 both.

use super::{Mechanic, Turn, is_seated, require};
use crate::blue::{Gesture, Grip, Position, Role, Spot};

pub(super) struct Twins;

/// The step that `twin` takes when the player asks for `step`.
pub fn reflected(position: &Position, twin: usize, step: Spot) -> Spot {
    let sign = |bit: i8| if position[twin].value & bit == 0 { 1 } else { -1 };
    Spot::new(step.x * sign(1), step.y * sign(2))
}

impl Mechanic for Twins {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Backdrop, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor, Role::Socket, Role::Tile]
    }

fn play(&self, turn: &mut Turn, _: usize, gesture: Gesture) -> Option<()> {
    let step = gesture.direction()?.step();
    let mut steps = Vec::new();
    for twin in turn.all(Role::Actor).collect::<Vec<_>>() {
        let from = turn[twin].at;
        let to = from + reflected(turn, twin, step);
        turn[twin].at = if turn.floor(to).is_some() { to } else { from };
        let to = turn[twin].at;
        require(steps.iter().all(|other: &(Spot, Spot)| other.1 != to && *other != (to, from)))?;
        steps.push((from, to));
    }
    Some(())
}

fn is_solved(&self, position: &Position) -> bool {
    is_seated(position, Role::Actor)
}
}
