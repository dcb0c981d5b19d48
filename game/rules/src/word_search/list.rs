//! Reads words strictly, in one language's alphabet, as themes need.

use std::collections::BTreeSet;

use super::{
    Language, MAX_LIST_BYTES, MAX_SIDE, MAX_WORDS, Word, WordFault,
    entries::{entries, lines},
};

/// The words of a list that can be used, and those that cannot, each in the list's order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    words: Vec<Word>,
    rejected: Vec<Rejected>,
    /// The tiles of the words and the texts of the rejected, for spotting repeats.
    seen: BTreeSet<String>,
}

/// An entry that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejected {
    /// The entry, tidied like a [`Word::spelling`].
    pub text: String,
    /// What is wrong with it.
    pub fault: WordFault,
}

/// Why a whole list is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ListError {
    /// The text is longer than [`MAX_LIST_BYTES`].
    #[error("the list is past the limit of {} KB", MAX_LIST_BYTES / 1000)]
    TooLarge,
    /// There are more than [`MAX_WORDS`] different entries, usable or not.
    #[error("line {line}: the list is past the limit of {MAX_WORDS} words")]
    TooMany {
        /// The line of the first entry too many, counted from 1.
        line: usize,
    },
}

impl WordList {
    /// Reads words of up to `longest` tiles, separated by lines, commas, semicolons or tabs.
    ///
    /// Of entries with the same tiles, the first is kept. Nothing is a comment or a command.
    pub fn parse(text: &str, language: Language, longest: u8) -> Result<Self, ListError> {
        if text.len() > MAX_LIST_BYTES {
            return Err(ListError::TooLarge);
        }
        let mut list = Self::default();
        for (number, line) in lines(text) {
            list.read_line(number, &line, language, longest)?;
        }
        Ok(list)
    }

    /// The words that can be hidden.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The entries that cannot, with the reasons.
    pub fn rejected(&self) -> &[Rejected] {
        &self.rejected
    }

    pub(super) fn read_line(
        &mut self,
        number: usize,
        line: &str,
        language: Language,
        longest: u8,
    ) -> Result<(), ListError> {
        for text in entries(line) {
            match Word::new(&text, language, longest.min(MAX_SIDE)) {
                Ok(word) if self.seen.insert(word.tiles.clone()) => self.words.push(word),
                Err(fault) if self.seen.insert(text.clone()) => {
                    self.rejected.push(Rejected { text, fault });
                }
                _ => {}
            }
            if self.seen.len() > MAX_WORDS {
                return Err(ListError::TooMany { line: number });
            }
        }
        Ok(())
    }
}
