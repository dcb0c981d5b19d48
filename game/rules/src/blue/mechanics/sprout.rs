//! Each seed grows once, across or down, until it meets blue or the edge. Cover the field.
//!
//! An actor is a seed, with no tile under it; its value is 1 once it has grown. The trace of a seed
//! or a tile is 1 for a level stem and 2 for an upright one.

use super::{Mechanic, Turn, check_each, is_blue, require};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Sprout;

impl Mechanic for Sprout {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Actor, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Actor, "needs a cell with no tile", |seed| {
            start.find(Role::Tile, start[seed].at).is_none()
        })
    }

    fn ways(&self, _: &Position, _: usize) -> &'static [Direction] {
        &[Direction::Right, Direction::Down]
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let direction = gesture.direction()?;
        require(turn[part].value == 0)?;
        let trace = if direction.is_level() { 1 } else { 2 };
        let stems = [direction, direction.opposite()].map(|way| {
            let white = |spot| {
                turn.find(Role::Tile, spot)
                    .filter(|tile| turn[*tile].value != 0)
            };
            turn[part].at.ray(way).map_while(white).collect::<Vec<_>>()
        });
        (turn[part].value, turn[part].trace) = (1, trace);
        for distance in 0..stems[0].len().max(stems[1].len()) {
            for tile in stems.iter().filter_map(|stem| stem.get(distance)) {
                (turn[*tile].value, turn[*tile].trace) = (0, trace);
            }
            turn.beat();
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_blue(position, Role::Tile)
    }
}
