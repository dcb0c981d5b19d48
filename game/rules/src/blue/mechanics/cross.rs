//! A tap flips a tile and its neighbours.
//!
//! A tile's pattern, centred on it, says which tiles it flips. With none it flips a cross.

use super::{Mechanic, Turn, check_each, is_blue};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Pattern, Position, Role, Spot};

pub(super) struct Cross;

impl Mechanic for Cross {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Tile, Grip::Tap)]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Tile,
            "needs no pattern, or one like .#./###/.#.",
            |tile| {
                let pattern = start.layout().pattern(tile);
                pattern.marked().next().is_some() || *pattern == Pattern::default()
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let pattern = turn.layout().pattern(part);
        let middle = Spot::new(pattern.size().x / 2, pattern.size().y / 2);
        let mut steps: Vec<_> = pattern.marked().map(|spot| spot - middle).collect();
        if steps.is_empty() {
            steps.push(Spot::default());
            steps.extend(Direction::ALL.map(Direction::step));
        }
        for step in steps {
            if let Some(tile) = turn.find(Role::Tile, turn[part].at + step) {
                turn.flip(tile);
            }
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_blue(position, Role::Tile)
    }
}
