//! Undo the screws. A plank hangs from its last one, and hides those that are under it.
//!
//! A control is a screw, and its value is the notches that it has left. Two with the same number
//! as their pattern hold a plank, and higher numbers lie on top.

use super::{Mechanic, Turn, check_each, is_cleared, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Screws;

/// The number of the plank that `screw` holds.
pub fn plank(position: &Position, screw: usize) -> Option<i8> {
    position.layout().pattern(screw).numbers().first().copied()
}

/// The screw at the plank's other end, which may be gone.
pub fn partner(position: &Position, screw: usize) -> Option<usize> {
    let mut screws = position.layout().having(Role::Control).iter().copied();
    screws.find(|other| *other != screw && plank(position, *other) == plank(position, screw))
}

/// Whether another plank lies over `screw`.
pub fn is_covered(position: &Position, screw: usize) -> bool {
    let mut above = position
        .all(Role::Control)
        .filter(|other| plank(position, *other) > plank(position, screw));
    above.any(|top| {
        let end = partner(position, top).unwrap_or(top);
        let span = position[end].at - position[top].at;
        let way = if position[end].gone {
            Spot::new(0, 1)
        } else {
            span
        };
        let out = position[screw].at - position[top].at;
        let is_in_line = way.x * out.y == way.y * out.x && way.x * out.x + way.y * out.y >= 0;
        is_in_line && out.squared() <= span.squared()
    })
}

impl Mechanic for Screws {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Turn)]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Control,
            "needs a value above 0, and a plank's number that one other screw shares",
            |screw| {
                let mates = start
                    .all(Role::Control)
                    .filter(|other| plank(start, *other) == plank(start, screw));
                start[screw].value > 0 && plank(start, screw).is_some() && mates.count() == 2
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        require(!is_covered(turn, part))?;
        turn[part].value += gesture.spin()?;
        require(turn[part].value <= turn.first_value(part))?;
        if turn[part].value == 0 {
            turn.beat();
            turn[part].gone = true;
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Control)
    }
}
