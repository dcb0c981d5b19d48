//! Hold a window to zoom into it, and into a window within that, until only blue is in view.
//!
//! Pieces are windows. The actor's pattern lists the values of those that lead on, and its value
//! is the depth.

use super::{Mechanic, Turn, check_each, check_one_actor, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Dive;

/// The window that leads on from `depth`.
pub fn way_on(position: &Position, depth: i8) -> Option<usize> {
    let way = position
        .layout()
        .pattern(position.only(Role::Actor)?)
        .numbers();
    position.valued(Role::Piece, *way.get(usize::try_from(depth).ok()?)?)
}

const MOST_WINDOWS: usize = 8;

impl Mechanic for Dive {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Hold)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        // Each window is drawn again inside every other.
        let is_few = start.all(Role::Piece).count() <= MOST_WINDOWS;
        check_each(start, Role::Piece, "is one of more than 8 windows", |_| {
            is_few
        })?;
        check_each(
            start,
            Role::Actor,
            "needs the value 0, and a pattern of an odd number of windows' values",
            |eye| {
                let way = start.layout().pattern(eye).numbers();
                start[eye].value == 0
                    && way.len() % 2 == 1
                    && way
                        .iter()
                        .all(|value| start.valued(Role::Piece, *value).is_some())
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let eye = turn.only(Role::Actor)?;
        let way = way_on(turn, turn[eye].value);
        turn[eye].value += 1;
        turn.beat();
        require(way == Some(part))
    }

    fn is_solved(&self, position: &Position) -> bool {
        position
            .all(Role::Actor)
            .all(|eye| way_on(position, position[eye].value).is_none())
    }
}
