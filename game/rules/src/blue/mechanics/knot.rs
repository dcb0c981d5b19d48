//! Swap the two ends of a string until no strings cross.
//!
//! A piece is a bead. Its value is its number, and its pattern lists the beads that it is tied to.

use super::{Mechanic, Turn, check_each};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Knot;

/// The two beads of each string.
pub fn strings(position: &Position) -> Vec<[usize; 2]> {
    let pairs = position
        .all(Role::Piece)
        .flat_map(|bead| position.all(Role::Piece).map(move |other| [bead, other]));
    pairs
        .filter(|[bead, other]| lists(position, *bead, *other))
        .collect()
}

/// Whether one of `strings` crosses `string`.
pub fn is_crossed(position: &Position, strings: &[[usize; 2]], string: [usize; 2]) -> bool {
    let parts = |line: [usize; 2], ends: [usize; 2]| {
        let [from, to] = line.map(|bead| position[bead].at);
        let [first, second] = ends.map(|bead| {
            let (along, out) = (to - from, position[bead].at - from);
            (along.x * out.y - along.y * out.x).signum()
        });
        first * second < 0
    };
    strings
        .iter()
        .any(|other| parts(string, *other) && parts(*other, string))
}

fn lists(position: &Position, bead: usize, other: usize) -> bool {
    position
        .layout()
        .pattern(bead)
        .numbers()
        .contains(&position[other].value)
}

impl Mechanic for Knot {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Drop)]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        let count = |number: i8| {
            start
                .all(Role::Piece)
                .filter(|bead| start[*bead].value == number)
                .count()
        };
        check_each(
            start,
            Role::Piece,
            "needs a value of its own, and ties to other beads' values",
            |bead| {
                let mut ties = start.layout().pattern(bead).numbers().iter();
                count(start[bead].value) == 1
                    && ties.all(|tie| *tie != start[bead].value && count(*tie) == 1)
            },
        )
    }

    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let tied = position
            .all(Role::Piece)
            .filter(|other| lists(position, part, *other) || lists(position, *other, part));
        tied.map(|other| position[other].at).collect()
    }

    fn drops_swap(&self) -> bool {
        true
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        turn.swap(part, gesture.landing()?)
    }

    fn is_solved(&self, position: &Position) -> bool {
        let strings = strings(position);
        !strings
            .iter()
            .any(|string| is_crossed(position, &strings, *string))
    }
}
