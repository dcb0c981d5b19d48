//! A board as saves hold it. `docs/saves.md` describes this form, which must never change.

use serde::{Deserialize, Serialize};

use super::{Board, Hidden, Language, MAX_SIDE, MIN_TILES, Span, letters::Letters};
use crate::Cell;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBoard {
    language: Language,
    rows: Vec<String>,
    words: Vec<StoredWord>,
}

/// The tiles are read from the grid, so a game outlives a change to a language's spelling rule.
#[derive(Serialize, Deserialize)]
struct StoredWord {
    spelling: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clue: Option<String>,
    from: Cell,
    to: Cell,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    found: bool,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum BadBoard {
    #[error("the board is past the limit of {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
    #[error("the grid must be square")]
    NotSquare,
    #[error("{0:?} is not a tile of the board's language")]
    UnknownTile(char),
    #[error("the board has no words")]
    NoWords,
    #[error("{0:?} is not on a line of {MIN_TILES} or more cells of the grid")]
    Misplaced(String),
    #[error("{0:?} is listed twice, or is in the grid twice")]
    Repeated(String),
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let lines = || 0..board.side();
        let row_text = |row| {
            lines()
                .map(|col| board.letter(Cell::new(row, col)))
                .collect()
        };
        let stored = |(index, word): (usize, &Hidden)| StoredWord {
            spelling: word.spelling.clone(),
            clue: word.clue.clone(),
            from: word.span.from,
            to: word.span.to,
            found: board.is_found(index),
        };
        Self {
            language: board.language(),
            rows: lines().map(row_text).collect(),
            words: board.words().iter().enumerate().map(stored).collect(),
        }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = BadBoard;

    fn try_from(stored: StoredBoard) -> Result<Self, BadBoard> {
        let letters = read_rows(&stored.rows, stored.language)?;
        if stored.words.is_empty() {
            return Err(BadBoard::NoWords);
        }
        let (mut words, mut found) = (Vec::<Hidden>::new(), Vec::new());
        for word in stored.words {
            let StoredWord {
                spelling, from, to, ..
            } = word;
            let span = Span { from, to };
            if !letters.has(from) || !letters.has(to) || span.cells().count() < MIN_TILES.into() {
                return Err(BadBoard::Misplaced(spelling));
            }
            let tiles = letters.read(span);
            if letters.count(&tiles) > 1 || words.iter().any(|other| other.span.matches(span)) {
                return Err(BadBoard::Repeated(spelling));
            }
            found.extend(word.found.then_some(span));
            words.push(Hidden {
                spelling,
                tiles,
                clue: word.clue,
                span,
            });
        }
        Ok(Self::new(stored.language, letters, words, &found))
    }
}

fn read_rows(rows: &[String], language: Language) -> Result<Letters, BadBoard> {
    if rows.len() > MAX_SIDE.into() {
        return Err(BadBoard::TooLarge);
    }
    if rows.iter().any(|row| row.chars().count() != rows.len()) {
        return Err(BadBoard::NotSquare);
    }
    let mut letters = Letters::blank(rows.len() as u8);
    for (cell, tile) in letters.cells().zip(rows.iter().flat_map(|row| row.chars())) {
        if !language.has_tile(tile) {
            return Err(BadBoard::UnknownTile(tile));
        }
        letters[cell] = tile;
    }
    Ok(letters)
}
