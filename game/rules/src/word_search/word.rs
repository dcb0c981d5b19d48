//! A word that can be hidden.

use super::Language;

/// The fewest tiles in a theme's word. With a shorter one the other words would find few places.
const MIN_THEME_TILES: u8 = 3;

/// A word as the list shows it, and as the grid spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// As typed, but trimmed and with composed accents (NFC).
    pub spelling: String,
    /// One capital for each tile.
    pub tiles: String,
    /// What a list can show in its place.
    pub clue: Option<String>,
}

/// Why a word cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordFault {
    /// It has too few tiles.
    #[error("it has fewer than {MIN_THEME_TILES} letters")]
    TooShort,
    /// It does not fit the grid.
    #[error("it has more than {longest} letters")]
    TooLong {
        /// The most tiles that fit.
        longest: u8,
    },
    /// It holds a character that the language has no tile for.
    #[error("{0:?} is not a letter of this language")]
    Letter(char),
}

impl Word {
    pub(super) fn new(spelling: &str, language: Language, longest: u8) -> Result<Self, WordFault> {
        let tiles = language.tiles(spelling)?;
        check_length(&tiles, longest)?;
        Ok(Self {
            spelling: spelling.to_owned(),
            tiles,
            clue: None,
        })
    }

    /// The fields are public, so a word may have been made for another language, or by hand.
    pub(super) fn fits(&self, language: Language, side: u8) -> bool {
        check_length(&self.tiles, side).is_ok()
            && self.tiles.chars().all(|tile| language.has_tile(tile))
    }
}

fn check_length(tiles: &str, longest: u8) -> Result<(), WordFault> {
    match tiles.chars().count() {
        count if count < MIN_THEME_TILES.into() => Err(WordFault::TooShort),
        count if count > longest.into() => Err(WordFault::TooLong { longest }),
        _ => Ok(()),
    }
}
