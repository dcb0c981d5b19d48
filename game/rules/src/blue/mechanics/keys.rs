//! A key dropped on tiles that match it swaps their colours.
//!
//! A control is a key, and its pattern its white and blue cells. It lands by its top left.

use super::{Mechanic, Turn, check_each, is_blue};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Keys;

impl Mechanic for Keys {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Drop)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Control, "needs a pattern like ##/.#", |key| {
            start.layout().pattern(key).size().x > 0
        })
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let fits = |corner: &Spot| {
            position
                .layout()
                .pattern(part)
                .cells()
                .all(|(cell, white)| {
                    position
                        .find(Role::Tile, *corner + cell)
                        .is_some_and(|tile| (position[tile].value != 0) == white)
                })
        };
        position
            .all(Role::Tile)
            .map(|tile| position[tile].at)
            .filter(fits)
            .collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let (home, corner) = (turn[part].at, gesture.landing()?);
        turn[part].at = corner;
        turn.beat();
        for (cell, _) in turn.layout().pattern(part).cells().collect::<Vec<_>>() {
            let tile = turn.find(Role::Tile, corner + cell)?;
            turn.flip(tile);
        }
        turn.beat();
        turn[part].at = home;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_blue(position, Role::Tile)
    }
}
