//! Lead a rope from post to post and back to its start, round every star and no cactus.
//!
//! Tiles are posts, two cells apart, whose values count along the rope. The actor is the rope's
//! end. Pieces are stars and walls are cacti.

use super::{Mechanic, Turn, check_each, check_on_floor, check_one_actor, require};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Lasso;

/// The posts that the rope passes, from where it is tied.
pub fn rope(position: &Position) -> Vec<Spot> {
    let tied = position
        .all(Role::Actor)
        .map(|end| position.layout().parts()[end].at);
    let posts = (1..=i8::MAX).map_while(|step| position.valued(Role::Tile, step));
    tied.chain(posts.map(|post| position[post].at)).collect()
}

/// A ray from inside a loop crosses it an odd number of times.
fn encloses(rope: &[Spot], spot: Spot) -> bool {
    let crossings = rope
        .windows(2)
        .filter(|leg| leg[0].x > spot.x && (leg[0].y > spot.y) != (leg[1].y > spot.y));
    crossings.count() % 2 == 1
}

impl Mechanic for Lasso {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Actor, Grip::Trace)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_one_actor(start)?;
        check_on_floor(start, Role::Actor)?;
        check_each(start, Role::Tile, "needs the value 0", |post| {
            start[post].value == 0
        })
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let around = Direction::ALL.map(|way| position[part].at + way.step() * 2);
        let is_open = |spot: &Spot| {
            let step = |spot| position.floor(spot).map(|post| position[post].value);
            step(*spot)
                .is_some_and(|there| there == 0 || Some(there + 1) == step(position[part].at))
        };
        around.into_iter().filter(is_open).collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let (mut rope, spot) = (rope(turn), gesture.landing()?);
        let (from, to) = (turn.floor(turn[part].at)?, turn.floor(spot)?);
        turn[part].at = spot;
        if rope.iter().rev().nth(1) == Some(&spot) {
            turn[from].value = 0;
            return Some(());
        }
        turn[to].value = i8::try_from(rope.len()).ok()?;
        if spot == rope[0] {
            rope.push(spot);
            turn.beat();
            let is_caught = |thing: usize| encloses(&rope, turn[thing].at);
            require(turn.all(Role::Piece).all(is_caught) && !turn.all(Role::Wall).any(is_caught))?;
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        matches!(rope(position)[..], [first, .., last] if first == last)
    }
}
