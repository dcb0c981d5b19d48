//! Reads a player's own list, in whatever form they have it.

mod cell;
mod choices;
mod columns;
mod first_line;
mod letters;
mod marks;
mod markup;
mod names;
mod rows;
mod script;
mod shape;
mod source;
mod table;
mod tally;
mod tiles;

pub use choices::{FirstLine, Layout, Lettering, Reading};
pub use script::{foreign_script, is_tile};

use self::{letters::Letters, shape::Shape, source::Source, tally::Tally};
use super::{Language, ListError, MAX_LIST_BYTES, Word};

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

impl OwnList {
    /// Reads `text`, guessing whatever `reading` leaves open.
    pub fn read(text: &str, reading: Reading) -> Result<Self, ListError> {
        if text.len() > MAX_LIST_BYTES {
            return Err(ListError::TooLarge);
        }
        let mut source = Source::of(text);
        let shape = Shape::of(&mut source, reading);
        let mut tally = Tally::default();
        let is_version_1 = reading.is_version_1
            && (shape.layout, shape.first_line) == (Layout::Phrases, FirstLine::Words);
        if is_version_1 {
            rows::read_as_version_1(text, &mut tally)?;
        } else {
            for line in &source.preamble {
                tally.heading(line.number, &line.text);
            }
            rows::read(&source.lines, &shape, &mut tally)?;
        }
        let letters = Letters::of(tally.words());
        let lettering = reading.lettering.unwrap_or(letters.guess);
        let (words, left_out) = tally.finish(lettering);
        Ok(Self {
            title: shape.title,
            language: letters.language(&words, lettering),
            words,
            left_out,
            reading: Reading {
                layout: Some(shape.layout),
                first_line: Some(shape.first_line),
                lettering: Some(lettering),
                is_version_1,
            },
            layouts: shape.layouts,
            first_lines: shape.first_lines,
            letterings: letters.letterings(lettering),
        })
    }
}
