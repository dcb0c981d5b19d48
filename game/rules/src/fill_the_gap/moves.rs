//! What a player does, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Block, DOCK_PLACES};
use crate::Cell;

/// Which block of the dock goes where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The place in the dock, from 0.
    pub place: u8,
    /// Where the top left of the piece's box goes. The piece may have no cell there.
    pub at: Cell,
}

/// A placement and the deal it brings, from [`Dealer::make_move`](super::Dealer::make_move).
///
/// Holding the deal lets a save replay with no search, whatever has become of the dealer.
/// Part of the save format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    place: u8,
    at: Cell,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deal: Option<[Block; DOCK_PLACES]>,
}

/// What a placement would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// The slots that the piece would cover, in reading order.
    pub cells: Vec<Cell>,
    /// The rows that would clear.
    pub rows: Vec<u8>,
    /// The columns that would clear.
    pub cols: Vec<u8>,
    /// The top left cell of each box that would clear.
    pub boxes: Vec<Cell>,
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    /// The block that left the dock.
    pub block: Block,
    /// The slots that it covered, in reading order. Some may have cleared at once.
    pub cells: Vec<Cell>,
    /// The rows that cleared.
    pub rows: Vec<u8>,
    /// The columns that cleared.
    pub cols: Vec<u8>,
    /// The top left cell of each box that cleared.
    pub boxes: Vec<Cell>,
    /// Each slot of all those once, in reading order, with the colour it had.
    pub cleared: Vec<(Cell, u8)>,
    /// What the move added to the score.
    pub points: u32,
    /// What a combo multiplied the points of the clear by, or else 1.
    pub multiplier: u8,
    /// Whether no block is left on the board.
    pub emptied: bool,
    /// The gems that were freed.
    pub freed: Vec<Cell>,
    /// The slots whose ice lost a layer.
    pub cracked: Vec<Cell>,
    /// Whether the dock was refilled.
    pub dealt: bool,
}

/// Why a move is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// This place of the dock is empty, or does not exist.
    #[error("there is no piece in place {0} of the dock")]
    NoPiece(u8),
    /// The piece would cover a filled slot or a hole, or hang over the edge.
    #[error("the piece does not fit at row {}, column {}", .0.row, .0.col)]
    NoRoom(Cell),
    /// The move was made for another position.
    #[error("a move must bring a deal exactly when it empties the dock of an endless game")]
    WrongDeal,
}

impl Preview {
    /// How many rows, columns and boxes would clear.
    pub fn clears(&self) -> usize {
        self.rows.len() + self.cols.len() + self.boxes.len()
    }
}

impl Placed {
    /// How many rows, columns and boxes cleared.
    pub fn clears(&self) -> usize {
        self.rows.len() + self.cols.len() + self.boxes.len()
    }
}

impl Move {
    pub(super) fn new(
        Placement { place, at }: Placement,
        deal: Option<[Block; DOCK_PLACES]>,
    ) -> Self {
        Self { place, at, deal }
    }

    pub(super) fn placement(&self) -> Placement {
        Placement {
            place: self.place,
            at: self.at,
        }
    }

    pub(super) fn deal(&self) -> Option<[Block; DOCK_PLACES]> {
        self.deal
    }
}
