//! The languages, and how each turns a spelling into tiles.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_compatible, is_combining_mark},
};

use super::{
    WordFault,
    alphabet::{self, Alphabet},
};

/// Hyphens, apostrophes and the full stop of "St. Lucia". Like spaces, they get no tile.
const JOINERS: &str = "-\u{ad}\u{2010}\u{2011}\u{2013}'\u{2018}\u{2019}\u{2bc}`\u{b4}.";

/// The language of a board's words. Saved as its [`code`](Self::code).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Language {
    /// A to Z.
    #[default]
    English,
    /// A to Z, and Ñ.
    Spanish,
    /// A to Z. Œ is two tiles.
    French,
    /// A to Z, and Ä, Ö and Ü. ß is two tiles.
    German,
    /// A to Z.
    Italian,
    /// A to Z. Ç is C.
    Portuguese,
    /// A to Z, and Ç, Ğ, İ, Ö, Ş and Ü. The capital of i is İ, and that of ı is I.
    Turkish,
    /// А to Я. Ё is Е.
    Russian,
    /// A to Z. IJ is two tiles.
    Dutch,
    /// A to Z, and Ą, Ć, Ę, Ł, Ń, Ó, Ś, Ź and Ż.
    Polish,
    /// А to Я, with Ґ, Є, І, Ї and Й. The apostrophe gets no tile.
    Ukrainian,
    /// Α to Ω, without tonos or dialytika.
    Greek,
}

impl Language {
    /// Every language, in the order that menus show them.
    pub const ALL: [Self; 12] = [
        Self::English,
        Self::Spanish,
        Self::French,
        Self::German,
        Self::Italian,
        Self::Portuguese,
        Self::Turkish,
        Self::Russian,
        Self::Dutch,
        Self::Polish,
        Self::Ukrainian,
        Self::Greek,
    ];

    /// The two letters of ISO 639-1, as in theme files, routes and saves.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::German => "de",
            Self::Italian => "it",
            Self::Portuguese => "pt",
            Self::Turkish => "tr",
            Self::Russian => "ru",
            Self::Dutch => "nl",
            Self::Polish => "pl",
            Self::Ukrainian => "uk",
            Self::Greek => "el",
        }
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::German => "Deutsch",
            Self::Italian => "Italiano",
            Self::Portuguese => "Português",
            Self::Turkish => "Türkçe",
            Self::Russian => "Русский",
            Self::Dutch => "Nederlands",
            Self::Polish => "Polski",
            Self::Ukrainian => "Українська",
            Self::Greek => "Ελληνικά",
        }
    }

    /// The language with this code, in either case.
    pub fn from_code(code: &str) -> Option<Self> {
        let has_code = |language: &Self| language.code().eq_ignore_ascii_case(code);
        Self::ALL.into_iter().find(has_code)
    }

    /// Every capital that can be on a tile, in alphabetical order.
    pub fn alphabet(self) -> impl Iterator<Item = char> {
        self.frequencies().iter().map(|&(tile, _)| tile)
    }

    /// The tiles that spell `word`, however many. The only fault is [`WordFault::Letter`].
    ///
    /// A letter of the alphabet keeps its accent, and any other loses it.
    pub fn tiles(self, word: &str) -> Result<String, WordFault> {
        let mut tiles = String::with_capacity(word.len());
        for letter in word.nfc() {
            if letter.is_whitespace() || JOINERS.contains(letter) || is_combining_mark(letter) {
                continue;
            }
            let known = tiles.len();
            self.push_tiles(letter, &mut tiles);
            let is_spelled = tiles[known..].chars().all(|tile| self.has_tile(tile));
            if !letter.is_alphabetic() || !is_spelled {
                return Err(WordFault::Letter(letter));
            }
        }
        Ok(tiles)
    }

    pub(super) fn has_tile(self, letter: char) -> bool {
        self.alphabet().any(|tile| tile == letter)
    }

    /// Orders tiles as the language's dictionaries do.
    pub(super) fn sort_key(self, tiles: &str) -> Vec<usize> {
        let filed_under = |tile| match (self, tile) {
            (Self::German, 'Ä') => 'A',
            (Self::German, 'Ö') => 'O',
            (Self::German, 'Ü') => 'U',
            _ if self.has_tile(tile) => tile,
            // A player's list may have letters that its nearest language lacks.
            _ => tile.nfd().next().unwrap_or(tile),
        };
        let place = |tile| {
            let known = self.alphabet().position(|other| other == tile);
            known.unwrap_or(tile as usize)
        };
        tiles.chars().map(filed_under).map(place).collect()
    }

    pub(super) fn frequencies(self) -> Alphabet {
        match self {
            Self::English => alphabet::ENGLISH,
            Self::Spanish => alphabet::SPANISH,
            Self::French => alphabet::FRENCH,
            Self::German => alphabet::GERMAN,
            Self::Italian => alphabet::ITALIAN,
            Self::Portuguese => alphabet::PORTUGUESE,
            Self::Turkish => alphabet::TURKISH,
            Self::Russian => alphabet::RUSSIAN,
            Self::Dutch => alphabet::DUTCH,
            Self::Polish => alphabet::POLISH,
            Self::Ukrainian => alphabet::UKRAINIAN,
            Self::Greek => alphabet::GREEK,
        }
    }

    fn push_tiles(self, letter: char, tiles: &mut String) {
        if self == Self::Turkish && matches!(letter, 'i' | 'î' | 'Î') {
            return tiles.push('İ');
        }
        for capital in letter.to_uppercase() {
            if self.has_tile(capital) {
                tiles.push(capital);
            } else {
                decompose_compatible(capital, |part| push_plain(part, tiles));
            }
        }
    }
}

/// Leaves out an accent, and takes apart the letters that Unicode does not.
fn push_plain(part: char, tiles: &mut String) {
    match part {
        'ẞ' => tiles.push_str("SS"),
        'Œ' => tiles.push_str("OE"),
        'Æ' => tiles.push_str("AE"),
        'Ø' => tiles.push('O'),
        'Ł' => tiles.push('L'),
        _ if is_combining_mark(part) => {}
        _ => tiles.push(part),
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Self::from_code(&code).ok_or_else(|| de::Error::custom(format!("no language is {code:?}")))
    }
}
