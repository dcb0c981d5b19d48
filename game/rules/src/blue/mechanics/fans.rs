//! Turn blue fans an hour at a time until they cover a white dial.
//!
//! The socket is the dial, and its pattern the hours that are blue already. A control is a fan: its
//! pattern lists the hours of its blades, and its value is how many hours it is turned.

use super::{Mechanic, Turn};
use crate::blue::{Direction, Gesture, Grip, Position, Role};

pub(super) struct Fans;

/// The wedges of the dial.
pub const HOURS: i8 = 12;

impl Mechanic for Fans {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Socket]
    }

fn ways(&self, _: &Position, _: usize) -> &'static [Direction] {
    &[Direction::Right, Direction::Left]
}

fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
    turn[part].value = (turn[part].value + gesture.direction()?.step().x as i8).rem_euclid(HOURS);
    Some(())
}

fn is_solved(&self, position: &Position) -> bool {
    let parts = position.all(Role::Control).chain(position.all(Role::Socket));
    let hours = parts.flat_map(|part| {
        let blades = position.layout().pattern(part).numbers().iter();
        blades.map(move |hour| (hour % HOURS + position[part].value).rem_euclid(HOURS))
    });
    hours.fold(0u16, |covered, hour| covered | 1 << hour).count_ones() == HOURS as u32
}
}
