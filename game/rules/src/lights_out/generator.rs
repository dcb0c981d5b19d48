//! Makes level N, the same on every platform.
//!
//! A board is a dark one scrambled by random presses, so the same presses solve it. Their number
//! says little about the *shortest* solution, though: on 5x5, one scramble in 25,000 needs 15
//! presses. So rather than start again after each miss, the search changes one press at a time
//! and keeps every change that takes the board no further from the wanted par.

use std::ops::RangeInclusive;

use super::{Board, Difficulty, Shape, States, solver::Solver, tally::Tally};
use crate::{Cell, random::Random};

/// A board to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Solvable, and never dark already.
    pub board: Board,
    /// The length of its shortest solution.
    pub par: u32,
}

/// Sets the scramble apart from the draw of a par, which has the same seed.
const SCRAMBLE_PURPOSE: u32 = 0;

/// The search gives up after this many changes, which happens when the par is out of reach.
const MAX_CHANGES: u64 = 10_000;

/// It gives up sooner on a shape that is slow to solve, after this many of the solver's trials.
const MAX_TRIALS: u64 = 1_000_000;

/// Makes `level`, counted from 1. Its par is [`Difficulty::par`], or the nearest that a bounded
/// search finds on this shape.
pub fn generate(shape: &Shape, difficulty: &Difficulty, level: u32) -> Level {
    let random = Random::new(SCRAMBLE_PURPOSE, level);
    generate_with_par(shape, difficulty.par(level), difficulty.presses(), random)
}

/// A board of about `par`, scrambled by a number of presses from `lengths`, which excludes zero.
pub(crate) fn generate_with_par(
    shape: &Shape,
    par: u32,
    lengths: RangeInclusive<u32>,
    random: Random,
) -> Level {
    let solver = Solver::new(shape);
    let scramble = find_scramble(shape, &solver, par, lengths, random);
    let mut solution = solver.shorten(scramble.net_presses);
    if solution == Tally::ZERO {
        // Ten presses of a lone button, say, always cancel. One more lights something.
        solution = Tally::only(scramble.presses[0]);
    }
    let lit = solution.repeated().fold(Tally::ZERO, |lit, button| {
        lit.plus(shape.toggled_by(button), shape.wiring().states)
    });
    Level {
        board: Board::with_lights(shape, shape.cells().map(|cell| (cell, lit.get(cell)))),
        par: solution.sum(),
    }
}

fn find_scramble(
    shape: &Shape,
    solver: &Solver,
    par: u32,
    lengths: RangeInclusive<u32>,
    mut random: Random,
) -> Scramble {
    let buttons: Vec<Cell> = shape.buttons().cells().collect();
    let states = shape.wiring().states;
    let highest_par = (shape.buttons().len() * u32::from(states.count() - 1)).min(*lengths.end());
    let wanted_par = par.min(highest_par);
    let miss = |scramble: &Scramble| match solver.shorten(scramble.net_presses).sum() {
        0 => u32::MAX,
        par => par.abs_diff(wanted_par),
    };

    let length = match states {
        States::Two => random.in_range(wanted_par.max(*lengths.start())..=*lengths.end()),
        // Spare presses would have to cancel in threes, which the search seldom finds.
        States::Three => wanted_par,
    };
    let mut best = Scramble::new(length, &buttons, states, &mut random);
    let mut best_miss = miss(&best);
    for _ in 0..MAX_CHANGES.min(MAX_TRIALS / solver.trials()) {
        if best_miss == 0 {
            break;
        }
        let changed = best.changed(&lengths, &buttons, &mut random);
        let changed_miss = miss(&changed);
        // Accepting a tie lets the search walk off a plateau.
        if changed_miss <= best_miss {
            (best, best_miss) = (changed, changed_miss);
        }
    }
    best
}

#[derive(Clone)]
struct Scramble {
    presses: Vec<Cell>,
    /// Without those that cancel.
    net_presses: Tally,
    states: States,
}

impl Scramble {
    fn new(length: u32, buttons: &[Cell], states: States, random: &mut Random) -> Self {
        let mut scramble = Self {
            presses: Vec::new(),
            net_presses: Tally::ZERO,
            states,
        };
        for _ in 0..length {
            scramble.add(random.pick(buttons));
        }
        scramble
    }

    /// A copy with one press added, dropped or redrawn. Redrawing alone would not do: on 5x5 an
    /// odd number of presses always gives an odd par.
    fn changed(
        &self,
        lengths: &RangeInclusive<u32>,
        buttons: &[Cell],
        random: &mut Random,
    ) -> Self {
        let mut copy = self.clone();
        let length = self.presses.len() as u32;
        match random.in_range(0..=2) {
            0 if length < *lengths.end() => copy.add(random.pick(buttons)),
            1 if length > *lengths.start() => copy.remove(random.index(&self.presses)),
            _ => {
                copy.remove(random.index(&self.presses));
                copy.add(random.pick(buttons));
            }
        }
        copy
    }

    fn add(&mut self, button: Cell) {
        self.presses.push(button);
        self.net_presses = self.net_presses.plus(Tally::only(button), self.states);
    }

    fn remove(&mut self, index: usize) {
        let button = self.presses.swap_remove(index);
        self.net_presses = self.net_presses.minus(Tally::only(button), self.states);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Phase, Rules};

    #[test]
    fn a_level_is_a_dark_board_after_ten_to_twenty_presses() {
        let shape = Shape::new((0..25).map(|index| Cell::new(index / 5, index % 5))).unwrap();
        let (solver, difficulty) = (Solver::new(&shape), Difficulty::default());
        for level in 1..=300 {
            let (par, random) = (difficulty.par(level), Random::new(SCRAMBLE_PURPOSE, level));
            let presses = find_scramble(&shape, &solver, par, difficulty.presses(), random).presses;
            assert!((10..=20).contains(&presses.len()), "level {level}");
            let press = |board: Board, cell| board.play(cell).unwrap().0;
            let start = generate(&shape, &difficulty, level).board;
            assert_eq!(presses.iter().fold(start, press).phase(), Phase::Won);
        }
    }
}
