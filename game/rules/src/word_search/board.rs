//! A grid, its words, and which of them are found.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Language, Prompt, Span, Style,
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

impl Hidden {
    /// How many tiles each part of a phrase has.
    pub fn lengths(&self) -> Vec<usize> {
        let tiles = |part: &str| part.to_uppercase().matches(char::is_alphanumeric).count();
        let parts = self.spelling.split([' ', '-']).map(tiles);
        let parts: Vec<_> = parts.filter(|&length| length > 0).collect();
        // Œ and the like are spelled with more tiles than letters.
        match self.tiles.chars().count() {
            whole if parts.iter().sum::<usize>() == whole => parts,
            whole => vec![whole],
        }
    }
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
    /// The selection spells the word with this index, but only as a part of another.
    #[error("that word has a place of its own")]
    Elsewhere(usize),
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
#[derive(Clone, Debug, PartialEq, Eq)]
struct Puzzle {
    language: Language,
    letters: Letters,
    words: Vec<Hidden>,
    style: Style,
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
                style: Style::default(),
            }),
        }
    }

    /// The same board, presented in `style`.
    pub fn styled(mut self, style: Style) -> Self {
        Arc::make_mut(&mut self.puzzle).style = style;
        self
    }

    /// How it is presented.
    pub fn style(&self) -> Style {
        self.puzzle.style
    }

    /// The letter on a tile, as it is shown.
    pub fn face(&self, cell: Cell) -> char {
        self.style().face(self.letter(cell), self.language())
    }

    /// The letters along `span`, as they are shown.
    pub fn faces(&self, span: Span) -> String {
        span.cells().map(|cell| self.face(cell)).collect()
    }

    /// What the list shows for the word with this index in [`words`](Self::words).
    pub fn prompt(&self, index: usize) -> Prompt<'_> {
        self.style().prompt(&self.words()[index], self.language())
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> u8 {
        self.puzzle.letters.side()
    }

    /// The language of the words, or for a player's list the nearest one.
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

    /// The word still to find that a finger meant, which went from `from` to `to` on tiles smaller
    /// than itself: it runs that way, and each end is within `reach`. All are `[row, col]`.
    pub fn nearest(&self, from: [f32; 2], to: [f32; 2], reach: [f32; 2]) -> Option<Span> {
        let miss = |cell: Cell, [row, col]: [f32; 2]| {
            let off = [f32::from(cell.row) - row, f32::from(cell.col) - col];
            (off[0] / reach[0]).hypot(off[1] / reach[1])
        };
        let middle = Cell::new(1, 1);
        let heading = Span::snapped(middle, [0, 1].map(|at| 1.0 + to[at] - from[at]), 3);
        let open = (self.words().iter().zip(&self.found)).filter(|(_, is_found)| !**is_found);
        open.flat_map(|(word, _)| [word.span, word.span.reversed()])
            .filter(|span| span.direction() == heading.direction())
            .map(|span| (miss(span.from, from).max(miss(span.to, to)), span))
            .filter(|(miss, _)| *miss <= 1.0)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, span)| span)
    }

    pub(super) fn letters(&self) -> &Letters {
        &self.puzzle.letters
    }

    /// Why `span`, which is no word's place, finds nothing.
    fn refusal_of(&self, span: Span) -> Refusal {
        let read = |span: Span| String::from_iter(span.cells().map(|cell| self.letter(cell)));
        let readings = [read(span), read(span.reversed())];
        let spelled = (self.words().iter()).position(|word| readings.contains(&word.tiles));
        match spelled {
            Some(index) if self.is_found(index) => Refusal::AlreadyFound(index),
            Some(index) => Refusal::Elsewhere(index),
            None => Refusal::NotListed,
        }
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
        let index = index.ok_or_else(|| self.refusal_of(*span))?;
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
