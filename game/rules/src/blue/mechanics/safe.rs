//! Only the outer ring turns, and each drags the next once its slack is taken up. Bring every gap
//! to the bottom.
//!
//! The control is the outer ring. A piece is a ring through its cell. Values are eighths of a turn.

use super::{Mechanic, Turn, check_each, is_blue};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Safe;

/// The notches in a turn.
pub const NOTCHES: i8 = 8;

/// From the outside in.
pub fn rings(position: &Position) -> Vec<usize> {
    let mut rings: Vec<_> = position.all(Role::Piece).collect();
    let outer = position.only(Role::Control);
    let middle = outer.map(|outer| position[outer].at).unwrap_or_default();
    rings.sort_by_key(|ring| -(position[*ring].at - middle).squared());
    outer.into_iter().chain(rings).collect()
}

/// Whether the peg of `driver` is within the slot of `driven`.
fn is_slack(position: &Position, driver: usize, driven: usize) -> bool {
    (position[driver].value - position[driven].value + 1).rem_euclid(NOTCHES) <= 2
}

impl Mechanic for Safe {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Turn)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        let rings = rings(start);
        check_each(
            start,
            Role::Control,
            "must be the only control, with a value from 0 to 7",
            |ring| ring == rings[0] && (0..NOTCHES).contains(&start[ring].value),
        )?;
        check_each(
            start,
            Role::Piece,
            "needs a value from 0 to 7, within 1 of the ring outside it",
            |ring| {
                (0..NOTCHES).contains(&start[ring].value)
                    && rings
                        .windows(2)
                        .all(|pair| pair[1] != ring || is_slack(start, pair[0], ring))
            },
        )
    }

    fn play(&self, turn: &mut Turn, _: usize, gesture: Gesture) -> Option<()> {
        let mut driver = None;
        for ring in rings(turn) {
            if driver.is_some_and(|driver| is_slack(turn, driver, ring)) {
                break;
            }
            turn[ring].value = (turn[ring].value + gesture.spin()?).rem_euclid(NOTCHES);
            driver = Some(ring);
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_blue(position, Role::Control) && is_blue(position, Role::Piece)
    }
}
