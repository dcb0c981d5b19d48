//! How a board presents its letters and its list.

use serde::{Deserialize, Serialize};

use super::{Hidden, Language};

/// Part of the save and link formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    /// Whether the tiles have small letters, for young readers.
    pub lower_case: bool,
    /// What the list shows.
    pub shows: Shows,
}

/// What the list shows of each word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shows {
    /// The word itself.
    #[default]
    Words,
    /// Its clue, or the word if it has none.
    Clues,
    /// Only how long it is.
    Lengths,
}

/// One line of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt<'a> {
    /// The word, spelled out.
    Word(String),
    /// Its clue.
    Clue(&'a str),
    /// The tiles in each of its parts.
    Lengths(Vec<usize>),
}

impl Style {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn face(self, letter: char, language: Language) -> char {
        match letter {
            _ if !self.lower_case => letter,
            'I' if language == Language::Turkish => 'ı',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }

    pub(super) fn prompt(self, word: &Hidden, language: Language) -> Prompt<'_> {
        match (self.shows, &word.clue) {
            (Shows::Clues, Some(clue)) => Prompt::Clue(clue),
            (Shows::Lengths, _) => Prompt::Lengths(word.lengths()),
            // A name keeps its capital.
            _ if !self.lower_case || word.spelling.contains(char::is_lowercase) => {
                Prompt::Word(word.spelling.clone())
            }
            _ if language == Language::Turkish => {
                let small = word.spelling.chars().map(|c| self.face(c, language));
                Prompt::Word(small.collect())
            }
            _ => Prompt::Word(word.spelling.to_lowercase()),
        }
    }
}
