//! What a level turns into when it is filled, and the lines of a pack that describe it.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::{Level, pack::is_padding};
use crate::Cell;

/// In a `paint` row, a cell that stays bare.
const BARE: char = '.';

/// The language whose name stands in for one that is missing.
const FALLBACK: &str = "en";

const MAX_NAME_CHARS: usize = 40;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// A colour for each tile of a level, and for any of its walls, with a name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    rows: Vec<Vec<Option<Rgb>>>,
    /// Each after its language's code.
    names: Vec<(String, String)>,
}

/// What can be wrong in a picture's lines.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureFault {
    /// A `color` line is not a letter and six hex digits.
    #[error("write a letter and six hex digits with no #, as in \"color r e53935\"")]
    BadColor,
    /// A `paint` row has a letter that no `color` line above has.
    #[error("{0:?} is no colour yet; put a line such as \"color {0} e53935\" above")]
    UnknownColor(char),
    /// A `name` line is not a language and a short name.
    #[error(
        "write a language's two letters and a name of up to {MAX_NAME_CHARS} characters, \
         as in \"name en Heart\""
    )]
    BadName,
    /// A name has lost some of its letters to another encoding.
    #[error("the name has unreadable letters; save the file as UTF-8")]
    NotUtf8,
    /// A level has two names in one language.
    #[error("the level already has a name in {0}")]
    NamedTwice(String),
    /// A picture has no name.
    #[error("the level's picture needs a name, as in \"name en Heart\"")]
    NoName,
    /// The `paint` rows are not the level's size.
    #[error("the level's picture needs {rows} paint rows of {cols} cells; write {BARE} for none")]
    WrongSize {
        /// The level's height.
        rows: u8,
        /// The level's width.
        cols: u8,
    },
    /// A tile has no colour.
    #[error("the picture has no colour for the tile at row {}, column {}", .0.row + 1, .0.col + 1)]
    BareTile(Cell),
}

/// The colours that a pack has declared so far.
#[derive(Default)]
pub(super) struct Palette(BTreeMap<char, Rgb>);

impl Palette {
    /// Reads what follows `color`. A letter that is declared again changes from there on.
    pub(super) fn declare(&mut self, text: &str) -> Result<(), PictureFault> {
        let mut marks = text.chars().filter(|&mark| !is_padding(mark));
        let letter = marks.next().filter(|letter| letter.is_alphabetic());
        let digits: Option<Vec<u32>> = marks.map(|mark| mark.to_digit(16)).collect();
        let (Some(letter), Some(&[a, b, c, d, e, f])) = (letter, digits.as_deref()) else {
            return Err(PictureFault::BadColor);
        };
        let rgb = [(a, b), (c, d), (e, f)].map(|(high, low)| (16 * high + low) as u8);
        self.0.insert(letter, rgb);
        Ok(())
    }
}

impl Picture {
    /// The colour of `cell`, unless it stays bare.
    pub fn color(&self, cell: Cell) -> Option<Rgb> {
        let row = self.rows.get(usize::from(cell.row))?;
        *row.get(usize::from(cell.col))?
    }

    /// Its name in `language`, or else in English, or else the first that it has.
    pub fn name(&self, language: &str) -> &str {
        let first = self.names.first().map(|(_, name)| name.as_str());
        let known = self.name_in(language).or(self.name_in(FALLBACK));
        known.or(first).unwrap_or_default()
    }

    /// Its name in `language`, a code such as `de`, if it has one.
    pub fn name_in(&self, language: &str) -> Option<&str> {
        let found = self.names.iter().find(|(code, _)| code == language);
        found.map(|(_, name)| name.as_str())
    }

    /// Reads what follows `paint`.
    pub(super) fn add_row(&mut self, text: &str, palette: &Palette) -> Result<(), PictureFault> {
        let color = |mark| match palette.0.get(&mark) {
            None if mark != BARE => Err(PictureFault::UnknownColor(mark)),
            known => Ok(known.copied()),
        };
        let row = text.chars().filter(|&mark| !is_padding(mark)).map(color);
        self.rows.push(row.collect::<Result<_, _>>()?);
        Ok(())
    }

    /// Reads what follows `name`.
    pub(super) fn add_name(&mut self, text: &str) -> Result<(), PictureFault> {
        let is_gap = |mark: char| mark.is_whitespace() || matches!(mark, ',' | ';' | ':' | '"');
        let parts = text.trim_matches(is_gap).split_once(is_gap);
        let (code, name) = parts.ok_or(PictureFault::BadName)?;
        let code = code.to_ascii_lowercase();
        let words: Vec<_> = name.trim_matches(is_gap).split_whitespace().collect();
        let name: String = words.join(" ").nfc().collect();
        let is_code = code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_lowercase());
        if !is_code || name.chars().count() > MAX_NAME_CHARS {
            return Err(PictureFault::BadName);
        } else if name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(PictureFault::NotUtf8);
        } else if self.name_in(&code).is_some() {
            return Err(PictureFault::NamedTwice(code));
        }
        self.names.push((code, name));
        Ok(())
    }

    /// The picture of `level`, unless no line has described one.
    pub(super) fn finish(self, level: &Level) -> Result<Option<Self>, PictureFault> {
        if self == Self::default() {
            return Ok(None);
        }
        let (rows, cols) = (level.rows(), level.cols());
        let fits = self.rows.len() == usize::from(rows)
            && self.rows.iter().all(|row| row.len() == usize::from(cols));
        let mut tiles = level.floor().cells();
        if !fits {
            Err(PictureFault::WrongSize { rows, cols })
        } else if let Some(cell) = tiles.find(|&cell| self.color(cell).is_none()) {
            Err(PictureFault::BareTile(cell))
        } else if self.names.is_empty() {
            Err(PictureFault::NoName)
        } else {
            Ok(Some(self))
        }
    }
}
