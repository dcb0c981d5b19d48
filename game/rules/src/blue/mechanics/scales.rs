//! Swap weights until every seesaw is level.
//!
//! A control is a pivot. A piece's value is its weight, and it hangs from the pivot in the row
//! above.

use super::{Mechanic, Turn, check_each};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Scales;

/// The weights on the seesaw of `pivot`.
pub fn hung_from(position: &Position, pivot: usize) -> impl Iterator<Item = usize> {
    position
        .all(Role::Piece)
        .filter(move |weight| position[*weight].at.y == position[pivot].at.y + 1)
}

/// Weight times distance, summed. Above 0 the right end sinks.
pub fn torque(position: &Position, pivot: usize) -> i32 {
    let arm = |weight: usize| i32::from(position[weight].at.x - position[pivot].at.x);
    hung_from(position, pivot)
        .map(|weight| arm(weight) * i32::from(position[weight].value))
        .sum()
}

impl Mechanic for Scales {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Control]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Piece,
            "needs one control in the row above",
            |weight| {
                start
                    .all(Role::Control)
                    .filter(|pivot| hung_from(start, *pivot).any(|hung| hung == weight))
                    .count()
                    == 1
            },
        )
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let others = position.all(Role::Piece).filter(|other| *other != part);
        others.map(|other| position[other].at).collect()
    }

    fn drops_swap(&self) -> bool {
        true
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        turn.swap(part, gesture.landing()?)
    }

    fn is_solved(&self, position: &Position) -> bool {
        position
            .all(Role::Control)
            .all(|pivot| torque(position, pivot) == 0)
    }
}
