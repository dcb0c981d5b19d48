//! What a link holds.

use serde::{Deserialize, Serialize};

use super::{Board, Hidden, MAX_TITLE_CHARS};
use crate::link::{Shared, is_short_line};

/// Room for the longest word with a space or hyphen after every letter.
const MAX_SPELLING_CHARS: usize = 60;

/// The most that a [`Plan`](super::Plan) can ask for.
const MAX_HIDDEN_WORDS: usize = u8::MAX as usize;

/// A board to share. Part of the link format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedBoard {
    /// With no word found.
    pub start: Board,
    /// The theme's title, of at most 40 characters. `None` for a player's own words.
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
}

fn is_legible(word: &Hidden) -> bool {
    !word.spelling.trim().is_empty() && is_short_line(&word.spelling, MAX_SPELLING_CHARS)
}
