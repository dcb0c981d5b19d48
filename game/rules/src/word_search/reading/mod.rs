//! Reads a player's own list, in whatever form they have it.

mod choices;
mod script;
mod tiles;

use std::collections::BTreeSet;

pub use choices::{FirstLine, Layout, Lettering, Reading};
pub use script::{foreign_script, is_tile};

use super::{
    Language, ListError, MAX_CLUE_CHARS, MAX_LIST_BYTES, MAX_TITLE_CHARS, MAX_WORDS, Word,
    entries::{entries, lines},
};

/// A player's list as it was read, and the other ways to read it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnList {
    /// The name that the list gives itself.
    pub title: Option<String>,
    /// The words to play, in the list's order.
    pub words: Vec<Word>,
    /// Every entry that is not played, in the list's order.
    pub left_out: Vec<LeftOut>,
    /// The nearest language by script and letters, for filler, blocked words and sorting.
    pub language: Language,
    /// How it was read. Every field is `Some`.
    pub reading: Reading,
    /// The layouts that make sense of the text, with the one that was used.
    pub layouts: Vec<Layout>,
    /// Likewise, what its first line could be.
    pub first_lines: Vec<FirstLine>,
    /// Likewise, the letterings that give different tiles.
    pub letterings: Vec<Lettering>,
}

/// An entry that is not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// The entry, tidied like a [`Word::spelling`].
    pub text: String,
    /// Its line, counted from 1.
    pub line: usize,
    /// Why it is not played.
    pub reason: Reason,
}

/// Why an entry is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is a header row, a heading or a comment.
    Header,
    /// An earlier word has the same tiles.
    Repeated,
    /// It has fewer than [`MIN_TILES`](super::MIN_TILES) tiles.
    TooShort,
    /// It has more than [`MAX_SIDE`](super::MAX_SIDE) tiles.
    TooLong,
    /// It holds a character that is no letter or digit.
    Symbol(char),
    /// It is in a script that has no tiles, named as by [`foreign_script`].
    Script(&'static str),
}

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (!is_malformed).then(|| text.into_owned())
}

impl OwnList {
    /// Reads `text`, guessing whatever `reading` leaves open.
    pub fn read(text: &str, reading: Reading) -> Result<Self, ListError> {
        if text.len() > MAX_LIST_BYTES {
            return Err(ListError::TooLarge);
        }
        let layout = reading.layout.unwrap_or(Layout::Phrases);
        let first_line = reading.first_line.unwrap_or(FirstLine::Words);
        let lettering = reading.lettering.unwrap_or(Lettering::Own);
        let mut list = Self {
            reading: Reading {
                layout: Some(layout),
                first_line: Some(first_line),
                lettering: Some(lettering),
            },
            layouts: vec![layout],
            first_lines: vec![first_line],
            letterings: vec![lettering],
            ..Self::default()
        };
        let mut seen = BTreeSet::new();
        let filled = lines(text).filter(|(_, text)| !text.trim().is_empty());
        for (index, (line, text)) in filled.enumerate() {
            let cut = |text: &str, most| {
                text.chars()
                    .filter(|c| !c.is_control())
                    .take(most)
                    .collect::<String>()
            };
            if index == 0 && first_line == FirstLine::Title {
                list.title = Some(cut(&text, MAX_TITLE_CHARS));
                continue;
            }
            let mut cells: Vec<String> = entries(&text.replace('=', ",")).collect();
            let clue = match layout {
                Layout::Phrases => None,
                Layout::Spaces => {
                    cells = cells
                        .join(" ")
                        .split_whitespace()
                        .map(str::to_owned)
                        .collect();
                    None
                }
                _ if cells.len() < 2 => None,
                Layout::WordThenClue => Some(cells.split_off(1).join(", ")),
                Layout::ClueThenWord => Some(cells.remove(0)),
            };
            for text in cells {
                let reason = match tiles::tiles(&text, lettering) {
                    _ if index == 0 && first_line == FirstLine::Header => Reason::Header,
                    Ok(tiles) if seen.insert(tiles.clone()) => {
                        let clue = clue.as_deref().map(|clue| cut(clue, MAX_CLUE_CHARS));
                        list.words.push(Word {
                            spelling: text,
                            tiles,
                            clue,
                        });
                        continue;
                    }
                    Ok(_) => Reason::Repeated,
                    Err(reason) => reason,
                };
                list.left_out.push(LeftOut { text, line, reason });
            }
            if seen.len() > MAX_WORDS {
                return Err(ListError::TooMany { line });
            }
        }
        let tiles = || list.words.iter().flat_map(|word| word.tiles.chars());
        let missing =
            |language: &Language| tiles().filter(|&tile| !language.has_tile(tile)).count();
        list.language = match lettering {
            Lettering::Turkish => Language::Turkish,
            _ => Language::ALL
                .into_iter()
                .min_by_key(missing)
                .unwrap_or_default(),
        };
        Ok(list)
    }
}
