//! Brush the feather over the nose again and again. The itch passes if the feather strays.
//!
//! The actor is the feather, and tiles are where it goes. The socket is the nose, and its value is
//! how many more strokes it can bear.

use super::{Mechanic, Turn, check_on_floor, check_one_actor};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Tickle;

impl Mechanic for Tickle {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Actor, Grip::Trace)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Socket]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_on_floor(start, Role::Actor)?;
        check_on_floor(start, Role::Socket)
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let around = Direction::ALL.map(|way| position[part].at + way.step());
        around
            .into_iter()
            .filter(|spot| position.floor(*spot).is_some())
            .collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let (nose, from) = (turn.only(Role::Socket)?, turn[part].at);
        turn[part].at = gesture.landing()?;
        if turn[part].at == turn[nose].at {
            turn[nose].value -= 1;
        } else if from != turn[nose].at {
            turn[nose].value = turn.first_value(nose);
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        position
            .only(Role::Socket)
            .is_none_or(|nose| position[nose].value <= 0)
    }
}
