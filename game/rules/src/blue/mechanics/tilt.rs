//! Everything slides until it is stopped. A shape that runs into its twin removes both.
//!
//! A piece's value is its shape. Pieces slide on tiles.

use super::{Mechanic, Turn, check_on_floor, is_cleared, require};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Tilt;

/// Moves `shape` one cell, if it can go.
fn slide(turn: &mut Turn, shape: usize, direction: Direction) -> Option<()> {
    let ahead = turn[shape].at + direction.step();
    require(!turn[shape].gone && turn.floor(ahead).is_some())?;
    if let Some(met) = turn.find(Role::Piece, ahead) {
        require(turn[met].value == turn[shape].value)?;
        (turn[met].gone, turn[shape].gone) = (true, true);
    }
    turn[shape].at = ahead;
    Some(())
}

impl Mechanic for Tilt {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Backdrop, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece, Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_on_floor(start, Role::Piece)
    }

    fn play(&self, turn: &mut Turn, _: usize, gesture: Gesture) -> Option<()> {
        let direction = gesture.direction()?;
        let mut front_first: Vec<_> = turn.all(Role::Piece).collect();
        front_first.sort_by_key(|shape| -turn[*shape].at.along(direction));
        loop {
            let mut moved = false;
            for shape in &front_first {
                moved |= slide(turn, *shape, direction).is_some();
            }
            if !moved {
                return Some(());
            }
            turn.beat();
        }
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
