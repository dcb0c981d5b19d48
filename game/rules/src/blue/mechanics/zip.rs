//! Lead a zip's slider to its end. Where it snags, it must go back before it can go on.
//!
//! The tiles' values number its stops. The actor is the slider, and a wall is a snag at a stop.

use super::{Mechanic, Turn, check_on_floor, check_one_actor};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Zip;

/// The number of the stop that the slider is at.
pub fn stop(position: &Position) -> Option<i8> {
    let slider = position.only(Role::Actor)?;
    Some(position[position.find(Role::Tile, position[slider].at)?].value)
}

impl Mechanic for Zip {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Actor, Grip::Trace)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_on_floor(start, Role::Actor)
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let is_snagged = position.find(Role::Wall, position[part].at).is_some();
        let steps: &[i8] = if is_snagged { &[-1] } else { &[1, -1] };
        let stops = steps
            .iter()
            .filter_map(|step| position.valued(Role::Tile, stop(position)? + step));
        stops.map(|tile| position[tile].at).collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        if let Some(snag) = turn.find(Role::Wall, turn[part].at) {
            turn[snag].gone = true;
        }
        turn[part].at = gesture.landing()?;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        stop(position).is_some_and(|stop| position.valued(Role::Tile, stop + 1).is_none())
    }
}
