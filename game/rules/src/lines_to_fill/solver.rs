//! Finishes a position within a bounded number of steps.
//!
//! The search draws one line after another, depth first. An early wrong turn can cost it almost
//! any number of steps, so it makes several short attempts rather than one long one, each with
//! another first line or another favourite direction.
//!
//! Hints rely on one property: if [`Effort::Full`] solves a position, it also solves every
//! position on the way to that solution. It holds because an attempt's choices depend only on the
//! position, each attempt has a budget of its own, and there are attempts that leave the lines
//! already finished alone. One of those retraces a part of the first search.

use super::{
    Board, Level,
    cell_set::neighbours,
    checkpoints::{Checkpoints, OWNER},
    free::{Free, Stride},
    pruning::may_be_covered,
};
use crate::Cell;

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solving {
    /// Each line from its start to its end, in the order of [`Level::starts`]. A line that is not
    /// needed is its start alone.
    Solved(Vec<Vec<Cell>>),
    /// No lines can cover every tile.
    Impossible,
    /// The solver ran out of steps. There may be a solution.
    GaveUp,
}

impl Level {
    /// Looks for lines that cover every tile. The work is bounded, and the same on every platform.
    pub fn solve(&self) -> Solving {
        let board = Board::new(self.clone());
        match search(&board, Effort::Deep) {
            Ok(Some(moves)) => {
                let mut lines = board.lines().to_vec();
                for (index, cell) in moves {
                    lines[index].push(cell);
                }
                Solving::Solved(lines)
            }
            Ok(None) => Solving::Impossible,
            Err(OutOfSteps) => Solving::GaveUp,
        }
    }
}

/// How hard to look. Whatever a glance solves, the others solve in the same way.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    /// For the many trials of the generator and of a pull-back.
    Glance,
    /// For the player's position.
    Full,
    /// For a level with nothing drawn.
    Deep,
}

/// Steps for each attempt of a glance: enough to cross the largest board.
const GLANCE_STEPS: u32 = 160;

/// Steps shared between the attempts of the second round.
const FULL_STEPS: u32 = 4_000;
const DEEP_STEPS: u32 = 24_000;

/// The index of a line and the cell that it takes, in the order drawn.
pub(super) type Moves = Vec<(usize, Cell)>;

pub(super) struct OutOfSteps;

/// The moves that finish `board`, or `None` if none can.
pub(super) fn search(board: &Board, effort: Effort) -> Result<Option<Moves>, OutOfSteps> {
    let lines = board.lines().len();
    let turns: &[usize] = match lines {
        1 => &[0, 1, 2, 3],
        2 | 3 => &[0, 2],
        _ => &[0],
    };
    let attempts = || {
        let with_each_first_line = |&turn| (0..lines).map(move |first| (first, turn));
        turns.iter().flat_map(with_each_first_line)
    };
    let round = |steps| {
        let attempt = |(first, turn)| Attempt::new(board, first, lines, turn, steps).run().ok();
        attempts().find_map(attempt).ok_or(OutOfSteps)
    };
    let share = |steps| steps / (lines * turns.len()) as u32;

    let glance = round(GLANCE_STEPS);
    match effort {
        Effort::Glance => glance,
        Effort::Deep => glance.or_else(|_| round(share(DEEP_STEPS))),
        Effort::Full => glance.or_else(|_| round(share(FULL_STEPS))).or_else(|_| {
            // With some lines left alone, a failure proves nothing.
            let fewer_lines = |drawn| {
                attempts().find_map(|(first, turn)| {
                    let attempt = Attempt::new(board, first, drawn, turn, share(FULL_STEPS));
                    attempt.run().ok().flatten()
                })
            };
            (1..lines).find_map(fewer_lines).map(Some).ok_or(OutOfSteps)
        }),
    }
}

struct Attempt<'a> {
    /// The index and head of each line to draw, in order.
    heads: Vec<(usize, Cell)>,
    free: Free,
    checkpoints: &'a Checkpoints,
    /// Quarter turns from "up" to the direction that wins ties.
    turn: usize,
    steps_left: u32,
    moves: Moves,
}

impl<'a> Attempt<'a> {
    /// Draws `drawn` lines, counting round from the one at index `first`.
    fn new(board: &'a Board, first: usize, drawn: usize, turn: usize, steps: u32) -> Self {
        let indices = (first..first + drawn).map(|index| index % board.lines().len());
        Self {
            heads: indices.map(|index| (index, board.head(index))).collect(),
            free: board.free(),
            checkpoints: board.level().checkpoint_order(),
            turn,
            steps_left: steps,
            moves: Vec::new(),
        }
    }

    fn run(mut self) -> Result<Option<Moves>, OutOfSteps> {
        Ok(self.finish_from(0)?.then_some(self.moves))
    }

    /// Whether the lines from `heads[current]` on can cover what is free.
    fn finish_from(&mut self, current: usize) -> Result<bool, OutOfSteps> {
        if self.free.is_empty() || current == self.heads.len() {
            return Ok(self.free.is_empty());
        }
        self.steps_left = self.steps_left.checked_sub(1).ok_or(OutOfSteps)?;
        if !self.may_be_finished(&self.heads[current..]) {
            return Ok(false);
        }

        let ((index, head), drawn) = (self.heads[current], self.moves.len());
        for stride in self.tightest_first(index, head) {
            self.free.take(stride);
            self.heads[current].1 = stride.to;
            self.moves.extend(stride.cells().map(|cell| (index, cell)));
            if self.finish_from(current)? {
                return Ok(true);
            }
            self.moves.truncate(drawn);
            self.heads[current].1 = head;
            self.free.give_back(stride);
        }
        self.finish_from(current + 1)
    }

    fn may_be_finished(&self, moving: &[(usize, Cell)]) -> bool {
        let owner = (moving.iter()).find_map(|&(index, head)| (index == OWNER).then_some(head));
        may_be_covered(self.free, moving.iter().map(|&(_, head)| head).collect())
            && self.checkpoints.may_be_passed(owner, self.free.cells())
    }

    /// The ways on from `head`, beginning with the one most at risk of being cut off.
    fn tightest_first(&self, index: usize, head: Cell) -> impl Iterator<Item = Stride> + use<> {
        let open = (self.free).without_tiles(self.checkpoints.barred(index, self.free.tiles));
        let mut cells = neighbours(head);
        cells.rotate_left(self.turn);
        let ranked = |stride| (self.free.exits(stride), stride);
        let mut ways = cells.map(|next| open.stride(head, next).map(ranked));
        ways.sort_by_key(|way| way.map(|(exits, _)| exits));
        ways.into_iter().flatten().map(|(_, stride)| stride)
    }
}
