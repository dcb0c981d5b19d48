//! A level's set pieces.

use std::{array, sync::Arc};

use super::{Block, DOCK_PLACES};

/// The most pieces that a level can have.
pub const MAX_RUN: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Run {
    /// All of them, those of the first deal too.
    pub(super) blocks: Arc<[Block]>,
    /// A win with no more pieces than this earns three stars.
    pub(super) par: u32,
}

impl Run {
    /// The dock of deal `number`, from 0. It is short or empty once the pieces run out.
    pub(super) fn deal(&self, number: u32) -> [Option<Block>; DOCK_PLACES] {
        let mut blocks = self.onward(number).iter();
        array::from_fn(|_| blocks.next().copied())
    }

    /// The blocks of deal `number` and all after it.
    pub(super) fn onward(&self, number: u32) -> &[Block] {
        let first = (number as usize).saturating_mul(DOCK_PLACES);
        self.blocks.get(first..).unwrap_or_default()
    }

    /// Two stars reach half of the way from par to the last piece.
    pub(super) fn stars(&self, moves: u32) -> u8 {
        let halfway = self.par.midpoint(self.blocks.len() as u32);
        1 + u8::from(moves <= halfway) + u8::from(moves <= self.par)
    }
}
