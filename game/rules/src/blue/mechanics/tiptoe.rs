//! Mice freeze in a cat's stare. Cover its eyes, and they run on to the next stare, or get away.
//!
//! A control is a cat, which watches its column. A piece is a mouse, which runs right (1) or left (3).

use super::{Mechanic, Turn, check_each, is_cleared};
use crate::blue::{Direction, Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Tiptoe;

impl Mechanic for Tiptoe {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Hold)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(
            start,
            Role::Piece,
            "needs the value 1 or 3, and a control in its column",
            |mouse| {
                [1, 3].contains(&start[mouse].value)
                    && start
                        .all(Role::Control)
                        .any(|cat| start[cat].at.x == start[mouse].at.x)
            },
        )
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let stares: Vec<_> = turn.all(Role::Control).map(|cat| turn[cat].at.x).collect();
        let column = turn[part].at.x;
        turn[part].trace = 1;
        turn.each(Role::Piece, |mouse| {
            if mouse.at.x == column {
                let way = Direction::of(mouse.value).step().x;
                let next = stares
                    .iter()
                    .map(|x| (x - column) * way)
                    .filter(|run| *run > 0)
                    .min();
                mouse.at.x += way * next.unwrap_or(2);
                mouse.gone = next.is_none();
            }
        });
        turn.beat();
        turn[part].trace = 0;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
