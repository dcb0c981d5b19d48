//! The positions of one group of parts, and how far each is from a win.

use super::{Move, Piece, Position, mechanics::Turn};
use crate::{Phase, Rules};
use std::{
    collections::{HashMap, VecDeque},
    hash::{BuildHasherDefault, Hasher},
};

/// The search gives up on a level with more positions than this.
pub const MAX_STATES: usize = 400_000;
/// It also gives up after this many moves. Each that it keeps takes 8 bytes.
const MAX_TRIED: usize = 4_000_000;
/// And when the positions that wait have this many pieces, of 8 bytes each.
const MAX_WAITING_PIECES: usize = 4_000_000;

const END_OF_LIST: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub(super) struct Map {
    parts: Vec<usize>,
    /// Numbers the positions by their keys, in the order that they were found.
    states: HashMap<u64, u32, BuildHasherDefault<KeyAsHash>>,
    distances: Vec<Option<u32>>,
    /// The moves that lead to each state, as a linked list: its first index in `arrivals`.
    first_arrivals: Vec<u32>,
    /// The state that a move leaves, and the next index in the list.
    arrivals: Vec<(u32, u32)>,
    waiting: VecDeque<u32>,
    /// The pieces of the states that wait, end to end.
    waiting_pieces: VecDeque<Piece>,
    /// The state that is being explored. A slice can end amid its moves, as there may be thousands.
    state: u32,
    position: Position,
    untried: Vec<Move>,
    /// Where each move is tried.
    turn: Turn,
    tried: usize,
    /// States with a distance, whose predecessors may have none yet.
    measured: VecDeque<u32>,
    too_large: bool,
}

impl Map {
    pub fn new(start: &Position, parts: Vec<usize>) -> Self {
        let position = isolate(start, &parts);
        let mut map = Self {
            parts,
            states: HashMap::default(),
            distances: Vec::new(),
            first_arrivals: Vec::new(),
            arrivals: Vec::new(),
            waiting: VecDeque::new(),
            waiting_pieces: VecDeque::new(),
            state: 0,
            turn: Turn::silent(position.clone()),
            position,
            untried: Vec::new(),
            tried: 0,
            measured: VecDeque::new(),
            too_large: false,
        };
        map.visit();
        map
    }

    pub fn states(&self) -> usize {
        self.states.len()
    }

    pub fn dead_ends(&self) -> usize {
        self.distances
            .iter()
            .filter(|distance| distance.is_none())
            .count()
    }

    pub fn distance(&self, position: &Position) -> Option<u32> {
        self.distances[*self.states.get(&isolate(position, &self.parts).key())? as usize]
    }

    pub fn is_too_large(&self) -> bool {
        self.too_large
    }

    pub fn is_finished(&self) -> bool {
        self.too_large
            || (self.untried.is_empty() && self.waiting.is_empty() && self.measured.is_empty())
    }

    pub fn advance(&mut self, moves: usize) {
        let mut spent = 0;
        while spent < moves && !self.is_finished() {
            spent += 1;
            if let Some(mv) = self.untried.pop() {
                self.try_move(mv);
            } else if let Some(state) = self.waiting.pop_front() {
                self.take_up(state);
            } else if let Some(state) = self.measured.pop_front() {
                // Following a move back costs far less than trying one.
                spent += self.measure_back_from(state) / 8;
            }
        }
        if self.is_finished() {
            (self.arrivals, self.first_arrivals) = Default::default();
            (self.waiting, self.waiting_pieces) = Default::default();
        }
    }

    fn take_up(&mut self, state: u32) {
        let pieces = &mut self.position.pieces;
        let count = pieces.len();
        pieces.clear();
        pieces.extend(self.waiting_pieces.drain(..count));
        self.state = state;
        self.position.list_moves(&mut self.untried);
    }

    fn try_move(&mut self, mv: Move) {
        self.turn.pieces.copy_from_slice(&self.position.pieces);
        if self.turn.apply(mv) {
            let next = self.visit() as usize;
            let newest = self.arrivals.len() as u32;
            let older = std::mem::replace(&mut self.first_arrivals[next], newest);
            self.arrivals.push((self.state, older));
        }
        self.tried += 1;
        self.too_large = self.states.len() > MAX_STATES
            || self.tried > MAX_TRIED
            || self.waiting_pieces.len() > MAX_WAITING_PIECES;
    }

    /// The number of the position in `turn`, which is queued if it is new.
    fn visit(&mut self) -> u32 {
        let fresh = self.states.len() as u32;
        let state = *self.states.entry(self.turn.key()).or_insert(fresh);
        if state == fresh {
            let won = self.turn.phase() == Phase::Won;
            self.distances.push(won.then_some(0));
            self.first_arrivals.push(END_OF_LIST);
            if won {
                self.measured.push_back(state);
            } else {
                self.waiting.push_back(state);
                self.waiting_pieces.extend(&self.turn.pieces);
            }
        }
        state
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

/// `position` with all but `parts` gone.
fn isolate(position: &Position, parts: &[usize]) -> Position {
    let mut isolated = position.clone();
    for (part, piece) in isolated.pieces.iter_mut().enumerate() {
        piece.gone |= !parts.contains(&part);
    }
    isolated
}

/// A position's key is already well mixed.
#[derive(Default)]
struct KeyAsHash(u64);

impl Hasher for KeyAsHash {
    fn write(&mut self, _: &[u8]) {
        unreachable!("a key is one u64");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
