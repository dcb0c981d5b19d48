//! A level that is painted slot by slot, and the runs of pieces that suit it.

use super::{
    Block, Dealer, Pack, PackFault, PaintError, Shape,
    painting::{self, Paint, Painting},
};
use crate::Cell;

/// Par allows this many pieces more than the search takes, and leaves this many of the run.
const PAR_SLACK: usize = 2;

/// A start and a goal, with no pieces yet.
#[derive(Clone, Debug)]
pub struct Draft(pub(super) Painting);

/// Pieces with which a draft can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealing {
    /// As in a pack.
    pub pieces: String,
    /// For three stars.
    pub par: u32,
    /// Of [`BOT_PLAYS`](super::BOT_PLAYS).
    pub bot_wins: u32,
}

impl Draft {
    /// A `score` of 0 asks for none.
    pub fn new(
        slots: impl IntoIterator<Item = (Cell, Paint)>,
        score: u32,
    ) -> Result<Self, PaintError> {
        let mut painting = Painting::default();
        painting.goal.score = score;
        (slots.into_iter()).try_for_each(|(cell, paint)| painting.add(cell, paint))?;
        Ok(Self(painting))
    }

    /// A pack of this one level. The `pieces` are written as in a pack's file.
    pub fn with_run(&self, pieces: &str, par: u32) -> Result<Pack, PackFault> {
        Pack::of_one(self.0.clone(), painting::blocks(pieces)?, par)
    }

    /// The run of `deals` deals that `seed` gives, if the search wins with it and has some to spare.
    pub fn deal(&self, dealer: &Dealer, shape: &Shape, deals: u32, seed: u32) -> Option<Dealing> {
        let seeds = (0..deals).map(|deal| seed.wrapping_mul(100).wrapping_add(deal));
        let docks = seeds.map(|seed| dealer.start(shape, [], seed).dock());
        let run = Vec::from_iter(docks.flatten().flatten().map(Block::drawn));
        let pieces = run.join(" ");
        let start = self.with_run(&pieces, 1).ok()?.levels()[0]
            .start(shape)
            .ok()?;
        let plan = start.plan();
        let par = plan.placements.len() + PAR_SLACK;
        (plan.wins && par + PAR_SLACK <= run.len()).then(|| Dealing {
            pieces,
            par: par as u32,
            bot_wins: start.bot_wins(),
        })
    }
}
