//! Turn four pac-men until their mouths meet.
//!
//! A piece's value is its mouth: 0 is up and right, and each one more is a quarter turn clockwise.
//! A control sits amid four pieces and turns them all.

use super::{Mechanic, Turn, check_each, require};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Inward;

/// The pieces around `control`, clockwise from the top left.
pub fn group(position: &Position, control: usize) -> impl Iterator<Item = usize> {
    let block = position[control].at.block().into_iter();
    block.filter_map(|spot| position.find(Role::Piece, spot))
}

/// Whether all four mouths face `control`.
pub fn is_locked(position: &Position, control: usize) -> bool {
    let mut mouths = (1..).zip(group(position, control));
    mouths.all(|(inward, piece)| (position[piece].value - inward) % 4 == 0)
}

fn controls_of(position: &Position, part: usize) -> impl Iterator<Item = usize> {
    position.all(Role::Control).filter(move |control| {
        *control == part || group(position, *control).any(|piece| piece == part)
    })
}

impl Mechanic for Inward {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Tap), (Role::Control, Grip::Tap)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Control]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Control,
            "must sit amid four pieces",
            |control| group(start, control).count() == 4,
        )?;
        check_each(start, Role::Piece, "must be beside one control", |piece| {
            controls_of(start, piece).count() == 1
        })
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let control = controls_of(turn, part).next()?;
        require(!is_locked(turn, control))?;
        for piece in group(turn, control).collect::<Vec<_>>() {
            if part == piece || part == control {
                turn[piece].value = (turn[piece].value + 1).rem_euclid(4);
            }
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        position
            .all(Role::Control)
            .all(|control| is_locked(position, control))
    }

    fn groups(&self, start: &Position) -> Vec<Vec<usize>> {
        let controls = start.all(Role::Control);
        controls
            .map(|control| group(start, control).chain([control]).collect())
            .collect()
    }
}
