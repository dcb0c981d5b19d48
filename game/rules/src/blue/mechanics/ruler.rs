//! Swing a chain a quarter turn at a time until it covers the white tiles.
//!
//! The pieces' values number the chain from 0, which is pinned. It must stay on the tiles.

use super::{Mechanic, Turn, check_each, require};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Ruler;

/// The disc that `disc` swings round.
pub fn hinge(position: &Position, disc: usize) -> Option<usize> {
    numbered(position, position[disc].value - 1)
}

fn numbered(position: &Position, number: i8) -> Option<usize> {
    position
        .all(Role::Piece)
        .find(|disc| position[*disc].value == number)
}

fn is_linked(position: &Position, disc: usize) -> bool {
    let neighbours = Direction::ALL.map(|way| position[disc].at + way.step());
    let is_beside = |hinge: usize| neighbours.contains(&position[hinge].at);
    position.floor(position[disc].at).is_some()
        && hinge(position, disc).map_or(position[disc].value == 0, is_beside)
}

impl Mechanic for Ruler {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Piece, "needs a value of its own", |disc| {
            numbered(start, start[disc].value) == Some(disc)
        })?;
        // A stray disc breaks the next link too, so the first in the chain takes the blame.
        let loose = start
            .all(Role::Piece)
            .filter(|disc| !is_linked(start, *disc));
        let fault = "must lie on a tile beside the piece whose value is one less";
        loose
            .min_by_key(|disc| start[*disc].value)
            .map_or(Ok(()), |disc| Err(LayoutError::Part(disc, fault)))
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let around = hinge(position, part).map(|hinge| {
            let arm = (position[part].at - position[hinge].at).turned();
            [position[hinge].at + arm, position[hinge].at - arm]
        });
        around.into_iter().flatten().collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let (first, centre) = (turn[part].value, turn[hinge(turn, part)?].at);
        let clockwise = gesture.landing()? == centre + (turn[part].at - centre).turned();
        turn.each(Role::Piece, |disc| {
            if disc.value >= first {
                disc.at = centre + (disc.at - centre).turned() * if clockwise { 1 } else { -1 };
            }
        });
        require(turn.all(Role::Piece).all(|disc| {
            turn.floor(turn[disc].at).is_some()
                && turn.find(Role::Piece, turn[disc].at) == Some(disc)
        }))
    }

    fn is_solved(&self, position: &Position) -> bool {
        let mut figure = position
            .all(Role::Tile)
            .filter(|tile| position[*tile].value != 0);
        figure.all(|tile| position.find(Role::Piece, position[tile].at).is_some())
    }
}
