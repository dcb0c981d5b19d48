//! What a finished game came to.

use super::Board;
use crate::History;

/// Moves that were undone do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    /// Rows, columns and boxes cleared.
    pub lines: u32,
    /// The most points that one piece scored.
    pub best_move: u32,
}

impl Figures {
    /// Of the moves that led to the present position.
    pub fn of(game: &History<Board>) -> Self {
        game.events().fold(Self::default(), |figures, placed| Self {
            lines: figures.lines + placed.clears() as u32,
            best_move: figures.best_move.max(placed.points),
        })
    }
}
