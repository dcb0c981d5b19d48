//! Pull the stone back. It flies the other way, twice as far, and breaks the plate that it lands on.
//!
//! The actor is the stone, and pieces are plates.

use super::{Mechanic, Turn, check_each, check_one_actor, is_cleared};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Sling;

/// How many cells the stone flies for each that it is pulled.
pub const THROW: i16 = 2;

impl Mechanic for Sling {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Actor, Grip::Drop)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_each(
            start,
            Role::Piece,
            "must be 2 or 4 rows above the actor, in its column or 2 from it",
            |plate| {
                start.all(Role::Actor).all(|stone| {
                    pulls().any(|pull| start[stone].at - pull * THROW == start[plate].at)
                })
            },
        )
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        pulls().map(|pull| position[part].at + pull).collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let rest = turn[part].at;
        turn[part].at = rest - (gesture.landing()? - rest) * THROW;
        turn.beat();
        let plate = turn.find(Role::Piece, turn[part].at);
        turn[part].at = rest;
        turn[plate?].gone = true;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}

fn pulls() -> impl Iterator<Item = Spot> {
    (1..=2).flat_map(|y| (-1..=1).map(move |x| Spot::new(x, y)))
}
