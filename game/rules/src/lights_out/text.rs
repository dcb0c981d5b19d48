//! Boards as text, such as `x.#/..x`. Saves use this form, so it must never change.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Board, MAX_SIDE, Pattern, Shape, ShapeError, States, Wiring};
use crate::Cell;

const LIT: char = 'x';
const DOUBLE: char = '2';
const DARK: char = '.';
const HOLE: char = '#';
const NEXT_ROW: char = '/';
const THREE: &str = "three";
const WRAP: &str = "wrap";

/// Why some text is not a [`Board`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseBoardError {
    /// A character is outside the alphabet.
    #[error("{0:?} is not one of '{LIT}' (lit), '{DARK}' (dark) and '{HOLE}' (no button)")]
    UnknownCharacter(char),
    /// What follows the rows is not understood.
    #[error("{0:?} is not \"{THREE}\", \"{WRAP}\" or a pattern for each button")]
    UnknownRule(String),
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

fn symbol(pattern: Pattern) -> char {
    match pattern {
        Pattern::Plus => '+',
        Pattern::Cross => 'x',
        Pattern::Row => '-',
        Pattern::Column => '|',
        Pattern::Star => '*',
    }
}

/// The character of each cell that is not a hole.
fn read_rows(text: &str) -> Result<Vec<(Cell, char)>, ParseBoardError> {
    let rows: Vec<&str> = text.split(NEXT_ROW).collect();
    let width = rows[0].chars().count();
    if rows.len().max(width) > usize::from(MAX_SIDE) {
        return Err(ParseBoardError::TooLarge);
    }
    if rows.iter().any(|row| row.chars().count() != width) {
        return Err(ParseBoardError::UnevenRows);
    }
    let cells = (0..).zip(rows).flat_map(|(row, characters)| {
        (0..)
            .map(move |col| Cell::new(row, col))
            .zip(characters.chars())
    });
    Ok(cells.filter(|&(_, character)| character != HOLE).collect())
}

fn read_patterns(text: &str, shape: &Shape) -> Option<Vec<(Cell, Pattern)>> {
    let symbols = read_rows(text).ok()?;
    let fits = symbols.iter().map(|&(cell, _)| cell).eq(shape.cells());
    let patterns = fits
        .then_some(symbols)?
        .into_iter()
        .map(|(cell, character)| {
            let mut all = Pattern::ALL.into_iter();
            Some((cell, all.find(|&pattern| symbol(pattern) == character)?))
        });
    patterns.collect()
}

fn write_rows(out: &mut impl Write, shape: &Shape, button: impl Fn(Cell) -> char) -> fmt::Result {
    for row in 0..=shape.last().row {
        if row > 0 {
            out.write_char(NEXT_ROW)?;
        }
        for cell in (0..=shape.last().col).map(|col| Cell::new(row, col)) {
            let is_button = shape.buttons().contains(cell);
            out.write_char(if is_button { button(cell) } else { HOLE })?;
        }
    }
    Ok(())
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let mut words = text.split(' ');
        let buttons = read_rows(words.next().unwrap_or_default())?;
        let shape = Shape::new(buttons.iter().map(|&(cell, _)| cell))?;
        let mut wiring = Wiring::default();
        for word in words {
            match word {
                THREE => wiring.states = States::Three,
                WRAP => wiring.wraps = true,
                _ => {
                    let unknown = || ParseBoardError::UnknownRule(word.into());
                    wiring.patterns = read_patterns(word, &shape).ok_or_else(unknown)?;
                }
            }
        }
        let lights = buttons
            .into_iter()
            .map(|(cell, character)| match character {
                DARK => Ok((cell, 0)),
                LIT => Ok((cell, 1)),
                DOUBLE if wiring.states == States::Three => Ok((cell, 2)),
                other => Err(ParseBoardError::UnknownCharacter(other)),
            });
        let lights: Vec<_> = lights.collect::<Result<_, _>>()?;
        Ok(Self::with_lights(&shape.wired(wiring)?, lights))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (shape, wiring) = (self.shape(), self.shape().wiring());
        write_rows(out, shape, |cell| {
            [DARK, LIT, DOUBLE][usize::from(self.light(cell))]
        })?;
        if wiring.states == States::Three {
            write!(out, " {THREE}")?;
        }
        if wiring.wraps {
            write!(out, " {WRAP}")?;
        }
        if !wiring.patterns.is_empty() {
            out.write_char(' ')?;
            write_rows(out, shape, |cell| symbol(wiring.pattern(cell)))?;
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
