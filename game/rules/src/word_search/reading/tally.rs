//! Sorts entries into the words and the left out, and holds them to the limit.

use std::collections::HashSet;

use super::{
    LeftOut, Lettering, Reason,
    cell::{one_line, without_notes},
    script::JAPANESE,
    tiles::tiles,
};
use crate::word_search::{ListError, MAX_CLUE_CHARS, MAX_SPELLING_CHARS, MAX_WORDS, Word};

/// A word, or the text that is none and why.
type Entry = Result<Word, (String, Reason)>;

/// The entries so far, with tiles that keep their marks.
#[derive(Default)]
pub(super) struct Tally {
    entries: Vec<(usize, Entry)>,
    /// The tiles of the words and the texts of the rest.
    seen: HashSet<String>,
}

impl Tally {
    pub fn heading(&mut self, line: usize, text: &str) {
        if !text.is_empty() {
            self.entries
                .push((line, Err((text.to_owned(), Reason::Header))));
        }
    }

    pub fn word(
        &mut self,
        line: usize,
        text: String,
        clue: Option<String>,
    ) -> Result<(), ListError> {
        let bare = without_notes(&text);
        let entry = match tiles(&bare, Lettering::Own) {
            Ok(tiles) => {
                self.seen.insert(tiles.clone());
                let is_legible =
                    text.chars().count() <= MAX_SPELLING_CHARS && !text.contains(char::is_control);
                let spelling = if is_legible {
                    text
                } else {
                    one_line(&bare, MAX_SPELLING_CHARS)
                };
                Ok(Word {
                    spelling,
                    tiles,
                    clue,
                })
            }
            Err(reason) => {
                self.seen.insert(text.clone());
                Err((text, reason))
            }
        };
        self.entries.push((line, entry));
        match self.seen.len() {
            ..=MAX_WORDS => Ok(()),
            _ => Err(ListError::TooMany { line }),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> + Clone {
        self.entries
            .iter()
            .filter_map(|(_, entry)| entry.as_ref().ok())
    }

    /// Of words with the same tiles, the first is played.
    pub fn finish(mut self, lettering: Lettering) -> (Vec<Word>, Vec<LeftOut>) {
        let (mut words, mut left_out) = (Vec::new(), Vec::new());
        self.seen.clear();
        for (line, entry) in self.entries {
            let (text, reason) = match entry.and_then(|word| lettered(word, lettering)) {
                Ok(word) if self.seen.insert(word.tiles.clone()) => {
                    words.push(word);
                    continue;
                }
                Ok(word) => (word.spelling, Reason::Repeated),
                Err(refused) => refused,
            };
            let text = one_line(&text, MAX_CLUE_CHARS);
            left_out.push(LeftOut { text, line, reason });
        }
        // Many Japanese words are all Han, and one list gets one name.
        if left_out
            .iter()
            .any(|entry| entry.reason == Reason::Script(JAPANESE))
        {
            let han = left_out
                .iter_mut()
                .filter(|entry| entry.reason == Reason::Script("Han"));
            han.for_each(|entry| entry.reason = Reason::Script(JAPANESE));
        }
        (words, left_out)
    }
}

fn lettered(word: Word, lettering: Lettering) -> Entry {
    let relettered = match lettering {
        Lettering::Plain if !word.tiles.is_ascii() => tiles(&word.tiles, lettering),
        Lettering::Turkish => tiles(&without_notes(&word.spelling), lettering),
        _ => return Ok(word),
    };
    match relettered {
        Ok(tiles) => Ok(Word { tiles, ..word }),
        Err(reason) => Err((word.spelling, reason)),
    }
}
