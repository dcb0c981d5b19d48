//! Walk a pair of compasses: swing either foot round the other, and tread on every puddle.
//!
//! The two pieces are its feet, and tiles are puddles. It stays in the rectangle that they span.

use super::{Mechanic, Turn, check_each, is_cleared, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Stride;

/// The foot that `foot` swings round.
pub fn other_foot(position: &Position, foot: usize) -> Option<usize> {
    position.all(Role::Piece).find(|other| *other != foot)
}

impl Mechanic for Stride {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Turn)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Piece,
            "must be one of exactly two pieces",
            |_| start.all(Role::Piece).count() == 2,
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let pivot = turn[other_foot(turn, part)?].at;
        let spot = pivot + (turn[part].at - pivot).turned() * gesture.spin()?.into();
        require(spot.is_within(turn.layout().bounds(&[Role::Tile, Role::Piece])))?;
        turn[part].at = spot;
        if let Some(puddle) = turn.find(Role::Tile, spot) {
            turn.beat();
            turn[puddle].gone = true;
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Tile)
    }
}
