//! The ways in which one text can be read.

use serde::{Deserialize, Serialize};

/// How to read a list. What is `None` is guessed, and the rest is obeyed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Reading {
    /// Where one entry ends and the next begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// What the first line is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_line: Option<FirstLine>,
    /// How letters become tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lettering: Option<Lettering>,
    /// Whether phrases are split exactly as in a [`WordList`](crate::word_search::WordList),
    /// where `a - b` is one word and nothing is a heading. Another layout or first line ignores it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_version_1: bool,
}

impl Reading {
    /// For a list that was saved with no reading: it has the entries of a
    /// [`WordList`](crate::word_search::WordList).
    pub const VERSION_1: Self = Self {
        layout: Some(Layout::Phrases),
        first_line: Some(FirstLine::Words),
        lettering: None,
        is_version_1: true,
    };
}

/// Where one entry ends and the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// At line ends and separators. Of two columns, both are played.
    Phrases,
    /// At spaces too.
    Spaces,
    /// Each line has a word and then its clue.
    WordThenClue,
    /// Each line has a clue and then its word.
    ClueThenWord,
}

/// What the first line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstLine {
    /// A line like the others.
    Words,
    /// The list's name. A header row under it is guessed.
    Title,
    /// The names of the columns.
    Header,
}

/// How letters become tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lettering {
    /// Every letter keeps its marks.
    Own,
    /// Accents are dropped, but Ñ, Й, Ї and the like stay.
    Plain,
    /// As `Own`, but the capital of i is İ.
    Turkish,
}
