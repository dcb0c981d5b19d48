//! A grid, its words, and which of them are found.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Language, Span,
    letters::{BLANK, Letters},
    stored::StoredBoard,
};
use crate::{Cell, Phase, Rules};

/// A listed word and its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hidden {
    /// As the list shows it.
    pub spelling: String,
    /// As the grid spells it.
    pub tiles: String,
    /// What the list can show in its place.
    pub clue: Option<String>,
    /// From its first letter to its last.
    pub span: Span,
}

/// Why a selection finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The selection is not a listed word.
    #[error("that is not a word of the list")]
    NotListed,
    /// The word with this index is found already.
    #[error("that word is already found")]
    AlreadyFound(usize),
}

/// One position of a game. Positions share their grid, so a clone is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredBoard", into = "StoredBoard")]
pub struct Board {
    puzzle: Arc<Puzzle>,
    /// For each word.
    found: Vec<bool>,
}

/// What no move changes.
#[derive(Debug, PartialEq, Eq)]
struct Puzzle {
    language: Language,
    letters: Letters,
    words: Vec<Hidden>,
}

impl Board {
    pub(super) fn new(
        language: Language,
        letters: Letters,
        mut words: Vec<Hidden>,
        found: &[Span],
    ) -> Self {
        words.sort_by_cached_key(|word| language.sort_key(&word.tiles));
        Self {
            found: words
                .iter()
                .map(|word| found.contains(&word.span))
                .collect(),
            puzzle: Arc::new(Puzzle {
                language,
                letters,
                words,
            }),
        }
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> u8 {
        self.puzzle.letters.side()
    }

    /// The language of the words and the filler.
    pub fn language(&self) -> Language {
        self.puzzle.language
    }

    /// The capital on a tile, or a space for a cell off the grid.
    pub fn letter(&self, cell: Cell) -> char {
        let letters = &self.puzzle.letters;
        if letters.has(cell) {
            letters[cell]
        } else {
            BLANK
        }
    }

    /// The words to find, in the language's alphabetical order. There is at least one.
    pub fn words(&self) -> &[Hidden] {
        &self.puzzle.words
    }

    /// Whether the word with this index in [`words`](Self::words) is found.
    pub fn is_found(&self, index: usize) -> bool {
        self.found.get(index) == Some(&true)
    }

    /// How many words are found.
    pub fn found_count(&self) -> usize {
        self.found.iter().filter(|&&is_found| is_found).count()
    }

    /// The index of the first word still to find, so finding other words does not change it.
    pub fn hint(&self) -> Option<usize> {
        self.found.iter().position(|is_found| !is_found)
    }

    /// The selection for a drag from `from` to `point`: the nearest of the eight directions and
    /// the nearest length, cut short at the grid's edge.
    ///
    /// `point` is `[row, col]`, with the centres of tiles on whole numbers. Any value is safe.
    pub fn snap(&self, from: Cell, point: [f32; 2]) -> Span {
        Span::snapped(from, point, self.side())
    }
}

impl Rules for Board {
    /// A selection, from either end of a word.
    type Move = Span;
    /// The index of the word found.
    type Event = usize;
    type Refusal = Refusal;

    fn play(&self, span: &Span) -> Result<(Self, usize), Refusal> {
        let index = self
            .words()
            .iter()
            .position(|word| word.span.matches(*span));
        let index = index.ok_or(Refusal::NotListed)?;
        if self.is_found(index) {
            return Err(Refusal::AlreadyFound(index));
        }
        let mut next = self.clone();
        next.found[index] = true;
        Ok((next, index))
    }

    fn phase(&self) -> Phase {
        match self.hint() {
            Some(_) => Phase::Playing,
            None => Phase::Won,
        }
    }
}
