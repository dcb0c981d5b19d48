//! Slide a row or a column one step, wrapping round. A twisted line flips the tile that wraps.
//!
//! Pieces fill a rectangle, and are white unless their value is 0. A control beside a line twists
//! it.

use super::{Mechanic, Turn, check_each, is_blue};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Twist;

/// Whether two spots are on one line that runs in `direction`.
pub fn shares_line(spot: Spot, other: Spot, direction: Direction) -> bool {
    (spot - other).turned().along(direction) == 0
}

/// Whether the line through `spot` in `direction` flips the tile that wraps.
pub fn is_twisted(position: &Position, spot: Spot, direction: Direction) -> bool {
    position
        .all(Role::Control)
        .any(|twist| shares_line(position[twist].at, spot, direction))
}

impl Mechanic for Twist {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Swipe)]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        let (low, high) = start.layout().bounds(&[Role::Piece]);
        let area = (high.x - low.x + 1) * (high.y - low.y + 1);
        check_each(
            start,
            Role::Piece,
            "must be part of a full rectangle",
            |_| start.all(Role::Piece).count() == area as usize,
        )
    }

    fn ways(&self, position: &Position, part: usize) -> &'static [Direction] {
        // Any one row and column will do, to speak for the lines that cross them.
        let anchor = position.layout().parts()[position.layout().having(Role::Piece)[0]].at;
        match (
            position[part].at.x == anchor.x,
            position[part].at.y == anchor.y,
        ) {
            (true, true) => &Direction::ALL,
            (true, false) => &[Direction::Left, Direction::Right],
            (false, true) => &[Direction::Up, Direction::Down],
            (false, false) => &[],
        }
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let direction = gesture.direction()?;
        let (low, high) = turn.layout().bounds(&[Role::Piece]);
        let length = (high - low).along(direction).abs() + 1;
        let last = low.along(direction).max(high.along(direction));
        let (through, twisted) = (turn[part].at, is_twisted(turn, turn[part].at, direction));
        turn.each(Role::Piece, |tile| {
            if shares_line(tile.at, through, direction) {
                let wraps = tile.at.along(direction) == last;
                tile.at = tile.at + direction.step() * if wraps { 1 - length } else { 1 };
                tile.value = i8::from((tile.value != 0) != (wraps && twisted));
            }
        });
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_blue(position, Role::Piece)
    }
}
