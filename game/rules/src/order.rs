//! The order of levels that are each a scene: a text file with one scene's name to a line.

use unicode_normalization::UnicodeNormalization;

/// The most levels in a list.
pub const MAX_LEVELS: usize = 10_000;

/// How much of a wrong line a message repeats.
const MAX_QUOTED: usize = 40;

/// Scenes' names, from level 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order(Vec<String>);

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
    /// Reads a list. `#` starts a comment, and a name may end in `.rgs`.
    pub fn parse(text: &str) -> Result<Self, OrderError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        // A name copied from a file manager on macOS has its accents as separate characters.
        let text: String = text.chars().nfc().collect();
        let mut names = Vec::new();
        for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
            let entry = line.split('#').next().unwrap_or_default().trim();
            let name = entry.strip_suffix(".rgs").unwrap_or(entry);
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
            names.push(name.to_owned());
        }
        if names.is_empty() {
            return Err(OrderError::Empty);
        }
        Ok(Self(names))
    }

    /// The name of the scene of `level`, without its ending.
    pub fn scene(&self, level: u32) -> Option<&str> {
        Some(self.0.get(level.checked_sub(1)? as usize)?)
    }

    /// The number of the last level.
    pub fn last(&self) -> u32 {
        self.0.len() as u32
    }
}

fn is_name(name: &str) -> bool {
    !name.is_empty() && (name.chars()).all(|mark| mark.is_alphanumeric() || "-_".contains(mark))
}
