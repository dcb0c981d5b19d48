//! The pieces that a game deals, and how often.

use serde::{Deserialize, Serialize};

use super::{Block, Piece, Shape, cell_set::CellSet, ground::Ground};
use crate::random::Random;

/// One entry of a designer's set. Part of the link format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Family {
    /// The piece, in any one orientation.
    pub piece: Piece,
    /// How often it is dealt, relative to the others. Zero leaves it out.
    pub weight: u32,
    /// Whether its distinct rotations and mirror images share the weight evenly.
    pub turns: bool,
    /// The colour of its blocks.
    pub color: u8,
}

/// Families that are fit to deal on a board.
#[derive(Clone, Debug)]
pub struct PieceSet {
    /// At least one.
    entries: Vec<Entry>,
}

/// Why some families are not a [`PieceSet`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetError {
    /// There are no families.
    #[error("the piece set is empty; it needs at least one piece")]
    Empty,
    /// No family would ever be dealt.
    #[error("every piece has a weight of 0; at least one needs more")]
    NoWeight,
    /// This piece has no room on the empty board.
    #[error("the piece {0} fits nowhere, even on the empty board")]
    NeverFits(Piece),
    /// A piece has room, but one of its rotations or mirror images has none.
    #[error("the piece {piece} fits nowhere when turned to {turned}, even on the empty board")]
    NeverFitsTurned {
        /// The piece as its family gives it.
        piece: Piece,
        /// The orientation that has no room.
        turned: Piece,
    },
}

#[derive(Clone, Debug)]
struct Entry {
    /// Above zero.
    weight: u32,
    /// One for each orientation.
    blocks: Vec<Block>,
}

impl PieceSet {
    /// Checks that there is something to deal, and that all of it fits on `shape` when empty.
    pub fn new(families: &[Family], shape: &Shape) -> Result<Self, SetError> {
        if families.is_empty() {
            return Err(SetError::Empty);
        }
        let ground = Ground::new(shape, CellSet::default());
        let dealt = families.iter().filter(|family| family.weight > 0);
        let entries = dealt.map(|family| Entry::new(family, &ground));
        let entries: Vec<Entry> = entries.collect::<Result<_, _>>()?;
        if entries.is_empty() {
            return Err(SetError::NoWeight);
        }
        Ok(Self { entries })
    }

    /// One block, by weight.
    pub(super) fn draw(&self, random: &mut Random) -> Block {
        let index = random.weighted_index(&self.entries, |entry| entry.weight);
        random.pick(&self.entries[index].blocks)
    }

    /// Every block once, in a random order in which heavier families tend to come first.
    pub(super) fn shuffled(&self, random: &mut Random) -> Vec<Block> {
        let mut left: Vec<&Entry> = self.entries.iter().collect();
        let mut blocks = Vec::new();
        while !left.is_empty() {
            let entry = left.swap_remove(random.weighted_index(&left, |entry| entry.weight));
            let (later, sooner) = entry.blocks.split_at(random.index(&entry.blocks));
            blocks.extend(sooner.iter().chain(later));
        }
        blocks
    }
}

impl Entry {
    fn new(family: &Family, ground: &Ground) -> Result<Self, SetError> {
        let &Family {
            piece,
            weight,
            turns,
            color,
        } = family;
        if !ground.fits(piece) {
            return Err(SetError::NeverFits(piece));
        }
        let pieces = if turns {
            piece.orientations()
        } else {
            vec![piece]
        };
        if let Some(&turned) = pieces.iter().find(|&&turned| !ground.fits(turned)) {
            return Err(SetError::NeverFitsTurned { piece, turned });
        }
        let blocks = pieces.into_iter().map(|piece| Block { piece, color });
        Ok(Self {
            weight,
            blocks: blocks.collect(),
        })
    }
}
