//! A tapped bar turns over with all above it. Build a pyramid.
//!
//! A piece's value is its width. The pieces stand in one column.

use super::{Mechanic, Turn, check_each};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Stack;

/// Whether `bar` and all below it are where the pyramid has them.
pub fn is_settled(position: &Position, bar: usize) -> bool {
    let mut below = position.all(Role::Piece).filter(|other| position[*other].at.y >= position[bar].at.y);
    below.all(|other| is_widest_so_far(position, other))
}

fn is_widest_so_far(position: &Position, bar: usize) -> bool {
    let mut above = position.all(Role::Piece).filter(|other| position[*other].at.y < position[bar].at.y);
    above.all(|other| position[other].value <= position[bar].value)
}

impl Mechanic for Stack {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Tap)]
    }

fn check(&self, start: &Position) -> Result<(), LayoutError> {
    let (top, bottom) = start.layout().bounds(&[Role::Piece]);
    check_each(start, Role::Piece, "must stand on the next in one column", |bar| {
        start[bar].at == bottom || start.find(Role::Piece, Spot::new(top.x, start[bar].at.y + 1)).is_some()
    })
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
    position.all(Role::Piece).all(|bar| is_widest_so_far(position, bar))
}
}
