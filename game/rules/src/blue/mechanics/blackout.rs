//! The big light has no switch. Plug in so much that the fuse blows.
//!
//! A piece is a plug, whose value is its load, and its lamp is the wall with that value. It goes in
//! a socket or lies on a tile. The actor is the big light, and its value is what the fuse bears.

use super::{Mechanic, Turn, check_each, check_one_actor};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Blackout;

/// Whether `plug` is in a socket.
pub fn is_live(position: &Position, plug: usize) -> bool {
    position.find(Role::Socket, position[plug].at).is_some()
}

/// The sum of what is plugged in.
pub fn load(position: &Position) -> i16 {
    let live = position
        .all(Role::Piece)
        .filter(|plug| is_live(position, *plug));
    live.map(|plug| i16::from(position[plug].value)).sum()
}

impl Mechanic for Blackout {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Actor, Role::Socket]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_each(start, Role::Piece, "needs the value of a wall", |plug| {
            start.valued(Role::Wall, start[plug].value).is_some()
        })
    }

    fn landings(&self, position: &Position, _: usize) -> Vec<Spot> {
        let places = position.all(Role::Socket).chain(position.all(Role::Tile));
        let spots = places.map(|place| position[place].at);
        spots
            .filter(|spot| position.find(Role::Piece, *spot).is_none())
            .collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        turn[part].at = gesture.landing()?;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        position
            .all(Role::Actor)
            .all(|light| load(position) >= position[light].value.into())
    }
}
