//! Which game of a puzzle is meant.

use quintet_rules::{
    Day,
    link::{Link, LinkError, Shared},
    save::ASIDE,
};

/// The variant that a puzzle's own route plays.
pub const MAIN_VARIANT: &str = "classic";

/// Which game of a puzzle to play. What is left open goes on from where play stopped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Choice {
    /// One of the puzzle's modes.
    pub mode: Option<&'static str>,
    pub level: Option<u32>,
    /// Names that only the puzzle understands, such as a theme and a language.
    pub topic: Vec<String>,
    /// A scene from the puzzle's `boards.txt`, in place of its usual one. Only the shell reads it.
    pub board: Option<String>,
    pub occasion: Occasion,
    /// Whether a player who has never played the puzzle has come from the hub. No route says so.
    pub is_first: bool,
}

impl Choice {
    pub fn level(level: Option<u32>) -> Self {
        Self {
            level,
            ..Self::default()
        }
    }

    pub fn next_level(self) -> Self {
        Self {
            level: self.level.and_then(|level| level.checked_add(1)),
            ..self
        }
    }

    pub fn mode(mode: Option<&'static str>) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }
}

/// Whether `name` can stand for a board in an address. With no letter it would be a level.
pub fn is_board_name(name: &str) -> bool {
    name.contains(|mark: char| mark.is_ascii_alphabetic())
        && name
            .chars()
            .all(|mark| mark.is_ascii_alphanumeric() || "-_".contains(mark))
}

/// Where a game's board comes from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Occasion {
    #[default]
    Usual,
    Daily(Day),
    Shared(Link),
}

impl Occasion {
    pub fn is_usual(&self) -> bool {
        *self == Self::Usual
    }

    pub fn day(&self) -> Option<Day> {
        match self {
            Self::Daily(day) => Some(*day),
            _ => None,
        }
    }

    pub fn link(&self) -> Option<&Link> {
        match self {
            Self::Shared(link) => Some(link),
            _ => None,
        }
    }

    /// The board that a link has brought, or that `daily` gives for the day.
    pub fn board<T: Shared>(&self, daily: impl FnOnce(Day) -> T) -> Result<Option<T>, LinkError> {
        match self {
            Self::Usual => Ok(None),
            Self::Daily(day) => Ok(Some(daily(*day))),
            Self::Shared(link) => link.board().map(Some),
        }
    }

    /// A save slot of its own, so that it never replaces a game in progress.
    pub fn slot(&self) -> Option<String> {
        match self {
            Self::Usual => None,
            Self::Daily(day) => Some(format!("{ASIDE}daily/{day}")),
            Self::Shared(link) => Some(format!("{ASIDE}shared/{}", link.fingerprint())),
        }
    }
}
