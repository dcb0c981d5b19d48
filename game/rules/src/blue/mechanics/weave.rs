//! Lift ribbons over each other until no white patch shows.
//!
//! A piece is a crossing, and its value the ribbon on top: 0 is the level one and 1 the upright
//! one. Its patch is on the ribbon that starts on top. A control is a ribbon's end.

use super::{Mechanic, Turn, check_each};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Weave;

/// Whether the ribbon that ends at `control` runs from side to side.
pub fn is_level(position: &Position, control: usize) -> bool {
    position
        .all(Role::Piece)
        .any(|crossing| position[crossing].at.y == position[control].at.y)
}

impl Mechanic for Weave {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Tap)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Piece, "needs the value 0 or 1", |piece| {
            matches!(start[piece].value, 0 | 1)
        })?;
        check_each(
            start,
            Role::Control,
            "must be at the end of a row or a column of pieces",
            |end| {
                let is_upright = start
                    .all(Role::Piece)
                    .any(|crossing| start[crossing].at.x == start[end].at.x);
                is_level(start, end) != is_upright
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let (end, level) = (turn[part].at, is_level(turn, part));
        turn.each(Role::Piece, |crossing| match level {
            true if crossing.at.y == end.y => crossing.value = 0,
            false if crossing.at.x == end.x => crossing.value = 1,
            _ => {}
        });
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        let parts = position.layout().parts();
        position
            .all(Role::Piece)
            .all(|crossing| position[crossing].value != parts[crossing].value)
    }
}
