//! Fold a sheet so that twins meet and vanish. Unlike shapes may not meet.
//!
//! A piece's value is its shape. The four controls stand just outside the sheet's edges, and the
//! value of each is the direction into the sheet.

use super::{Mechanic, Turn, check_each, is_cleared, require};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role, Spot};

pub(super) struct Fold;

/// The control that is dragged `inward`.
pub fn edge(position: &Position, inward: Direction) -> Option<usize> {
    position
        .all(Role::Control)
        .find(|edge| Direction::of(position[*edge].value) == inward)
}

/// How many cells the sheet measures in `direction`.
fn depth(position: &Position, direction: Direction) -> i16 {
    let ends = edge(position, direction).zip(edge(position, direction.opposite()));
    ends.map_or(0, |(near, far)| {
        (position[far].at - position[near].at).along(direction) - 1
    })
}

impl Mechanic for Fold {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Drop)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Control,
            "must be one of four edges that face each other",
            |edge| {
                start.all(Role::Control).count() == 4
                    && Direction::ALL.iter().all(|way| depth(start, *way) > 0)
                    && (0..4).contains(&start[edge].value)
            },
        )?;
        check_each(start, Role::Piece, "is off the sheet", |shape| {
            start.all(Role::Control).all(|edge| {
                (start[shape].at - start[edge].at).along(Direction::of(start[edge].value)) > 0
            })
        })
    }

    /// An edge travels twice as far as the crease is from it.
    fn landings(&self, position: &Position, part: usize) -> Vec<Spot> {
        let inward = Direction::of(position[part].value);
        (1..=depth(position, inward) / 2)
            .map(|cells| position[part].at + inward.step() * (2 * cells))
            .collect()
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let (edge, inward) = (turn[part].at, Direction::of(turn[part].value));
        let cells = (gesture.landing()? - edge).along(inward) / 2;
        turn[part].at = edge + inward.step() * cells;
        turn.each(Role::Piece, |shape| {
            let from_edge = (shape.at - edge).along(inward);
            if from_edge <= cells {
                shape.at = shape.at + inward.step() * (2 * (cells - from_edge) + 1);
            }
        });
        turn.beat();
        for shape in turn.all(Role::Piece).collect::<Vec<_>>() {
            if let Some(met) = turn
                .find(Role::Piece, turn[shape].at)
                .filter(|met| *met != shape)
            {
                require(turn[met].value == turn[shape].value)?;
                (turn[met].gone, turn[shape].gone) = (true, true);
            }
        }
        Some(())
    }

    fn canonical(&self, position: &Position) -> Option<Position> {
        let corner = Spot::new(
            position[edge(position, Direction::Right)?].at.x,
            position[edge(position, Direction::Down)?].at.y,
        );
        let mut moved = Turn::silent(position.clone());
        moved.each(Role::Piece, |shape| shape.at = shape.at - corner);
        moved.each(Role::Control, |edge| {
            let inward = Direction::of(edge.value);
            edge.at = inward.step() * (edge.at - corner).along(inward);
        });
        Some(moved.finish().0)
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
