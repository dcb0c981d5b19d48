//! The actor rolls until a wall or the edge stops it, and paints each tile that it crosses.

use super::{Mechanic, Turn, check_on_floor, check_one_actor};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Roller;

impl Mechanic for Roller {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Backdrop, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor, Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_on_floor(start, Role::Actor)
    }

    fn play(&self, turn: &mut Turn, _: usize, gesture: Gesture) -> Option<()> {
        let roller = turn.all(Role::Actor).next()?;
        let first = turn.floor(turn[roller].at)?;
        for spot in turn[roller].at.ray(gesture.direction()?) {
            let Some(tile) = turn.floor(spot) else { break };
            // The tile that it starts on may be white too.
            (turn[roller].at, turn[first].value, turn[tile].value) = (spot, 0, 0);
            turn.beat();
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        let mut white = position
            .all(Role::Tile)
            .filter(|tile| position[*tile].value != 0);
        white.all(|tile| position.floor(position[tile].at).is_none())
    }
}
