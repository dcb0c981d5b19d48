//! Lead the spark along every length of fuse. What has burnt cannot be crossed again.
//!
//! The actor is the spark. A tile is the middle of a length, and its pattern is the columns and
//! rows from there to one end. A socket is a firework, and a wall an ornament.

use super::{Mechanic, Turn, check_each, check_one_actor, is_cleared};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Fuse;

/// The two ends of `length`.
pub fn ends(position: &Position, length: usize) -> Option<[Spot; 2]> {
    let &[x, y] = position.layout().pattern(length).numbers() else {
        return None;
    };
    let (middle, half) = (position[length].at, Spot::new(x.into(), y.into()));
    Some([middle - half, middle + half])
}

/// Each length that has an end at `spot`, with its other end.
fn leads(position: &Position, spot: Spot) -> impl Iterator<Item = (usize, Spot)> {
    position.all(Role::Tile).filter_map(move |length| {
        let [one, other] = ends(position, length)?;
        [one, other]
            .contains(&spot)
            .then_some((length, one + other - spot))
    })
}

impl Mechanic for Fuse {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Actor, Grip::Trace)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Tile]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_each(
            start,
            Role::Tile,
            "needs a pattern like 1 -1: the step to one of its ends",
            |length| ends(start, length).is_some_and(|[one, other]| one != other),
        )
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        leads(position, position[part].at)
            .map(|(_, end)| end)
            .collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let (length, end) =
            leads(turn, turn[part].at).find(|(_, end)| Some(*end) == gesture.landing())?;
        (turn[length].gone, turn[part].at) = (true, end);
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Tile)
    }
}
