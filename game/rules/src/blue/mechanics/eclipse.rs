//! Move the viewpoint until each white disc is behind a blue one.
//!
//! A piece's value is how many cells it shifts in a step. Sockets are the blue discs. The
//! backdrop's cell follows the viewpoint.

use super::{Mechanic, Turn, is_seated, require};
use crate::blue::{Gesture, Grip, Position, Role};

pub(super) struct Eclipse;

/// How far the viewpoint can go each way.
pub const STEPS: i16 = 4;

impl Mechanic for Eclipse {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Backdrop, Grip::Swipe)]
    }

    fn needs(&self) -> &'static [Role] {
        &[Role::Piece, Role::Socket]
    }

    fn play(&self, turn: &mut Turn, part: usize, gesture: Gesture) -> Option<()> {
        let step = gesture.direction()?.step();
        turn[part].at = turn[part].at + step;
        let view = turn[part].at - turn.layout().parts()[part].at;
        require(view.x.abs().max(view.y.abs()) <= STEPS)?;
        turn.each(Role::Piece, |disc| {
            disc.at = disc.at + step * disc.value.into()
        });
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_seated(position, Role::Piece)
    }
}
