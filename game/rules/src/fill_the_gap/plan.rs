//! Looks ahead through the pieces that are known, keeping the most promising positions.

use super::{Board, Placement, prospect::Prospect};

/// The most positions kept after each piece.
const WIDEST: usize = 40;
/// Slots times pieces times positions kept. Counting these rather than time gives every device
/// the same answer.
const EFFORT: usize = 60_000;

/// Placements to make in turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// None only if the game is over.
    pub placements: Vec<Placement>,
    /// Whether they win the level. If not, there may still be a way that the search has missed.
    pub wins: bool,
}

/// Why a level is not fit to ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unproven {
    /// There may be a win, but hints would not lead to it.
    #[error("the search finds no way to win")]
    NoWin,
    /// The search takes this many pieces.
    #[error("the search takes {0} pieces, which is over par")]
    OverPar(usize),
}

impl Plan {
    /// What is left of it after `placement`, if that was its next step and it wins.
    pub fn after(mut self, placement: Placement) -> Option<Self> {
        let is_followed = self.wins && self.placements.first() == Some(&placement);
        is_followed.then(|| {
            self.placements.remove(0);
            self
        })
    }
}

impl Board {
    /// In a level, a way to win it, or else the best try. With a combo, a way to place the dock
    /// that scores well. Otherwise, the one placement of [`hint`](Self::hint).
    pub fn plan(&self) -> Plan {
        let dock = self.dock().iter().flatten().count();
        let pieces = self.pieces_left().map_or(dock, |left| left as usize);
        if self.goal().is_some() || self.combo().is_some() {
            let plan = self.search(pieces);
            if self.goal().is_some() || plan.placements.len() == dock {
                return plan;
            }
        }
        Plan {
            placements: Vec::from_iter(self.hint()),
            wins: false,
        }
    }

    /// How many pieces the search takes to win a level from its start, which must be within par.
    pub fn prove(&self) -> Result<usize, Unproven> {
        let Plan { placements, wins } = self.plan();
        match self.par() {
            Some(par) if wins && placements.len() > par as usize => {
                Err(Unproven::OverPar(placements.len()))
            }
            Some(_) if wins => Ok(placements.len()),
            _ => Err(Unproven::NoWin),
        }
    }

    fn search(&self, pieces: usize) -> Plan {
        let work = self.shape().slots().len() as usize * pieces.max(1);
        let width = (EFFORT / work).clamp(1, WIDEST);
        let mut kept = vec![(self.prospect(), Vec::new())];
        while !kept[0].0.tally.is_won() {
            let next = self.best_after(&kept, width);
            if next.is_empty() {
                break;
            }
            kept = next;
        }
        let (end, placements) = kept.swap_remove(0);
        Plan {
            placements,
            wins: end.tally.is_won(),
        }
    }

    /// The best `width` positions that are one piece on from any of `paths`: wins first.
    fn best_after(&self, paths: &[Path], width: usize) -> Vec<Path> {
        let mut options = Vec::new();
        for (index, (prospect, _)) in paths.iter().enumerate() {
            for placement @ Placement { place, at } in prospect.placements() {
                let next = prospect.after(placement, self.run());
                options.push((!next.tally.is_won(), next.cost(), index, place, at));
            }
        }
        options.sort_unstable();
        let mut best: Vec<Path> = Vec::new();
        for (.., index, place, at) in options {
            let ((prospect, before), placement) = (&paths[index], Placement { place, at });
            let next = prospect.after(placement, self.run());
            // Several orders of the same placements lead to one position.
            if best.iter().rev().all(|(other, _)| *other != next) {
                best.push((next, [before.as_slice(), &[placement]].concat()));
            }
            if best.len() == width {
                break;
            }
        }
        best
    }
}

/// A position, and the placements that reach it.
type Path = (Prospect, Vec<Placement>);
