//! Reads the text file of levels that a designer edits.

use super::{
    Level, LevelError, MAX_LEVELS, MAX_SIDE, Picture, PictureFault, picture::Palette, text::number,
};

const HEADING: &str = "level";
const COMMENT: char = '#';
const BYTE_ORDER_MARK: char = '\u{feff}';

/// Numbered levels. In the text each is a heading and then its rows of digits:
///
/// ```text
/// # A comment runs to the end of its line.
/// level 1
/// 2111
/// 0001
/// ```
///
/// Lines that begin with `color`, `paint` and `name` give a level a [`Picture`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    levels: Vec<Level>,
    /// One for each level.
    pictures: Vec<Option<Picture>>,
}

/// Why some text is not a [`Pack`], and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct PackError {
    /// The line of the text, counted from 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: PackFault,
}

/// What can be wrong in a pack.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PackFault {
    /// There is nothing but comments and blank lines.
    #[error("the pack has no levels; begin one with \"{HEADING} 1\"")]
    NoLevels,
    /// There are too many levels.
    #[error("the pack is past the limit of {MAX_LEVELS} levels")]
    TooManyLevels,
    /// A row comes before any heading.
    #[error("this row is in no level; put \"{HEADING} 1\" above it")]
    MissingHeading,
    /// A heading has another number than its place, or more than a number.
    #[error(
        "this is level {0} of the file, so its heading must be \"{HEADING} {0}\" or \
         \"{HEADING}\"; put a title after {COMMENT}"
    )]
    WrongHeading(usize),
    /// A heading has no rows under it.
    #[error("the level has no rows")]
    NoRows,
    /// A row holds something other than cells and separators.
    #[error(
        "{0:?} is not a digit; a line holds a row of digits (0 for a wall, + for a bridge, \
         a to i for checkpoints), a heading such as \"{HEADING} 1\", or a comment after {COMMENT}"
    )]
    UnknownCharacter(char),
    /// A row with commas has no digit, or several, between two of them.
    #[error("in a row with commas, each cell must be exactly one digit")]
    UnclearCell,
    /// The rows are not a valid level.
    #[error(transparent)]
    Level(#[from] LevelError),
    /// The level's picture is at fault.
    #[error(transparent)]
    Picture(#[from] PictureFault),
}

impl Pack {
    /// Reads a whole pack, or stops at its first fault. It does not solve the levels.
    pub fn parse(text: &str) -> Result<Self, PackError> {
        let (mut levels, mut palette) = (Vec::new(), Palette::default());
        let mut draft: Option<Draft> = None;
        for (line, content) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let here = |fault| PackError { line, fault };
            let content = content.split_once(COMMENT).map_or(content, |split| split.0);
            if let Some(label) = after_word(HEADING, content) {
                levels.extend(draft.take().map(Draft::finish).transpose()?);
                check_heading(label, levels.len() + 1).map_err(here)?;
                draft = Some(Draft::new(line));
                continue;
            }
            if read_picture_line(content, &mut palette, draft.as_mut()).map_err(here)? {
                continue;
            }
            // A closing bracket ends a row, so that a whole array can be pasted on one line.
            for row in content.split(is_closing_bracket) {
                let row = read_row(row).map_err(here)?;
                if !row.is_empty() {
                    let draft = draft.as_mut().ok_or(here(PackFault::MissingHeading))?;
                    draft.add(row, line)?;
                }
            }
        }
        let last = draft.ok_or(PackError {
            line: 1,
            fault: PackFault::NoLevels,
        })?;
        levels.push(last.finish()?);
        let (levels, pictures) = levels.into_iter().unzip();
        Ok(Self { levels, pictures })
    }

    /// How many levels there are.
    #[expect(clippy::len_without_is_empty, reason = "a pack is never empty")]
    pub fn len(&self) -> usize {
        self.levels.len()
    }

    /// The level with this number, counted from 1.
    pub fn level(&self, number: u32) -> Option<&Level> {
        self.levels.get(number.checked_sub(1)? as usize)
    }

    /// The picture of the level with this number, if it has one.
    pub fn picture(&self, number: u32) -> Option<&Picture> {
        self.pictures.get(number.checked_sub(1)? as usize)?.as_ref()
    }

    /// All the levels in order.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }
}

/// A level that is still being read.
struct Draft {
    heading_line: usize,
    rows: Vec<Vec<u8>>,
    /// The line of the text that each row is on.
    row_lines: Vec<usize>,
    picture: Picture,
}

impl Draft {
    fn new(heading_line: usize) -> Self {
        Self {
            heading_line,
            rows: Vec::new(),
            row_lines: Vec::new(),
            picture: Picture::default(),
        }
    }

    fn add(&mut self, row: Vec<u8>, line: usize) -> Result<(), PackError> {
        if self.rows.len() == usize::from(MAX_SIDE) {
            let fault = LevelError::TooTall.into();
            return Err(PackError { line, fault });
        }
        self.rows.push(row);
        self.row_lines.push(line);
        Ok(())
    }

    fn finish(self) -> Result<(Level, Option<Picture>), PackError> {
        if self.rows.is_empty() {
            let (line, fault) = (self.heading_line, PackFault::NoRows);
            return Err(PackError { line, fault });
        }
        let level = Level::new(&self.rows).map_err(|error| PackError {
            line: (error.row()).map_or(self.heading_line, |row| self.row_lines[usize::from(row)]),
            fault: error.into(),
        })?;
        let picture = self.picture.finish(&level).map_err(|fault| PackError {
            line: self.heading_line,
            fault: fault.into(),
        })?;
        Ok((level, picture))
    }
}

/// What follows `word`, if the line begins with it.
fn after_word<'a>(word: &str, content: &'a str) -> Option<&'a str> {
    let content = content.trim_start_matches(is_padding);
    let (first, rest) = content.split_at_checked(word.len())?;
    first.eq_ignore_ascii_case(word).then_some(rest)
}

/// Says whether the line was one of a picture's.
fn read_picture_line(
    content: &str,
    palette: &mut Palette,
    draft: Option<&mut Draft>,
) -> Result<bool, PackFault> {
    let picture = draft.map(|draft| &mut draft.picture);
    let picture = picture.ok_or(PackFault::MissingHeading);
    if let Some(color) = after_word("color", content) {
        palette.declare(color)?;
    } else if let Some(row) = after_word("paint", content) {
        picture?.add_row(row, palette)?;
    } else if let Some(name) = after_word("name", content) {
        picture?.add_name(name)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}

/// Players' progress goes by a level's place, so a heading must not claim another.
fn check_heading(label: &str, place: usize) -> Result<(), PackFault> {
    let number = label.trim_matches(|character| is_padding(character) || character == ':');
    if place > MAX_LEVELS {
        Err(PackFault::TooManyLevels)
    } else if number.is_empty() || number.parse() == Ok(place) {
        Ok(())
    } else {
        Err(PackFault::WrongHeading(place))
    }
}

fn read_row(text: &str) -> Result<Vec<u8>, PackFault> {
    // A comma before a bracket parts two rows. Any other at the front is a cell left blank.
    let text = match text.split_once(is_opening_bracket) {
        Some((before, inside)) if before.chars().all(is_padding) => inside,
        _ => text,
    };
    let text = text.trim_end_matches(is_padding);
    let has_commas = text.contains(is_comma);
    let mut row = Vec::with_capacity(usize::from(MAX_SIDE));
    for field in text.split(is_comma) {
        let before = row.len();
        for character in field.chars().filter(|&character| !is_padding(character)) {
            row.push(number(character).ok_or(PackFault::UnknownCharacter(character))?);
        }
        if has_commas && row.len() != before + 1 {
            return Err(PackFault::UnclearCell);
        }
    }
    Ok(row)
}

/// What editors, spreadsheets and pasted code leave around the text that matters.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || is_comma(character)
        || is_closing_bracket(character)
        || is_opening_bracket(character)
        || matches!(character, '"' | BYTE_ORDER_MARK)
}

fn is_comma(character: char) -> bool {
    matches!(character, ',' | ';')
}

fn is_opening_bracket(character: char) -> bool {
    matches!(character, '[' | '{' | '(')
}

fn is_closing_bracket(character: char) -> bool {
    matches!(character, ']' | '}' | ')')
}
