//! Pieces, and their text such as `##./.##`. Saves use that text, so it must never change.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::{MAX_PIECE_SIDE, cell_set::bits};
use crate::Cell;

const SOLID: char = '#';
const BLANK: char = '.';
const NEXT_ROW: char = '/';

/// One or more cells in a fixed orientation, within [`MAX_PIECE_SIDE`]. They need not touch.
///
/// As text a piece is its rows joined by `/`, with `#` for a cell and `.` for none. Parsing
/// ignores spaces and blank margins, and takes a line break for a `/`.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Piece {
    /// Bit `col` of element `row`. The top row and the left column each hold a cell.
    masks: [u8; MAX_PIECE_SIDE as usize],
    rows: u8,
    cols: u8,
}

/// A piece as it is dealt. Part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    /// Its cells.
    pub piece: Piece,
    /// An index into the scene's palette. No rule depends on it.
    pub color: u8,
}

/// Why some text is not a [`Piece`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePieceError {
    /// A character is outside the alphabet.
    #[error("{0:?} is not one of '{SOLID}' (a cell), '{BLANK}' (none) and '{NEXT_ROW}' (next row)")]
    UnknownCharacter(char),
    /// There are no cells.
    #[error("a piece needs at least one '{SOLID}', as in ##./.##")]
    Empty,
    /// The rows differ in length.
    #[error("every row must have the same length; fill short ones with '{BLANK}'")]
    UnevenRows,
    /// The cells spread too far.
    #[error("the piece is past the limit of {MAX_PIECE_SIDE}x{MAX_PIECE_SIDE}")]
    TooLarge,
}

impl Piece {
    /// The cells in reading order, counted from the top left of the piece's box.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let rows = (0..).zip(self.masks);
        rows.flat_map(|(row, cols)| bits(cols.into()).map(move |col| Cell::new(row, col)))
    }

    /// The height of the piece's box.
    pub fn rows(&self) -> u8 {
        self.rows
    }

    /// The width of the piece's box.
    pub fn cols(&self) -> u8 {
        self.cols
    }

    /// How many cells it has.
    pub(super) fn size(&self) -> u32 {
        self.masks.iter().map(|mask| mask.count_ones()).sum()
    }

    /// One integer per row, in which bit `col` stands for a cell.
    pub(super) fn masks(&self) -> &[u8] {
        &self.masks[..self.rows.into()]
    }

    /// The distinct rotations and mirror images, this one first.
    pub(super) fn orientations(self) -> Vec<Self> {
        let mut distinct = Vec::new();
        let mut piece = self;
        // Two reflections make a quarter turn, so alternating them visits all eight.
        for reflect in [Self::transposed, Self::mirrored].repeat(4) {
            if !distinct.contains(&piece) {
                distinct.push(piece);
            }
            piece = reflect(piece);
        }
        distinct
    }

    fn transposed(self) -> Self {
        Self::from_cells(self.cells().map(|cell| Cell::new(cell.col, cell.row)))
    }

    fn mirrored(self) -> Self {
        let mirror = |cell: Cell| Cell::new(cell.row, self.cols - 1 - cell.col);
        Self::from_cells(self.cells().map(mirror))
    }

    /// The cells must be within the limit and leave no margin.
    fn from_cells(cells: impl Iterator<Item = Cell>) -> Self {
        let mut piece = Self {
            masks: Default::default(),
            rows: 0,
            cols: 0,
        };
        for Cell { row, col } in cells {
            piece.masks[usize::from(row)] |= 1 << col;
            piece.rows = piece.rows.max(row + 1);
            piece.cols = piece.cols.max(col + 1);
        }
        piece
    }
}

impl FromStr for Piece {
    type Err = ParsePieceError;

    fn from_str(text: &str) -> Result<Self, ParsePieceError> {
        let mut solids = Vec::new();
        let mut widths = Vec::new();
        let lines = text.split([NEXT_ROW, '\n']);
        for line in lines.filter(|line| !line.trim().is_empty()) {
            let mut width = 0;
            for mark in line.chars().filter(|mark| !mark.is_whitespace()) {
                match mark {
                    SOLID => solids.push((widths.len(), width)),
                    BLANK => {}
                    other => return Err(ParsePieceError::UnknownCharacter(other)),
                }
                width += 1;
            }
            widths.push(width);
        }

        let &(top, mut left) = solids.first().ok_or(ParsePieceError::Empty)?;
        left = solids.iter().map(|&(_, col)| col).fold(left, usize::min);
        if widths.iter().any(|&width| width != widths[0]) {
            return Err(ParsePieceError::UnevenRows);
        }
        let trimmed = solids.iter().map(|&(row, col)| (row - top, col - left));
        let is_too_far = |(row, col): (usize, usize)| row.max(col) >= MAX_PIECE_SIDE.into();
        if trimmed.clone().any(is_too_far) {
            return Err(ParsePieceError::TooLarge);
        }
        let cells = trimmed.map(|(row, col)| Cell::new(row as u8, col as u8));
        Ok(Self::from_cells(cells))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, mask) in self.masks().iter().enumerate() {
            if row > 0 {
                out.write_char(NEXT_ROW)?;
            }
            for col in 0..self.cols {
                out.write_char(if mask >> col & 1 == 1 { SOLID } else { BLANK })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Piece({self})")
    }
}

impl TryFrom<String> for Piece {
    type Error = ParsePieceError;

    fn try_from(text: String) -> Result<Self, ParsePieceError> {
        text.parse()
    }
}

impl From<Piece> for String {
    fn from(piece: Piece) -> Self {
        piece.to_string()
    }
}
