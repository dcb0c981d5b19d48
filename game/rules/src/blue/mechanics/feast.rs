//! A pac-man glides ahead, left or right to the next thing in line and eats it. Numbers go last.
//!
//! The actor's value is the way that it faces. A piece's value only chooses its picture.

use super::{Mechanic, Turn, check_off_pieces, check_one_actor, is_cleared, require};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Feast;

const FOOD: &[Role] = &[Role::Piece, Role::Number];

impl Mechanic for Feast {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Backdrop, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_off_pieces(start, Role::Actor)?;
        check_off_pieces(start, Role::Number)
    }

    fn play(&self, turn: &mut Turn, _: usize, gesture: Gesture) -> Option<()> {
        let (eater, direction) = (turn.all(Role::Actor).next()?, gesture.direction()?);
        require(direction != Direction::of(turn[eater].value).opposite())?;
        let food = turn.next_in_line(FOOD, turn[eater].at, direction)?;
        require(turn.layout().parts()[food].role == Role::Piece || is_cleared(turn, Role::Piece))?;
        (turn[eater].at, turn[eater].value) = (turn[food].at, direction as i8);
        turn[food].gone = true;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        FOOD.iter().all(|role| is_cleared(position, *role))
    }
}
