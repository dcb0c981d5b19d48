//! The one search behind every hint, dead end and test.
//!
//! It maps all that can be reached from a level's start, then measures each position's distance
//! from a win. It works in slices, so that no frame waits for it; afterwards any question about
//! the player's position is a look-up.

use super::{Move, Position, mechanics::Turn};
use crate::{Phase, Rules};
use std::collections::{HashMap, VecDeque};

/// The search gives up on a level with more positions than this.
pub const MAX_STATES: usize = 400_000;

/// What the search knows about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The search has not finished.
    Pending,
    /// The fewest moves that win.
    Solvable(u32),
    /// No moves win.
    DeadEnd,
    /// The level has more than [`MAX_STATES`] positions.
    Unknown,
}

/// A search of one level.
#[derive(Clone, Debug)]
pub struct Search {
    /// One for each group of parts that is solved on its own.
    maps: Vec<Map>,
}

#[derive(Clone, Debug)]
struct Map {
    parts: Vec<usize>,
    /// Numbers the positions, in the order that they were found.
    states: HashMap<u64, u32>,
    distances: Vec<Option<u32>>,
    /// The moves that lead to each state, as a linked list: its first index in `arrivals`.
    first_arrivals: Vec<u32>,
    /// The state that a move leaves, and the next index in the list.
    arrivals: Vec<(u32, u32)>,
    unexplored: VecDeque<(u32, Position)>,
    /// States with a distance, whose predecessors may have none yet.
    measured: VecDeque<u32>,
}

const END_OF_LIST: u32 = u32::MAX;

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
        self.maps.iter().map(|map| map.states.len()).collect()
    }

    /// How many of those lead to no win.
    pub fn dead_ends(&self) -> usize {
        let distances = self.maps.iter().flat_map(|map| &map.distances);
        distances.filter(|distance| distance.is_none()).count()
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

impl Map {
    fn new(start: &Position, parts: Vec<usize>) -> Self {
        let mut map = Self {
            parts,
            states: HashMap::new(),
            distances: Vec::new(),
            first_arrivals: Vec::new(),
            arrivals: Vec::new(),
            unexplored: VecDeque::new(),
            measured: VecDeque::new(),
        };
        map.visit(&map.isolate(start));
        map
    }

    fn isolate(&self, position: &Position) -> Position {
        let mut isolated = position.clone();
        for (part, piece) in isolated.pieces.iter_mut().enumerate() {
            piece.gone |= !self.parts.contains(&part);
        }
        isolated
    }

    fn distance(&self, position: &Position) -> Option<u32> {
        self.distances[*self.states.get(&self.isolate(position).key())? as usize]
    }

    fn is_too_large(&self) -> bool {
        self.states.len() > MAX_STATES
    }

    fn is_finished(&self) -> bool {
        self.is_too_large() || (self.unexplored.is_empty() && self.measured.is_empty())
    }

    fn advance(&mut self, moves: usize) {
        let mut spent = 0;
        while spent < moves && !self.is_finished() {
            if let Some((state, position)) = self.unexplored.pop_front() {
                spent += 1 + self.explore(state, &position);
            } else if let Some(state) = self.measured.pop_front() {
                // Following a move back costs far less than trying one.
                spent += 1 + self.measure_back_from(state) / 8;
            }
        }
        if self.is_finished() {
            (self.arrivals, self.first_arrivals, self.unexplored) = Default::default();
        }
    }

    /// The number of `position`, which is queued if it is new.
    fn visit(&mut self, position: &Position) -> u32 {
        let fresh = self.states.len() as u32;
        let state = *self.states.entry(position.key()).or_insert(fresh);
        if state == fresh {
            let won = position.phase() == Phase::Won;
            self.distances.push(won.then_some(0));
            self.first_arrivals.push(END_OF_LIST);
            if won {
                self.measured.push_back(state);
            } else {
                self.unexplored.push_back((state, position.clone()));
            }
        }
        state
    }

    /// Returns how many moves it tried.
    fn explore(&mut self, state: u32, position: &Position) -> usize {
        let moves = position.moves();
        let mut turn = Turn::silent(position.clone());
        for mv in &moves {
            turn.pieces.copy_from_slice(&position.pieces);
            if turn.apply(*mv) {
                let next = self.visit(&turn) as usize;
                let newest = self.arrivals.len() as u32;
                let older = std::mem::replace(&mut self.first_arrivals[next], newest);
                self.arrivals.push((state, older));
            }
        }
        moves.len()
    }

    /// Returns how many moves it followed.
    fn measure_back_from(&mut self, state: u32) -> usize {
        let further = self.distances[state as usize].map(|distance| distance + 1);
        let (mut arrival, mut followed) = (self.first_arrivals[state as usize], 0);
        while let Some(&(before, next)) = self.arrivals.get(arrival as usize) {
            if self.distances[before as usize].is_none() {
                self.distances[before as usize] = further;
                self.measured.push_back(before);
            }
            (arrival, followed) = (next, followed + 1);
        }
        followed
    }
}
