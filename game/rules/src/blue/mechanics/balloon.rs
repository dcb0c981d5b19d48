//! A held balloon swells until it touches something. A thorn bursts it, and it leaves a thorn.
//!
//! Pieces are balloons, and walls are the first thorns.

use super::{Mechanic, Turn, check_each, is_cleared, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Balloon;

/// The thorn or balloon that `balloon` touches first.
pub fn nearest(position: &Position, balloon: usize) -> Option<usize> {
    let things = [Role::Piece, Role::Wall].map(|role| position.layout().having(role));
    let others = things
        .into_iter()
        .flatten()
        .copied()
        .filter(|other| *other != balloon);
    others.min_by_key(|other| (position[*other].at - position[balloon].at).squared())
}

impl Mechanic for Balloon {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Hold)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Wall]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Piece, "needs the value 0", |balloon| {
            start[balloon].value == 0
        })
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let touched = nearest(turn, part)?;
        turn[part].value = 1;
        turn.beat();
        require(turn.grip(touched).is_none())?;
        turn[part].gone = true;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
