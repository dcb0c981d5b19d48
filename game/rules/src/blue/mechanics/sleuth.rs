//! Follow footprints that only show under the lens, to whoever left them.
//!
//! The actor is the lens. The tiles' values order the prints, and the last is the culprit.

use super::{Mechanic, Turn, check_one_actor, is_cleared};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Sleuth;

/// The print that is to be found next.
pub fn clue(position: &Position) -> Option<usize> {
    position
        .all(Role::Tile)
        .min_by_key(|print| position[*print].value)
}

impl Mechanic for Sleuth {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Actor, Grip::Trace)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let room = position.layout().bounds(&[Role::Tile, Role::Actor]);
        let around = Direction::ALL.map(|way| position[part].at + way.step());
        around
            .into_iter()
            .filter(|spot| spot.is_within(room))
            .collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        turn[part].at = gesture.landing()?;
        let print = clue(turn)?;
        turn[print].gone = turn[print].at == turn[part].at;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Tile)
    }
}
