//! The gesture: what a finger's steps do to the line that it holds.
//!
//! The line follows while the finger is on its head. Where the line cannot go, the finger strays
//! and the line waits. It catches up only if there is no doubt about the way. A finger that
//! steps onto a bridge sends the line right across, and is still with it while it stays there.

use super::{
    Board, Stroke,
    board::shared_length,
    cell_set::{distance, neighbours},
    finger::{Finger, Step, gap},
};
use crate::{Cell, Phase, Rules};

/// How far from a start or a head a drag can begin, in cells.
const REACH: f32 = 0.8;

/// A head counts as this much nearer than it is, since taking one loses nothing.
const HEAD_START: f32 = 0.3;

/// One drag of one line, from touch to lift. Points are `[row, col]`, with the centres of cells
/// on whole numbers. Dropping it commits nothing.
#[derive(Clone, Debug)]
pub struct Drag {
    board: Board,
    /// Which of the board's lines is held.
    index: usize,
    /// That line before the touch.
    before: Vec<Cell>,
    /// The length that the line is cut to once the finger leaves the cell that it took hold of.
    cut: Option<usize>,
    finger: Finger,
    /// How many cells the finger has entered since it was last on the head.
    strayed: usize,
}

/// What happened at the head of the held line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The line entered this cell.
    Grew(Cell),
    /// The line left this cell.
    Shrank(Cell),
}

impl Drag {
    /// Takes hold of a line by the nearest start, head or `ring` within 0.8 of a cell, if there is
    /// one. The line is pulled back to there only when the finger moves on, so a tap loses nothing.
    /// A won board has nothing to take.
    pub fn begin(board: &Board, point: [f32; 2], ring: Option<Cell>) -> Option<Self> {
        if board.phase() == Phase::Won {
            return None;
        }
        let lines = board.lines();
        let gap_to = |&(index, length): &(usize, usize)| {
            let is_head = length == lines[index].len();
            gap(point, centre(lines[index][length - 1])) - if is_head { HEAD_START } else { 0.0 }
        };
        let grips = (0..lines.len())
            .flat_map(|index| (1..=lines[index].len()).map(move |length| (index, length)));
        let in_reach = grips.filter(|&(index, length)| {
            let cell = lines[index][length - 1];
            (length == 1 || length == lines[index].len() || Some(cell) == ring)
                && !board.level().is_bridge(cell)
                && gap(point, centre(cell)) <= REACH
        });
        let (index, length) = in_reach.min_by(|a, b| gap_to(a).total_cmp(&gap_to(b)))?;
        Some(Self {
            finger: Finger::new(point, lines[index][length - 1]),
            board: board.clone(),
            index,
            before: lines[index].clone(),
            cut: Some(length),
            strayed: 0,
        })
    }

    /// Moves the pointer straight to `point`. Returns the net changes in order: cells left, head
    /// first, then cells entered. A point that is infinite or NaN is ignored.
    pub fn follow(&mut self, point: [f32; 2]) -> Vec<Change> {
        let old = self.line().to_vec();
        let steps = self.finger.move_to(point, self.board.level());
        if !steps.is_empty() {
            self.cut();
        }
        // A swipe from the head that lands back along the line retracts, whatever it flew over.
        let is_swipe_back = self.strayed == 0
            && (steps.last()).is_some_and(|landing| self.retract_directly_to(landing.to));
        if !is_swipe_back {
            for step in &steps {
                let has_followed = step.to == self.head()
                    || Some(step.to) == self.bridge_just_crossed()
                    || self.retract(step)
                    || self.grow(step);
                self.strayed = if has_followed { 0 } else { self.strayed + 1 };
            }
        }

        let kept = shared_length(&old, self.line());
        let left = old[kept..].iter().rev().copied().map(Change::Shrank);
        let entered = self.line()[kept..].iter().copied().map(Change::Grew);
        left.chain(entered).collect()
    }

    /// Pulls the line back to the cell that was taken hold of, without waiting for a move.
    pub fn cut(&mut self) {
        if let Some(length) = self.cut.take() {
            self.board.shorten(self.index, length);
        }
    }

    /// The cell that was taken hold of, until the finger has left it.
    pub fn touched(&self) -> Option<Cell> {
        Some(self.before[self.cut? - 1])
    }

    /// The line that is held.
    pub fn color(&self) -> u8 {
        self.board.color_of(self.index)
    }

    /// The position if the finger lifted now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The move that leads to [`board`](Self::board), or `None` if the line is as it was.
    pub fn stroke(&self) -> Option<Stroke> {
        let kept = shared_length(&self.before, self.line());
        (self.line() != self.before).then(|| Stroke {
            color: self.color(),
            from: self.line()[kept - 1],
            cells: self.line()[kept..].to_vec(),
        })
    }

    fn line(&self) -> &[Cell] {
        &self.board.lines()[self.index]
    }

    fn head(&self) -> Cell {
        self.board.head(self.index)
    }

    fn bridge_just_crossed(&self) -> Option<Cell> {
        let behind = self.line().iter().rev().nth(1).copied();
        behind.filter(|&cell| self.board.level().is_bridge(cell))
    }

    /// How many cells the line has after `cell`, if it could be pulled back to there.
    fn cells_after(&self, cell: Cell) -> Option<usize> {
        let after = self.line().iter().rev().position(|&other| other == cell);
        after.filter(|_| !self.board.level().is_bridge(cell))
    }

    fn take_back(&mut self, cells: usize) {
        self.board.shorten(self.index, self.line().len() - cells);
    }

    /// Retracts to `cell` if the line from there to the head is as short as can be. That is never
    /// so for an older part of the line that merely lies beside the head.
    fn retract_directly_to(&mut self, cell: Cell) -> bool {
        let cells = distance(cell, self.head());
        let is_direct = cells > 0 && self.cells_after(cell) == Some(cells);
        if is_direct {
            self.take_back(cells);
        }
        is_direct
    }

    fn retract(&mut self, step: &Step) -> bool {
        let Some(cells) = self.cells_after(step.to) else {
            return false;
        };
        let is_meant = match cells {
            1 => self.strayed <= 2,
            2 if self.bridge_just_crossed().is_some() => self.strayed <= 2,
            // Back across a corner, over something that the line could not enter.
            2 => self.strayed == 1,
            // Back across a corner, over a free cell that the line entered by mistake.
            3 => self.strayed == 0 && step.grazed_last,
            _ => false,
        };
        if is_meant {
            self.take_back(cells);
        }
        is_meant
    }

    fn grow(&mut self, step: &Step) -> bool {
        let Some(route) = self.route_to(step.to) else {
            return false;
        };
        let mut cells = route.into_iter();
        cells.all(|cell| cell == self.head() || self.board.grow(self.index, cell).is_ok())
    }

    /// The free cells from the head to `target`, if the finger's path leaves no doubt about them.
    fn route_to(&self, target: Cell) -> Option<Vec<Cell>> {
        let (head, free) = (self.head(), self.board.open_to(self.index));
        let length = distance(head, target);
        let is_straight = head.row == target.row || head.col == target.col;
        let is_corner_cut = length == 2 && self.strayed == 1;
        let ran_alongside = is_straight && self.strayed <= length + 1;
        if !(length == 1 || is_corner_cut || ran_alongside) {
            return None;
        }
        // No corner is cut on a bridge.
        let free = if is_straight {
            free.cells()
        } else {
            free.tiles
        };
        let (mut route, mut last) = (Vec::new(), head);
        for left in (0..length).rev() {
            let is_on_the_way =
                |&cell: &Cell| free.contains(cell) && distance(cell, target) == left;
            last = neighbours(last).into_iter().find(is_on_the_way)?;
            route.push(last);
        }
        Some(route)
    }
}

fn centre(cell: Cell) -> [f32; 2] {
    [cell.row.into(), cell.col.into()]
}
