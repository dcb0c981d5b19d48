//! A board as saves hold it. `docs/saves.md` describes this form, which must stay readable.

use serde::{Deserialize, Serialize};

use super::{Board, Hidden, Language, MAX_SIDE, MIN_TILES, Span, Style, is_tile, letters::Letters};
use crate::Cell;

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBoard {
    language: Language,
    rows: Vec<String>,
    words: Vec<StoredWord>,
    #[serde(default, skip_serializing_if = "Style::is_plain")]
    style: Style,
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
    #[error("{0:?} cannot be on a tile")]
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
            style: board.style(),
        }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = BadBoard;

    fn try_from(stored: StoredBoard) -> Result<Self, BadBoard> {
        let letters = read_rows(&stored.rows)?;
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
            if words.iter().any(|other| other.span.matches(span)) {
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
        let is_in_word = |place: &Span| words.iter().any(|word| word.span.contains(*place));
        let is_repeated = |word: &&Hidden| !letters.places_of(&word.tiles).iter().all(is_in_word);
        if let Some(word) = words.iter().find(is_repeated) {
            return Err(BadBoard::Repeated(word.spelling.clone()));
        }
        Ok(Self::new(stored.language, letters, words, &found).styled(stored.style))
    }
}

fn read_rows(rows: &[String]) -> Result<Letters, BadBoard> {
    if rows.len() > MAX_SIDE.into() {
        return Err(BadBoard::TooLarge);
    }
    if rows.iter().any(|row| row.chars().count() != rows.len()) {
        return Err(BadBoard::NotSquare);
    }
    let mut letters = Letters::blank(rows.len() as u8);
    for (cell, tile) in letters.cells().zip(rows.iter().flat_map(|row| row.chars())) {
        if !is_tile(tile) {
            return Err(BadBoard::UnknownTile(tile));
        }
        letters[cell] = tile;
    }
    Ok(letters)
}
