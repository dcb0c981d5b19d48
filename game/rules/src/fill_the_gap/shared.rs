//! What a link holds.

use serde::{Deserialize, Serialize};

use super::{Board, Family, PieceSet};
use crate::{Phase, Rules, link::Shared};

/// A fair deal may try every family, so their number bounds its time.
const MAX_FAMILIES: usize = 100;
const MAX_WEIGHT: u32 = 1_000_000;

/// A board to share. Part of the link format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedBoard {
    /// With its first deal whole in the dock, and room for some of it.
    pub start: Board,
    /// The piece set, on which later deals depend. Its colours may be past any palette.
    pub families: Vec<Family>,
    /// Whether deals are [`Mode::Fair`](super::Mode::Fair).
    pub fair: bool,
}

impl Shared for SharedBoard {
    const PUZZLE: &'static str = "fill-the-gap";

    fn is_playable(&self) -> bool {
        let Self {
            start, families, ..
        } = self;
        is_unplayed(start)
            && families.len() <= MAX_FAMILIES
            && families.iter().all(|family| family.weight <= MAX_WEIGHT)
            && PieceSet::new(families, start.shape()).is_ok()
    }

    fn version(&self) -> u32 {
        let start = &self.start;
        match (start.shape().box_side(), start.combo(), start.goal()) {
            (None, None, None) => 1,
            _ => 2,
        }
    }
}

fn is_unplayed(board: &Board) -> bool {
    board.score() == 0
        && board.deal_id().number == 0
        && board.combo().is_none_or(|combo| combo.multiplier == 1)
        && match board.run() {
            Some(run) => board.dock() == run.deal(0),
            None => board.dock().iter().all(Option::is_some),
        }
        && board.phase() == Phase::Playing
}
