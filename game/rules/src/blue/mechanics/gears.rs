//! Put gears on pegs so that the crank drives the winch, and wind the blind up.
//!
//! Sockets are pegs. A piece's value is its radius in cells. The control is the crank and the actor
//! the winch, each with its radius as its pattern. The winch's value is the blind's length.

use super::{Mechanic, Turn, check_each, check_one_actor};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Gears;

/// In cells.
pub fn radius(position: &Position, gear: usize) -> i8 {
    let listed = position.layout().pattern(gear).numbers().first();
    listed.copied().unwrap_or(position[gear].value)
}

/// Each gear that `crank` drives, after the one that drives it, and with that one.
pub fn train(position: &Position, crank: usize) -> Vec<(usize, usize)> {
    let mut train = vec![(crank, crank)];
    let mut done = 0;
    while let Some(&(driver, _)) = train.get(done) {
        for gear in mounted(position) {
            let meshes = fit(position, driver, position[driver].at, gear).is_eq();
            if meshes && train.iter().all(|(driven, _)| *driven != gear) {
                train.push((gear, driver));
            }
        }
        done += 1;
    }
    train
}

fn mounted(position: &Position) -> impl Iterator<Item = usize> {
    let on_pegs = position
        .all(Role::Piece)
        .filter(|gear| position.find(Role::Socket, position[*gear].at).is_some());
    on_pegs
        .chain(position.all(Role::Actor))
        .chain(position.all(Role::Control))
}

/// Whether `gear` at `spot` is too near to `other`, meshes with it to half a cell, or is too far.
fn fit(position: &Position, gear: usize, spot: Spot, other: usize) -> std::cmp::Ordering {
    let span = i32::from(radius(position, gear)) + i32::from(radius(position, other));
    let slack = (position[other].at - spot).squared() - span * span;
    (if slack.abs() <= span { 0 } else { slack }).cmp(&0)
}

impl Mechanic for Gears {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop), (Role::Control, Grip::Turn)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Control, Role::Actor, Role::Socket]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        [Role::Piece, Role::Control, Role::Actor]
            .into_iter()
            .try_for_each(|role| {
                check_each(start, role, "needs a radius from 1 to 12", |gear| {
                    (1..=12).contains(&radius(start, gear))
                })
            })
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let pegs = position.all(Role::Socket).map(|peg| position[peg].at);
        let has_room = |peg: &Spot| {
            mounted(position).all(|other| other == part || fit(position, part, *peg, other).is_ge())
        };
        pegs.filter(has_room)
            .chain([position.layout().parts()[part].at])
            .collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let Some(spin) = gesture.spin() else {
            turn[part].at = gesture.landing()?;
            return Some(());
        };
        turn[part].value = (turn[part].value + spin).rem_euclid(4);
        let winch = turn.only(Role::Actor)?;
        // Like a roller blind, it has a ratchet, and goes up whichever way it is wound.
        if train(turn, part).iter().any(|(gear, _)| *gear == winch) {
            turn[winch].value -= 1;
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        position
            .all(Role::Actor)
            .all(|winch| position[winch].value <= 0)
    }
}
