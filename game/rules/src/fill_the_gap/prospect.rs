//! A position without its colours, and how promising it is: what the planner and the bot share.

use super::{
    Block, DOCK_PLACES, Placement, cell_set::CellSet, ground::Ground, run::Run, tally::Tally,
};

/// What each gem or layer of ice weighs against a cell of clutter. It outweighs a line of gaps.
const TARGET: i64 = 30;
/// And each gap in the fuller of the two lines through it.
const GAP: i64 = 3;
/// And each step of a multiplier.
const MULTIPLIER: i64 = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Prospect {
    pub(super) ground: Ground,
    pub(super) tally: Tally,
    pub(super) dock: [Option<Block>; DOCK_PLACES],
    pub(super) deal: u32,
}

impl Prospect {
    /// Each legal placement. Of two pieces that are alike, only the first is tried.
    pub(super) fn placements(&self) -> impl Iterator<Item = Placement> {
        let pieces = self.dock.map(|block| Some(block?.piece));
        (0..).zip(pieces).flat_map(move |(place, piece)| {
            let piece = piece.filter(|_| !pieces[..usize::from(place)].contains(&piece));
            let spots = piece.map_or(CellSet::default(), |piece| self.ground.spots(piece));
            spots.cells().map(move |at| Placement { place, at })
        })
    }

    /// After one of its [`placements`](Self::placements). Only a `run` refills the dock.
    pub(super) fn after(mut self, Placement { place, at }: Placement, run: Option<&Run>) -> Self {
        if let Some(Block { piece, .. }) = self.dock[usize::from(place)].take() {
            let covered = self.ground.covered(piece, at);
            self.ground = covered.cleared();
            (self.tally, _) = self.tally.after(piece.size(), &covered, &self.ground);
        }
        if let Some(run) = run.filter(|_| self.is_dock_empty()) {
            self.deal = self.deal.wrapping_add(1);
            self.dock = run.deal(self.deal);
        }
        self
    }

    pub(super) fn is_dock_empty(&self) -> bool {
        self.dock.iter().all(Option::is_none)
    }

    /// Less is better. Whole numbers make every platform choose alike.
    pub(super) fn cost(&self) -> i64 {
        let Tally { score, goal, .. } = self.tally;
        let mut cost = i64::from(self.ground.clutter());
        cost -= MULTIPLIER * i64::from(self.tally.multiplier());
        let Some(goal) = goal else {
            return cost - i64::from(score);
        };
        for targets in [goal.gems, goal.ice] {
            let gaps = targets.cells().map(|cell| self.ground.gaps_through(cell));
            cost += TARGET * i64::from(targets.len()) + GAP * i64::from(gaps.sum::<u32>());
        }
        cost + TARGET * i64::from(goal.thick.len()) + i64::from(goal.score.saturating_sub(score))
    }
}
