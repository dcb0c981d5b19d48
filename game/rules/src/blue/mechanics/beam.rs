//! Turn mirrors until one beam lights every disc.
//!
//! The actor is the lamp, and its value the way that it shines. A control is a mirror, which rises
//! to the right if its value is 0 and otherwise falls. Pieces let the beam through.

use super::{Mechanic, Turn, check_one_actor};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Beam;

/// The cells that the beam passes, from the lamp to the first one past the board.
pub fn path(position: &Position) -> Vec<Spot> {
    let Some(lamp) = position.all(Role::Actor).next() else {
        return Vec::new();
    };
    let (low, high) = position.layout().bounds(&[Role::Piece, Role::Control]);
    let (mut at, mut step) = (
        position[lamp].at,
        Direction::of(position[lamp].value).step(),
    );
    let mut path = vec![at];
    loop {
        at = at + step;
        path.push(at);
        let is_behind = |corner: Spot| (corner.x - at.x) * step.x + (corner.y - at.y) * step.y < 0;
        // Mirrors can only lead a beam round in a loop by way of its own lamp.
        if (is_behind(low) && is_behind(high)) || at == path[0] {
            return path;
        }
        if let Some(mirror) = position.find(Role::Control, at) {
            step = Spot::new(step.y, step.x) * if position[mirror].value == 0 { -1 } else { 1 };
        }
    }
}

impl Mechanic for Beam {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Tap)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor, Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        turn.flip(part);
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        let path = path(position);
        position
            .all(Role::Piece)
            .all(|disc| path.contains(&position[disc].at))
    }
}
