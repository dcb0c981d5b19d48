//! Lead the dog. A sheep beside it runs straight away if it can, or else aside, and out by the gate.
//!
//! The actor is the dog, pieces are sheep, tiles are the field and a socket is a gate.

use super::{Mechanic, Turn, check_on_floor, check_one_actor, is_cleared};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Flock;

fn is_free(position: &Position, spot: Spot) -> bool {
    position.floor(spot).is_some() && position.find(Role::Piece, spot).is_none()
}

impl Mechanic for Flock {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Actor, Grip::Trace)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece, Role::Socket]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_on_floor(start, Role::Actor)?;
        check_on_floor(start, Role::Piece)?;
        check_on_floor(start, Role::Socket)
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let around = Direction::ALL.map(|way| position[part].at + way.step());
        let is_open =
            |spot: &Spot| is_free(position, *spot) && position.find(Role::Socket, *spot).is_none();
        around.into_iter().filter(is_open).collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let dog = gesture.landing()?;
        turn[part].at = dog;
        for away in Direction::ALL.map(Direction::step) {
            let escapes = [away, away.turned(), away.turned() * -1].map(|step| dog + away + step);
            if let Some(sheep) = turn.find(Role::Piece, dog + away)
                && let Some(spot) = escapes.into_iter().find(|spot| is_free(turn, *spot))
            {
                turn[sheep].at = spot;
                turn[sheep].gone = turn.find(Role::Socket, spot).is_some();
            }
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
