//! A start and its pieces, as designers write them. `docs/fill-the-gap.md` has the alphabet.

use super::{
    Block, Board, DOCK_PLACES, Goal, MAX_SIDE, ParsePieceError, Shape, ShapeError, board::DealId,
    cell_set::CellSet, tally::Tally,
};
use crate::Cell;

/// The colour of a block that holds a gem: the first after those of the standard pieces.
const GEM_COLOR: u8 = 6;

/// What is wrong with a painted start or its pieces.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PaintError {
    /// A character is outside the alphabet.
    #[error("{0:?} is not a colour's digit, . (empty), * (gem), o or O (ice) or - (no slot)")]
    UnknownCell(char),
    /// The rows differ in length.
    #[error("every row must have the same length")]
    UnevenRows,
    /// There are too many rows or columns.
    #[error("the board is past the limit of {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
    /// The cells are not the scene's.
    #[error("its rows must have one cell for each slot of the board")]
    OtherSlots,
    /// A piece has no colour, or several.
    #[error("draw the piece {0:?} with the digit of one colour, as in 222/.2.")]
    NoColor(String),
    /// A piece has no shape that can be dealt.
    #[error("the piece {0:?}: {1}")]
    Piece(String, ParsePieceError),
    /// A slot has ice as well as a block, or too much of it.
    #[error("row {}, column {}: ice needs an empty slot, and has at most 2 layers", .0.row + 1, .0.col + 1)]
    Ice(Cell),
    /// A lesson is not one deal with no goal.
    #[error("a lesson needs exactly {DOCK_PLACES} pieces, and can have no gems or ice")]
    NoLesson,
}

/// What one slot starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paint {
    /// The colour of its block.
    pub block: Option<u8>,
    /// A gem brings a block of its own colour.
    pub gem: bool,
    /// Layers.
    pub ice: u8,
}

impl Paint {
    /// The colour of the block that it starts with.
    pub fn color(self) -> Option<u8> {
        self.gem.then_some(GEM_COLOR).or(self.block)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Painting {
    rows: u8,
    width: usize,
    slots: CellSet,
    pub(super) blocks: Vec<(Cell, u8)>,
    pub(super) goal: Goal,
}

impl Painting {
    pub(super) fn add_row(&mut self, marks: &str) -> Result<(), PaintError> {
        let (row, width) = (self.rows, marks.chars().count());
        if row == MAX_SIDE || width > MAX_SIDE.into() {
            return Err(PaintError::TooLarge);
        } else if row > 0 && width != self.width {
            return Err(PaintError::UnevenRows);
        }
        for (col, mark) in (0..).zip(marks.chars()) {
            let mut paint = Paint::default();
            match mark {
                '-' => continue,
                '.' => {}
                '0'..='9' => paint.block = Some(mark as u8 - b'0'),
                '*' => paint.gem = true,
                'o' => paint.ice = 1,
                'O' => paint.ice = 2,
                other => return Err(PaintError::UnknownCell(other)),
            }
            self.add(Cell::new(row, col), paint)?;
        }
        (self.rows, self.width) = (row + 1, width);
        Ok(())
    }

    pub(super) fn add(&mut self, cell: Cell, paint: Paint) -> Result<(), PaintError> {
        if cell.row.max(cell.col) >= MAX_SIDE {
            return Err(PaintError::TooLarge);
        } else if paint.ice > 2 || (paint.ice > 0 && paint.color().is_some()) {
            return Err(PaintError::Ice(cell));
        }
        self.slots.insert(cell);
        self.blocks.extend(paint.color().map(|color| (cell, color)));
        let Goal {
            gems, ice, thick, ..
        } = &mut self.goal;
        for (cells, has) in [
            (gems, paint.gem),
            (ice, paint.ice > 0),
            (thick, paint.ice > 1),
        ] {
            if has {
                cells.insert(cell);
            }
        }
        Ok(())
    }

    pub(super) fn shape(&self) -> Result<Shape, ShapeError> {
        Shape::new(self.slots.cells())
    }

    pub(super) fn check_slots(&self, shape: &Shape) -> Result<(), PaintError> {
        let fits = self.slots == shape.slots();
        fits.then_some(()).ok_or(PaintError::OtherSlots)
    }
}

impl Block {
    /// As a pack writes it. Only the first ten colours have a digit, so the rest repeat them.
    pub fn drawn(self) -> String {
        (self.piece.to_string()).replace('#', &(self.color % 10).to_string())
    }
}

/// Pieces with spaces between them, each drawn with the digit of its colour.
pub(super) fn blocks(text: &str) -> Result<Vec<Block>, PaintError> {
    let block = |word: &str| {
        let mut digits = word.bytes().filter(u8::is_ascii_digit);
        let first = digits.next();
        let digit = (first.filter(|first| digits.all(|other| other == *first)))
            .ok_or_else(|| PaintError::NoColor(word.to_owned()))?;
        let piece = word.replace(char::from(digit), "#").parse();
        Ok(Block {
            piece: piece.map_err(|error| PaintError::Piece(word.to_owned(), error))?,
            color: digit - b'0',
        })
    };
    text.split_whitespace().map(block).collect()
}

/// The start of an endless game whose blocks and first deal are set, so that it teaches a rule.
/// Its `rows` are joined by `/`.
pub fn lesson(shape: &Shape, rows: &str, pieces: &str, seed: u32) -> Result<Board, PaintError> {
    let mut painting = Painting::default();
    (rows.split('/')).try_for_each(|row| painting.add_row(row.trim()))?;
    painting.check_slots(shape)?;
    let dock = <[Block; DOCK_PLACES]>::try_from(blocks(pieces)?).ok();
    let dock = (dock.filter(|_| painting.goal == Goal::default())).ok_or(PaintError::NoLesson)?;
    let (deal, tally) = (DealId { seed, number: 0 }, Tally::default());
    Ok(Board::new(
        shape,
        painting.blocks,
        dock.map(Some),
        tally,
        deal,
    ))
}
