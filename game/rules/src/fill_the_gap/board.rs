//! A position, and what a placement does to it.

use serde::{Deserialize, Serialize};

use super::{
    Block, Combo, ComboError, ComboRule, DOCK_PLACES, Goal, Move, Placed, Placement, Preview,
    Refusal, Shape,
    cell_set::{CellSet, SIDE},
    ground::Ground,
    hint,
    prospect::Prospect,
    run::Run,
    stored::StoredBoard,
    tally::Tally,
};
use crate::{Cell, Phase, Rules};

/// The slots and what fills them, the dock and the score. Cloning allocates nothing.
///
/// A game begins with [`Dealer::start`](super::Dealer::start) or
/// [`Level::start`](super::Level::start).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard", into = "StoredBoard")]
pub struct Board {
    shape: Shape,
    /// Always within the shape.
    filled: CellSet,
    /// Zero wherever nothing is filled, so that boards that look alike are equal.
    colors: [[u8; SIDE]; SIDE],
    /// All empty only once a run has ended.
    dock: [Option<Block>; DOCK_PLACES],
    tally: Tally,
    deal: DealId,
    /// There is one exactly when the tally has a goal.
    run: Option<Run>,
}

/// All that a draw depends on, besides the piece set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct DealId {
    pub(super) seed: u32,
    /// How many deals came before this one.
    pub(super) number: u32,
}

impl Board {
    /// The slots.
    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The colour that fills `cell`. `None` for an empty slot, a hole or a cell off the board.
    pub fn color_at(&self, cell: Cell) -> Option<u8> {
        let color = || self.colors[usize::from(cell.row)][usize::from(cell.col)];
        self.filled.contains(cell).then(color)
    }

    /// The blocks yet to be placed. Each keeps its place until it is.
    pub fn dock(&self) -> [Option<Block>; DOCK_PLACES] {
        self.dock
    }

    /// The points so far.
    pub fn score(&self) -> u32 {
        self.tally.score
    }

    /// The same start, with a multiplier to build.
    pub fn with_combo(mut self, rule: ComboRule) -> Result<Self, ComboError> {
        let combo = Some(Combo::new(rule)).filter(|combo| combo.is_sound());
        self.tally.combo = Some(combo.ok_or(ComboError)?);
        Ok(self)
    }

    /// How the combo stands, if the game has one.
    pub fn combo(&self) -> Option<Combo> {
        self.tally.combo
    }

    /// What is left to do, if the game is a level.
    pub fn goal(&self) -> Option<Goal> {
        self.tally.goal
    }

    /// The pieces of a level that have not been placed, in the dock or to come.
    pub fn pieces_left(&self) -> Option<u32> {
        let to_come = self.run()?.onward(self.deal.number.saturating_add(1));
        Some(self.dock.iter().flatten().chain(to_come).count() as u32)
    }

    /// The most pieces with which a level earns three stars.
    pub fn par(&self) -> Option<u32> {
        Some(self.run()?.par)
    }

    /// From 1 to 3, if this is a level that has been won, and with `moves` pieces.
    pub fn stars(&self, moves: u32) -> Option<u8> {
        let run = self.run().filter(|_| self.tally.is_won())?;
        Some(run.stars(moves))
    }

    /// Whether `place` of the dock holds a piece that fits somewhere.
    pub fn can_place(&self, place: u8) -> bool {
        let block = self.block_in(place);
        block.is_some_and(|block| self.ground().fits(block.piece))
    }

    /// What `placement` would cover and clear. `None` if it is not legal.
    pub fn preview(&self, placement: Placement) -> Option<Preview> {
        let block = self.check(placement).ok()?;
        Some(self.preview_of(block, placement.at))
    }

    /// The legal placement nearest to a dragged piece, if there is one within `reach` cells.
    ///
    /// `row` and `col` give the top-left cell of the piece's box, and are whole numbers when it
    /// is exactly over a cell. Ties go to the first in reading order.
    pub fn snap(&self, place: u8, row: f32, col: f32, reach: f32) -> Option<Placement> {
        let distance = |at: Cell| {
            let (down, right) = (f32::from(at.row) - row, f32::from(at.col) - col);
            // Unlike `hypot`, `sqrt` rounds alike on every platform.
            (down * down + right * right).sqrt()
        };
        let spots = self.ground().spots(self.block_in(place)?.piece).cells();
        spots
            .filter(|&at| distance(at) <= reach)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
            .map(|at| Placement { place, at })
    }

    /// A good placement, after which the rest of the dock can be placed if that is true of any.
    /// `None` only if the game is lost.
    pub fn hint(&self) -> Option<Placement> {
        hint::best_placement(self.ground(), self.dock)
    }

    /// Whether `other` has the same rules and slots, and the same ones filled in whatever colours.
    pub fn same_ground(&self, other: &Self) -> bool {
        let rule = |board: &Self| board.combo().map(|combo| combo.rule);
        self.shape == other.shape
            && self.filled == other.filled
            && rule(self) == rule(other)
            && self.run == other.run
    }

    /// Painted cells outside the shape are ignored.
    pub(super) fn new(
        shape: &Shape,
        painted: impl IntoIterator<Item = (Cell, u8)>,
        dock: [Option<Block>; DOCK_PLACES],
        tally: Tally,
        deal: DealId,
    ) -> Self {
        let mut colors = [[0; SIDE]; SIDE];
        let on_slots = painted
            .into_iter()
            .filter(|&(cell, _)| shape.slots().contains(cell));
        let paint = |(cell, color): (Cell, u8)| {
            colors[usize::from(cell.row)][usize::from(cell.col)] = color;
            cell
        };
        Self {
            shape: shape.clone(),
            filled: on_slots.map(paint).collect(),
            colors,
            dock,
            tally,
            deal,
            run: None,
        }
    }

    pub(super) fn with_run(self, run: Option<Run>) -> Self {
        Self { run, ..self }
    }

    pub(super) fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    pub(super) fn prospect(&self) -> Prospect {
        Prospect {
            ground: self.ground(),
            tally: self.tally,
            dock: self.dock,
            deal: self.deal.number,
        }
    }

    pub(super) fn ground(&self) -> Ground {
        Ground::new(&self.shape, self.filled)
    }

    pub(super) fn deal_id(&self) -> DealId {
        self.deal
    }

    /// Whether the next move must bring one.
    pub(super) fn needs_a_deal(&self) -> bool {
        self.run.is_none() && self.dock.iter().flatten().count() == 1
    }

    /// The block that `placement` places, if it is legal.
    pub(super) fn check(&self, Placement { place, at }: Placement) -> Result<Block, Refusal> {
        let block = self.block_in(place).ok_or(Refusal::NoPiece(place))?;
        let has_room = self.ground().spots(block.piece).contains(at);
        has_room.then_some(block).ok_or(Refusal::NoRoom(at))
    }

    fn block_in(&self, place: u8) -> Option<Block> {
        *self.dock.get(usize::from(place))?
    }

    fn preview_of(&self, block: Block, at: Cell) -> Preview {
        let covered = self.ground().covered(block.piece, at);
        let lines = covered.full_lines();
        Preview {
            cells: (covered.filled() - self.filled).cells().collect(),
            rows: lines.rows(),
            cols: lines.cols(),
            boxes: covered.full_boxes().collect(),
        }
    }
}

impl Rules for Board {
    type Move = Move;
    type Event = Placed;
    type Refusal = Refusal;

    fn play(&self, mv: &Move) -> Result<(Self, Placed), Refusal> {
        let placement @ Placement { place, at } = mv.placement();
        let block = self.check(placement)?;
        if mv.deal().is_some() != self.needs_a_deal() {
            return Err(Refusal::WrongDeal);
        }
        let Preview {
            cells,
            rows,
            cols,
            boxes,
        } = self.preview_of(block, at);
        let covered = self.ground().covered(block.piece, at);
        let kept = covered.cleared();
        let cleared = covered.filled() - kept.filled();
        let (tally, points) = self.tally.after(block.piece.size(), &covered, &kept);

        let (mut dock, mut deal) = (self.dock, self.deal);
        dock[usize::from(place)] = None;
        let is_spent = dock.iter().all(Option::is_none);
        if is_spent {
            deal = deal.next();
            let from_run = self.run().map(|run| run.deal(deal.number));
            dock = (mv.deal().map(|blocks| blocks.map(Some)).or(from_run)).unwrap_or(dock);
        }

        let with_color = |cell| (cell, self.color_at(cell).unwrap_or(block.color));
        let painted = kept.filled().cells().map(with_color);
        let next = Self::new(&self.shape, painted, dock, tally, deal).with_run(self.run.clone());
        let goal = self.goal().unwrap_or_default();
        let placed = Placed {
            block,
            cells,
            rows,
            cols,
            boxes,
            cleared: cleared.cells().map(with_color).collect(),
            points,
            multiplier: if cleared.is_empty() {
                1
            } else {
                self.tally.multiplier()
            },
            emptied: kept.filled().is_empty(),
            freed: (goal.gems & cleared).cells().collect(),
            cracked: (goal.ice & cleared).cells().collect(),
            dealt: is_spent && dock.iter().any(Option::is_some),
        };
        Ok((next, placed))
    }

    fn phase(&self) -> Phase {
        if self.tally.is_won() {
            Phase::Won
        } else if (0..DOCK_PLACES as u8).any(|place| self.can_place(place)) {
            Phase::Playing
        } else {
            Phase::Lost
        }
    }
}

impl DealId {
    pub(super) fn next(self) -> Self {
        Self {
            number: self.number.wrapping_add(1),
            ..self
        }
    }
}
