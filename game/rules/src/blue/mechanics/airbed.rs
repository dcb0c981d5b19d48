//! Press the air out of a bed. It dodges away from the valve, unless the weight is in its way.
//!
//! Pieces are chambers in a row, and a value is the air in one. The socket is the valve, at an end.
//! The actor is the weight, which goes on any flat chamber.

use super::{Mechanic, Turn, check_each, is_blue, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Airbed;

impl Mechanic for Airbed {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Hold), (Role::Actor, Grip::Drop)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Socket]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Piece, "needs a value from 0 to 3", |chamber| {
            (0..=3).contains(&start[chamber].value)
        })
    }

    fn landings(&self, position: &Position, _: usize) -> Vec<Spot> {
        let flat = position
            .all(Role::Piece)
            .filter(|chamber| position[*chamber].value == 0);
        flat.map(|chamber| position[chamber].at).collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        if let Some(spot) = gesture.landing() {
            turn[part].at = spot;
            return Some(());
        }
        let (at, valve) = (turn[part].at, turn[turn.only(Role::Socket)?].at);
        let out = Spot::new((valve.x - at.x).signum(), 0);
        let open = |spot| {
            turn.find(Role::Piece, spot)
                .filter(|_| turn.find(Role::Actor, spot).is_none())
        };
        let next = open(at - out).or(open(at + out));
        require(next.is_some() || at + out == valve)?;
        let air = std::mem::take(&mut turn[part].value);
        if let Some(next) = next {
            turn[next].value = turn[next].value.saturating_add(air);
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_blue(position, Role::Piece)
    }
}
