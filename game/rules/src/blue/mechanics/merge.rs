//! A disc dropped on an equal neighbour becomes one with it, a size larger. End with one.
//!
//! A piece's value is its size.

use super::{Mechanic, Turn};
use crate::blue::{Direction, Gesture, Grip, Position, Role, Spot};

pub(super) struct Merge;

impl Mechanic for Merge {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop)]
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let neighbours = Direction::ALL.map(|direction| position[part].at + direction.step());
        let is_equal = |spot: &Spot| {
            position
                .find(Role::Piece, *spot)
                .is_some_and(|other| position[other].value == position[part].value)
        };
        neighbours.into_iter().filter(is_equal).collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let other = turn.find(Role::Piece, gesture.landing()?)?;
        turn[part].at = turn[other].at;
        turn.beat();
        turn[part].gone = true;
        turn[other].value = turn[other].value.checked_add(1)?;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        position.all(Role::Piece).count() == 1
    }
}
