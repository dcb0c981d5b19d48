//! The one search behind every hint, dead end and test.
//!
//! It maps all that can be reached from a level's start, then measures each position's distance
//! from a win. It works in slices, so that no frame waits for it; afterwards any question about
//! the player's position is a look-up.

use super::{Move, Position, map::Map};
use crate::Rules;

/// What the search knows about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The search has not finished.
    Pending,
    /// The fewest moves that win.
    Solvable(u32),
    /// No moves win.
    DeadEnd,
    /// The level is too large: it has more than [`MAX_STATES`](super::MAX_STATES) positions, or
    /// fewer with very many moves or parts.
    Unknown,
}

/// A search of one level.
#[derive(Clone, Debug)]
pub struct Search {
    /// One for each group of parts that is solved on its own.
    maps: Vec<Map>,
}

impl Search {
    /// A search that has yet to [`advance`](Self::advance).
    pub fn new(start: &Position) -> Self {
        let groups = start.layout().mechanic.groups(start).into_iter();
        Self {
            maps: groups.map(|parts| Map::new(start, parts)).collect(),
        }
    }

    /// A search that has run to its end.
    pub fn completed(start: &Position) -> Self {
        let mut search = Self::new(start);
        while !search.is_finished() {
            search.advance(usize::MAX);
        }
        search
    }

    /// Tries about `moves` more moves.
    pub fn advance(&mut self, moves: usize) {
        if let Some(map) = self.maps.iter_mut().find(|map| !map.is_finished()) {
            map.advance(moves);
        }
    }

    /// Whether there is no more to do.
    pub fn is_finished(&self) -> bool {
        self.maps.iter().all(Map::is_finished)
    }

    /// How many positions each group of parts can reach, wins included.
    pub fn states(&self) -> Vec<usize> {
        self.maps.iter().map(Map::states).collect()
    }

    /// How many of those lead to no known win.
    pub fn dead_ends(&self) -> usize {
        self.maps.iter().map(Map::dead_ends).sum()
    }

    /// What is known about a position that was reached from the start.
    pub fn verdict(&self, position: &Position) -> Verdict {
        if !self.is_finished() {
            Verdict::Pending
        } else if self.maps.iter().any(Map::is_too_large) {
            Verdict::Unknown
        } else {
            let distances = self.maps.iter().map(|map| map.distance(position));
            (distances.sum::<Option<u32>>()).map_or(Verdict::DeadEnd, Verdict::Solvable)
        }
    }

    /// The first move of a shortest win from `position`.
    pub fn next_move(&self, position: &Position) -> Option<Move> {
        let Verdict::Solvable(distance @ 1..) = self.verdict(position) else {
            return None;
        };
        position.moves().into_iter().find(|mv| {
            (position.play(mv))
                .is_ok_and(|(next, _)| self.verdict(&next) == Verdict::Solvable(distance - 1))
        })
    }
}
