//! Play the written tune from the left. A shorter bar sounds a higher note.
//!
//! Pieces are notes and controls are bars. The value of each is its pitch.

use super::{Mechanic, Turn, check_each, is_cleared};
use crate::blue::{Gesture, Grip, LayoutError, Position, Role};

pub(super) struct Chimes;

/// The note that is to be played next.
pub fn due(position: &Position) -> Option<usize> {
    position
        .all(Role::Piece)
        .min_by_key(|note| position[*note].at.x)
}

impl Mechanic for Chimes {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Control, Grip::Tap)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece]
    }

    fn check(&self, start: &Position) -> Result<(), LayoutError> {
        check_each(start, Role::Piece, "needs the value of a control", |note| {
            start.valued(Role::Control, start[note].value).is_some()
        })
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let note = due(turn)?;
        if turn[note].value != turn[part].value {
            // The wrong note shows where it would be written.
            turn[part].trace = 1;
            turn.beat();
            return None;
        }
        turn[note].gone = true;
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
