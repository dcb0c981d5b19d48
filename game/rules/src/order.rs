//! A list of scenes, such as Blue's levels or a puzzle's boards: one name to a line.

use unicode_normalization::UnicodeNormalization;

/// The most levels in a list.
pub const MAX_LEVELS: usize = 10_000;

/// How much of a wrong line a message repeats.
const MAX_QUOTED: usize = 40;

/// Scenes, from number 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(Vec<Entry>);

/// One line of a list.
#[derive(Clone, Debug, Eq)]
pub struct Entry {
    /// The scene's file name, without its ending.
    pub name: String,
    /// What follows a colon, or else the name.
    pub title: String,
    /// The line of the text, counted from 1.
    pub line: usize,
}

/// Blank lines and comments make no difference to a list, so the line is not compared.
impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.title) == (&other.name, &other.title)
    }
}

/// Why a text is no list of levels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    /// It has only comments and blank lines.
    #[error("it lists no level")]
    Empty,
    /// A line is not a file's name.
    #[error(
        "line {0}: a scene's name has only letters, digits, - and _, one name to a line, not {1:?}"
    )]
    BadName(usize, String),
    /// A line has what is left of bytes that were not UTF-8.
    #[error("line {0}: this is not UTF-8 text; save the file as UTF-8")]
    NotUtf8(usize),
    /// It has more than [`MAX_LEVELS`].
    #[error("line {0}: the limit is 10,000 levels")]
    TooMany(usize),
}

impl Order {
    /// Reads a list. `#` starts a comment, a name may end in `.rgs`, and `: ` gives it a title.
    pub fn parse(text: &str) -> Result<Self, OrderError> {
        let text = text.trim_start_matches('\u{feff}');
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let mut names = Vec::new();
        for (number, line) in (1..).zip(lines) {
            // A name copied from a file manager on macOS has its accents as separate characters.
            let line: String = line.nfc().collect();
            let entry = line.split('#').next().unwrap_or_default().trim();
            let (name, title) = entry.split_once(':').unwrap_or((entry, ""));
            let name = name.trim().strip_suffix(".rgs").unwrap_or(name.trim());
            if entry.is_empty() {
                continue;
            } else if entry.contains([char::REPLACEMENT_CHARACTER, '\0']) {
                return Err(OrderError::NotUtf8(number));
            } else if !is_name(name) {
                return Err(OrderError::BadName(
                    number,
                    entry.chars().take(MAX_QUOTED).collect(),
                ));
            } else if names.len() == MAX_LEVELS {
                return Err(OrderError::TooMany(number));
            }
            names.push(Entry {
                name: name.to_owned(),
                title: if title.is_empty() { name } else { title.trim() }.to_owned(),
                line: number,
            });
        }
        if names.is_empty() {
            return Err(OrderError::Empty);
        }
        Ok(Self(names))
    }

    /// The name of the scene of `level`, without its ending.
    pub fn scene(&self, level: u32) -> Option<&str> {
        Some(&self.0.get(level.checked_sub(1)? as usize)?.name)
    }

    /// The scenes in order.
    pub fn entries(&self) -> &[Entry] {
        &self.0
    }

    /// The number of the last level.
    pub fn last(&self) -> u32 {
        self.0.len() as u32
    }
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && (name.chars()).all(|mark| mark.is_alphanumeric() || "-_".contains(mark))
}
