//! Where the blocks come from.

use std::array;

use super::{
    Block, Board, DOCK_PLACES, Move, PieceSet, Placement, Shape, board::DealId, fair,
    ground::Ground, tally::Tally,
};
use crate::{Cell, random::Random};

/// Each deal has a random sequence of its own, counted from here, so that no deal depends on
/// how many numbers an earlier one used.
const FIRST_DEAL_PURPOSE: u32 = u32::from_be_bytes(*b"deal");

/// How blocks are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// At random, by weight.
    #[default]
    Standard,
    /// The same draw, changed where needed so that some order places all three blocks.
    Fair,
}

/// Starts games and refills the dock.
///
/// A draw depends only on the set, the game's seed and the deal's number, so undo never rerolls.
#[derive(Clone, Debug)]
pub struct Dealer {
    /// What is dealt.
    pub set: PieceSet,
    /// How it is dealt.
    pub mode: Mode,
}

impl Dealer {
    /// A new game, with each `painted` cell filled in its colour and the first deal in the dock.
    ///
    /// Painted cells outside the shape are ignored. A line painted full clears with the first
    /// move, and a board painted full is lost at once.
    pub fn start(
        &self,
        shape: &Shape,
        painted: impl IntoIterator<Item = (Cell, u8)>,
        seed: u32,
    ) -> Board {
        let painted: Vec<(Cell, u8)> = painted.into_iter().collect();
        let ground = Ground::new(shape, painted.iter().map(|&(cell, _)| cell).collect());
        let id = DealId { seed, number: 0 };
        let dock = self.deal(ground, id).map(Some);
        Board::new(shape, painted, dock, Tally::default(), id)
    }

    /// The move that makes `placement`, with the next deal if it empties the dock. A level has
    /// its own pieces, and gets none.
    ///
    /// An illegal placement gives a move that the board refuses.
    pub fn make_move(&self, board: &Board, placement: Placement) -> Move {
        let block = board.check(placement).ok();
        let deal = block.filter(|_| board.needs_a_deal()).map(|block| {
            let ground = board.ground().after(block.piece, placement.at);
            self.deal(ground, board.deal_id().next())
        });
        Move::new(placement, deal)
    }

    fn deal(&self, ground: Ground, id: DealId) -> [Block; DOCK_PLACES] {
        let mut random = Random::new(FIRST_DEAL_PURPOSE.wrapping_add(id.number), id.seed);
        let drawn = array::from_fn(|_| self.set.draw(&mut random));
        match self.mode {
            Mode::Standard => drawn,
            Mode::Fair => fair::make_placeable(drawn, ground, &self.set, &mut random),
        }
    }
}
