//! Boards as text, such as `x.#/..x`. Saves use this form, so it must never change.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, MAX_SIDE, Shape, ShapeError};
use crate::Cell;

const LIT: char = 'x';
const DARK: char = '.';
const HOLE: char = '#';
const NEXT_ROW: char = '/';

/// Why some text is not a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseBoardError {
    /// A character is outside the alphabet.
    #[error("{0:?} is not one of '{LIT}' (lit), '{DARK}' (dark) and '{HOLE}' (no button)")]
    UnknownCharacter(char),
    /// The rows differ in length.
    #[error("every row must have the same length")]
    UnevenRows,
    /// There are too many rows or columns.
    #[error("the board is past the limit of {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
    /// The buttons are not a valid shape.
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let rows: Vec<&str> = text.split(NEXT_ROW).collect();
        let width = rows[0].chars().count();
        if rows.len().max(width) > usize::from(MAX_SIDE) {
            return Err(ParseBoardError::TooLarge);
        }
        if rows.iter().any(|row| row.chars().count() != width) {
            return Err(ParseBoardError::UnevenRows);
        }

        let (mut buttons, mut lit) = (Vec::new(), Vec::new());
        for (row, characters) in (0..).zip(rows) {
            for (col, character) in (0..).zip(characters.chars()) {
                let cell = Cell::new(row, col);
                match character {
                    HOLE => continue,
                    DARK => {}
                    LIT => lit.push(cell),
                    other => return Err(ParseBoardError::UnknownCharacter(other)),
                }
                buttons.push(cell);
            }
        }
        Ok(Self::new(&Shape::new(buttons)?, lit))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let buttons = self.shape().buttons();
        let last_row = buttons.cells().map(|cell| cell.row).max().unwrap_or(0);
        let last_col = buttons.cells().map(|cell| cell.col).max().unwrap_or(0);
        for row in 0..=last_row {
            if row > 0 {
                out.write_char(NEXT_ROW)?;
            }
            for cell in (0..=last_col).map(|col| Cell::new(row, col)) {
                out.write_char(match (buttons.contains(cell), self.is_lit(cell)) {
                    (false, _) => HOLE,
                    (true, false) => DARK,
                    (true, true) => LIT,
                })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Board({self})")
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}
