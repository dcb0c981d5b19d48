//! A position, and what a placement does to it.

use serde::{Deserialize, Serialize};

use super::{
    Block, DOCK_PLACES, Move, Placed, Placement, Preview, Refusal, Shape,
    cell_set::{CellSet, SIDE},
    ground::Ground,
    hint,
    stored::StoredBoard,
};
use crate::{Cell, Phase, Rules};

/// The slots and what fills them, the dock and the score. Cloning allocates nothing.
///
/// A game begins with [`Dealer::start`](super::Dealer::start).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard", into = "StoredBoard")]
pub struct Board {
    shape: Shape,
    /// Always within the shape.
    filled: CellSet,
    /// Zero wherever nothing is filled, so that boards that look alike are equal.
    colors: [[u8; SIDE]; SIDE],
    /// Never all empty.
    dock: [Option<Block>; DOCK_PLACES],
    score: u32,
    deal: DealId,
}

/// All that a draw depends on, besides the piece set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        self.score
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

    /// Whether `other` has the same slots and the same ones filled, in whatever colours.
    pub fn same_ground(&self, other: &Self) -> bool {
        self.shape == other.shape && self.filled == other.filled
    }

    /// Painted cells outside the shape are ignored. The dock must hold a block.
    pub(super) fn new(
        shape: &Shape,
        painted: impl IntoIterator<Item = (Cell, u8)>,
        dock: [Option<Block>; DOCK_PLACES],
        score: u32,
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
            score,
            deal,
        }
    }

    pub(super) fn ground(&self) -> Ground {
        Ground::new(&self.shape, self.filled)
    }

    pub(super) fn deal_id(&self) -> DealId {
        self.deal
    }

    pub(super) fn is_on_last_block(&self) -> bool {
        self.dock.iter().flatten().count() == 1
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
        if mv.deal().is_some() != self.is_on_last_block() {
            return Err(Refusal::WrongDeal);
        }
        let Preview { cells, rows, cols } = self.preview_of(block, at);
        let points = points(cells.len() as u32, (rows.len() + cols.len()) as u32);

        let covered = self.ground().covered(block.piece, at).filled();
        let kept = self.ground().after(block.piece, at).filled();
        let with_color = |cell| (cell, self.color_at(cell).unwrap_or(block.color));
        let (mut dock, mut deal) = (self.dock, self.deal);
        dock[usize::from(place)] = None;
        if let Some(blocks) = mv.deal() {
            (dock, deal) = (blocks.map(Some), deal.next());
        }

        let score = self.score.saturating_add(points);
        let next = Self::new(&self.shape, kept.cells().map(with_color), dock, score, deal);
        let placed = Placed {
            block,
            cells,
            rows,
            cols,
            cleared: (covered - kept).cells().map(with_color).collect(),
            points,
            dealt: mv.deal().is_some(),
        };
        Ok((next, placed))
    }

    fn phase(&self) -> Phase {
        if (0..DOCK_PLACES as u8).any(|place| self.can_place(place)) {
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

/// One for each cell, then 10 for the first line, 20 more for the second, and so on.
fn points(cells: u32, lines: u32) -> u32 {
    cells + (1..=lines).map(|line| 10 * line).sum::<u32>()
}
