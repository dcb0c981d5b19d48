//! The water stands at the lowest leak. There is a cork too few, so a finger must stop the last.
//!
//! Sockets are holes, with the value 1 under a finger. Pieces are corks.

use super::{Mechanic, Turn, require};
use crate::blue::{Gesture, Grip, Position, Role, Spot};

pub(super) struct Leaks;

/// The holes that nothing stops.
pub fn open_holes(position: &Position) -> impl Iterator<Item = usize> {
    let is_open = |hole: &usize| {
        position[*hole].value == 0 && position.find(Role::Piece, position[*hole].at).is_none()
    };
    position.all(Role::Socket).filter(is_open)
}

impl Mechanic for Leaks {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop), (Role::Socket, Grip::Hold)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Socket]
    }

    fn landings(&self, position: &Position, _: usize) -> Vec<Spot> {
        open_holes(position).map(|hole| position[hole].at).collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        if let Some(hole) = gesture.landing() {
            turn[part].at = hole;
            return Some(());
        }
        require(open_holes(turn).any(|hole| hole == part))?;
        turn[part].value = 1;
        turn.beat();
        require(self.is_solved(turn))
    }

    fn is_solved(&self, position: &Position) -> bool {
        open_holes(position).next().is_none()
    }
}
