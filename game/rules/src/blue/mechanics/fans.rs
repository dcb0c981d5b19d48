//! Turn blue fans an hour at a time until they cover a white dial.
//!
//! The socket is the dial, and its pattern the hours that are blue already. A control is a fan: its
//! pattern lists the hours of its blades, and its value is how many hours it is turned.

use super::{Mechanic, Turn, check_each};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role};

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

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        let lists_hours = |part| {
            let pattern = start.layout().pattern(part);
            pattern.size().x == 0
                && pattern
                    .numbers()
                    .iter()
                    .all(|hour| (0..=HOURS).contains(hour))
        };
        let fault = "needs a pattern of hours up to 12, like 1 5 7";
        check_each(start, Role::Socket, fault, lists_hours)?;
        check_each(start, Role::Control, fault, |fan| {
            lists_hours(fan) && !start.layout().pattern(fan).numbers().is_empty()
        })
    }

    fn ways(&self, _: &Position, _: usize) -> &'static [Direction] {
        &[Direction::Right, Direction::Left]
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let direction = gesture
            .direction()
            .filter(|direction| direction.is_level())?;
        turn[part].value = (turn[part].value + direction.step().x as i8).rem_euclid(HOURS);
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        let parts = position
            .all(Role::Control)
            .chain(position.all(Role::Socket));
        let hours = parts.flat_map(|part| {
            let blades = position.layout().pattern(part).numbers().iter();
            blades.map(move |hour| (hour % HOURS + position[part].value).rem_euclid(HOURS))
        });
        hours
            .fold(0u16, |covered, hour| covered | 1 << hour)
            .count_ones()
            == HOURS as u32
    }
}
