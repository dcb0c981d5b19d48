//! A tapped bar turns over with all above it. Build a pyramid.
//!
//! A piece's value is its width. The pieces stand in one column.

use super::{Mechanic, Turn, check_each};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Stack;

/// Whether `bar` and all below it are where the pyramid has them.
pub fn is_settled(position: &Position, bar: usize) -> bool {
    let mut below = position
        .all(Role::Piece)
        .filter(|other| position[*other].at.y >= position[bar].at.y);
    below.all(|other| is_widest_so_far(position, other))
}

fn is_widest_so_far(position: &Position, bar: usize) -> bool {
    let mut above = position
        .all(Role::Piece)
        .filter(|other| position[*other].at.y < position[bar].at.y);
    above.all(|other| position[other].value <= position[bar].value)
}

impl Mechanic for Stack {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Tap)]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        let in_column = |x: &i16| {
            start
                .all(Role::Piece)
                .filter(|bar| start[*bar].at.x == *x)
                .count()
        };
        // The fullest column is the stack, so that a stray bar takes the blame.
        let column = start
            .all(Role::Piece)
            .map(|bar| start[bar].at.x)
            .max_by_key(in_column);
        check_each(
            start,
            Role::Piece,
            "must be in one column with the rest",
            |bar| Some(start[bar].at.x) == column,
        )?;
        let (_, bottom) = start.layout().bounds(&[Role::Piece]);
        check_each(
            start,
            Role::Piece,
            "must stand on the next, with no gap",
            |bar| {
                start[bar].at == bottom
                    || start
                        .find(Role::Piece, start[bar].at + Spot::new(0, 1))
                        .is_some()
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let (top, tapped) = (turn.layout().bounds(&[Role::Piece]).0.y, turn[part].at.y);
        turn.each(Role::Piece, |bar| {
            if bar.at.y <= tapped {
                bar.at.y = top + tapped - bar.at.y;
            }
        });
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        position
            .all(Role::Piece)
            .all(|bar| is_widest_so_far(position, bar))
    }
}
