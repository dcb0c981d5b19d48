//! The 5 is a rope and the 0 a spool. Lead one to the other, reel it in, and hold the ball that makes.
//!
//! The tiles' values order the rope's corners, and the actor is its end, which goes on to the last.
//! The control is the spool, with the quarters that it has left, and the piece is the ball.

use super::{Mechanic, Turn, check_each, check_on_floor, check_one_actor, is_cleared, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Fifty;

/// Whether only the ball is left.
pub fn is_unwritten(position: &Position) -> bool {
    is_cleared(position, Role::Actor) && is_cleared(position, Role::Control)
}

fn next_stop(position: &Position, pen: usize) -> Option<usize> {
    let here = position.find(Role::Tile, position[pen].at)?;
    position.valued(Role::Tile, position[here].value + 1)
}

impl Mechanic for Fifty {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[
            (Role::Actor, Grip::Trace),
            (Role::Control, Grip::Turn),
            (Role::Piece, Grip::Hold),
        ]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_on_floor(start, Role::Actor)?;
        check_each(start, Role::Control, "needs a value from 1 to 4", |ring| {
            (1..=4).contains(&start[ring].value)
        })
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        Vec::from_iter(next_stop(position, part).map(|stop| position[stop].at))
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let is_done = match gesture {
            Gesture::Drop(spot) => {
                turn[part].at = spot;
                next_stop(turn, part).is_none()
            }
            Gesture::Swipe(_) => {
                require(is_cleared(turn, Role::Actor))?;
                turn[part].value -= gesture.spin()?;
                require(turn[part].value <= turn.first_value(part))?;
                turn[part].value == 0
            }
            Gesture::Tap => return is_unwritten(turn).then(|| turn[part].gone = true),
        };
        turn.beat();
        turn[part].gone = is_done;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
