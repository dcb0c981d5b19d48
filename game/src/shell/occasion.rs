//! Where a game's board comes from, when it is not one of the puzzle's own.

use quintet_rules::{
    Day,
    link::{Link, LinkError, Shared},
    save::ASIDE,
};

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

    /// The board that a link has brought.
    pub fn board<T: Shared>(&self) -> Result<Option<T>, LinkError> {
        self.link().map(Link::board).transpose()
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
