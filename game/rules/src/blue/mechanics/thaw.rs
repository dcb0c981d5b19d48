//! A warm finger melts ice. Lower the penguin's plank without letting it grow too steep.
//!
//! Pieces are blocks in two columns, and a value is a height. The actor is the penguin.

use super::{Mechanic, Turn, check_each, is_cleared, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Thaw;

/// The most that the two pillars may differ by.
pub const STEEPEST: i16 = 2;

/// The height of the left pillar and of the right.
pub fn heights(position: &Position) -> [i16; 2] {
    let (left, right) = position.layout().bounds(&[Role::Piece]);
    [left.x, right.x].map(|x| {
        let blocks = position
            .all(Role::Piece)
            .filter(|block| position[*block].at.x == x);
        blocks.map(|block| i16::from(position[block].value)).sum()
    })
}

impl Mechanic for Thaw {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Hold)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        let (left, right) = start.layout().bounds(&[Role::Piece]);
        check_each(
            start,
            Role::Piece,
            "needs a value above 0, and a place in one of two columns",
            |block| {
                start[block].value > 0
                    && left.x != right.x
                    && [left.x, right.x].contains(&start[block].at.x)
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        turn[part].gone = true;
        turn.beat();
        let [left, right] = heights(turn);
        require((left - right).abs() <= STEEPEST)
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
