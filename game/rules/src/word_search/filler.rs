//! The letters that go between the words.

use std::collections::BTreeMap;

use super::{Language, Word};

/// A list with this many different tiles has an alphabet of its own.
const WHOLE_ALPHABET: usize = 16;

/// A letter that is fewer than this in 1,000 of the language's would catch the eye.
const RARE: u32 = 10;
const DECOYS_FOR_EACH: usize = 2;

pub(super) struct Filler {
    /// Tiles, and how likely each is.
    pub usual: Vec<(char, u32)>,
    /// For a cell where each of those would spell something.
    pub spare: Vec<(char, u32)>,
    /// Tiles to strew first, so that none of them is sure to be in a word.
    pub decoys: Vec<char>,
}

impl Filler {
    /// Letters as often as the language's prose has them.
    pub(super) fn of_language(language: Language) -> Self {
        let mut usual = language.frequencies().to_vec();
        usual.retain(|&(_, frequency)| frequency > 0);
        Self {
            usual,
            spare: Vec::new(),
            decoys: Vec::new(),
        }
    }

    /// Letters as often as the words have them, joined by the language's if those are few.
    pub(super) fn of_words(words: &[Word], language: Language) -> Self {
        let mut own = BTreeMap::<char, u32>::new();
        for tile in words.iter().flat_map(|word| word.tiles.chars()) {
            *own.entry(tile).or_default() += 1;
        }
        let total: u32 = own.values().sum();
        let mut spare = Self::of_language(language).usual;
        let is_common = |tile: &char| spare.iter().any(|&(t, often)| t == *tile && often >= RARE);
        let rare: Vec<char> = own.keys().copied().filter(|t| !is_common(t)).collect();
        // The language is only the nearest one, so its accented letters may be foreign here.
        let is_latin = spare.iter().any(|(tile, _)| tile.is_ascii());
        spare.retain(|(tile, _)| !own.contains_key(tile) && (tile.is_ascii() || !is_latin));
        let share = |(&tile, &count): (&char, &u32)| (tile, (1000 * count).div_ceil(total));
        let mut usual: Vec<_> = own.iter().map(share).collect();
        if own.len() < WHOLE_ALPHABET {
            usual.append(&mut spare);
        }
        Self {
            usual,
            spare,
            decoys: rare.repeat(DECOYS_FOR_EACH),
        }
    }
}
