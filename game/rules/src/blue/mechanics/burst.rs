//! A full drop bursts and feeds the nearest drop each way. Those that overflow burst in turn.
//!
//! A piece's value is its size, and the largest size at the start is a full one.

use super::{Mechanic, Turn, is_cleared, require};
use crate::blue::{Direction, Gesture, Grip, Position, Role};

pub(super) struct Burst;

/// The size at which a drop can be tapped.
pub fn full_size(position: &Position) -> i8 {
    let layout = position.layout();
    let sizes = layout
        .having(Role::Piece)
        .iter()
        .map(|drop| layout.parts()[*drop].value);
    sizes.max().unwrap_or(0)
}

impl Mechanic for Burst {
    fn grips(&self) -> &'static [(Role, Grip)] {
        &[(Role::Piece, Grip::Tap)]
    }

    fn play(&self, turn: &mut Turn, part: usize, _: Gesture) -> Option<()> {
        let full = full_size(turn);
        require(turn[part].value == full)?;
        let mut wave = vec![part];
        while !wave.is_empty() {
            // The whole wave is gone before its spray lands.
            for drop in &wave {
                turn[*drop].gone = true;
            }
            for drop in wave {
                for direction in Direction::ALL {
                    if let Some(fed) = turn.next_in_line(&[Role::Piece], turn[drop].at, direction) {
                        turn[fed].value = turn[fed].value.saturating_add(1);
                    }
                }
            }
            turn.beat();
            wave = turn
                .all(Role::Piece)
                .filter(|drop| turn[*drop].value > full)
                .collect();
        }
        Some(())
    }

    fn is_solved(&self, position: &Position) -> bool {
        is_cleared(position, Role::Piece)
    }
}
