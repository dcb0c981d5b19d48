//! What a link holds.

use serde::{Deserialize, Serialize};

use super::{Board, Hidden, Language, MAX_CLUE_CHARS, MAX_SPELLING_CHARS, MAX_TITLE_CHARS};
use crate::link::{Shared, is_short_line};

/// The most that a [`Plan`](super::Plan) can ask for.
const MAX_HIDDEN_WORDS: usize = u8::MAX as usize;

/// A board to share. Part of the link format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedBoard {
    /// With no word found.
    pub start: Board,
    /// The title of the theme or the list, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
}

impl Shared for SharedBoard {
    const PUZZLE: &'static str = "word-search";

    fn is_playable(&self) -> bool {
        let words = self.start.words();
        let is_title = |title| is_short_line(title, MAX_TITLE_CHARS);
        self.start.found_count() == 0
            && words.len() <= MAX_HIDDEN_WORDS
            && words.iter().all(is_legible)
            && self.title.as_deref().is_none_or(is_title)
    }

    /// Version 1 reads what a theme in one of its eight languages could give.
    fn version(&self) -> u32 {
        let (board, language) = (&self.start, self.start.language());
        let letters = board.letters();
        let is_plain = |word: &Hidden| {
            word.clue.is_none()
                && word.tiles.chars().count() >= 3
                && letters.places_of(&word.tiles).len() == 1
        };
        let is_first = language <= Language::Russian
            && letters.cells().all(|cell| language.has_tile(letters[cell]))
            && board.words().iter().all(is_plain)
            && board.style().is_plain()
            && (self.title.as_ref()).is_none_or(|title| title.chars().count() <= 40);
        if is_first { 1 } else { 2 }
    }
}

fn is_legible(word: &Hidden) -> bool {
    !word.spelling.trim().is_empty()
        && is_short_line(&word.spelling, MAX_SPELLING_CHARS)
        && (word.clue.as_ref()).is_none_or(|clue| is_short_line(clue, MAX_CLUE_CHARS))
}
