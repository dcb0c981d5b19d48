//! Guesses a list's lettering and language from the letters of its words.

use std::collections::BTreeMap;

use super::{Lettering, shape::offered, tiles::tiles};
use crate::word_search::{Language, Word};

/// The marked letters of the languages whose puzzles drop them. Ñ stays, but is no sign against.
const DROPPED: [(Language, &str); 5] = [
    (Language::Spanish, "ÁÉÍÓÚÜÑ"),
    (Language::French, "ÀÂÇÈÉÊËÎÏÔÙÛÜŸŒ"),
    (Language::Italian, "ÀÈÉÌÒÙ"),
    (Language::Portuguese, "ÀÁÂÃÇÉÊÍÓÔÕÚÜ"),
    (Language::Dutch, "ÄÈÉÊËÏÖÜ"),
];
/// In those languages these dots only part two vowels. Elsewhere they make a letter.
const DIAERESES: [&str; 8] = ["GÜE", "GÜI", "GÜÍ", "GÜÉ", "QÜ", "AÜ", "EÜ", "OÖ"];
/// How much likelier, as a logarithm, the letters must make a language than its marks do.
const HEAD_START: f32 = 12.0;

/// How often each tile occurs.
struct Counts(BTreeMap<char, usize>);

impl Counts {
    fn of<'a>(words: impl Iterator<Item = &'a Word>) -> Self {
        // A table is far quicker than the map, and holds all but Vietnamese.
        let mut common = [0; 0x500];
        let mut counts = BTreeMap::new();
        for tile in words.flat_map(|word| word.tiles.chars()) {
            match common.get_mut(tile as usize) {
                Some(count) => *count += 1,
                None => *counts.entry(tile).or_default() += 1,
            }
        }
        counts.extend(('\0'..).zip(common).filter(|&(_, count)| count > 0));
        Self(counts)
    }

    fn beyond_ascii(&self) -> impl Iterator<Item = char> + Clone {
        self.0.keys().copied().filter(|tile| !tile.is_ascii())
    }
}

/// What the letters of a list's words suggest, while they still have their marks.
pub(super) struct Letters {
    pub guess: Lettering,
    may_be_plain: bool,
    may_be_turkish: bool,
    /// The languages that its marks point to.
    marked_like: Vec<Language>,
}

impl Letters {
    pub fn of<'a>(words: impl Iterator<Item = &'a Word> + Clone) -> Self {
        let counts = Counts::of(words.clone());
        let marked = || words.clone().filter(|word| !word.tiles.is_ascii());
        let is_spelled =
            |letters: &[char]| words.clone().any(|word| word.spelling.contains(letters));
        let has = |tiles: &str| counts.beyond_ascii().any(|tile| tiles.contains(tile));
        let loses_mark = |tile: char| {
            let twice = String::from_iter([tile; 2]);
            tiles(&twice, Lettering::Plain).is_ok_and(|plain| plain != twice)
        };
        let may_be_plain = counts.beyond_ascii().any(loses_mark);

        let has_all = |letters: &str| counts.beyond_ascii().all(|tile| letters.contains(tile));
        let fitting = DROPPED.into_iter().filter(|(_, letters)| has_all(letters));
        let mut marked_like: Vec<_> = fitting.map(|(language, _)| language).collect();
        let is_dropped = |tile| DROPPED.iter().any(|(_, letters)| letters.contains(tile));
        let has_umlaut = |word: &Word| {
            word.tiles.contains(['Ä', 'Ö', 'Ü'])
                && !DIAERESES.iter().any(|pair| word.tiles.contains(pair))
        };
        // Vietnamese with few marks has those of several of these languages, and short syllables.
        let is_syllables = |word: &Word| {
            word.spelling
                .split(' ')
                .all(|part| part.chars().count() <= 5)
        };
        let is_plain = may_be_plain
            && counts
                .beyond_ascii()
                .filter(|&tile| loses_mark(tile))
                .all(is_dropped)
            && !marked().any(has_umlaut)
            && !(marked_like.is_empty() && words.clone().all(is_syllables));

        // Older Romanian is typed with the Turkish ş.
        let is_turkish = (has("ĞİŞ") || is_spelled(&['ı'])) && !has("ĂŢȚ");
        let may_be_turkish = is_turkish
            || has("ÇÖÜ") && has_all("ÇÖÜÂÎÛ") && !is_spelled(&['ß', 'w', 'W', 'q', 'x']);
        let may_be_turkish = may_be_turkish && is_spelled(&['i']);
        if counts.beyond_ascii().next().is_none() {
            marked_like.clear();
        }
        // English borrows the odd café.
        if marked().count() * 10 <= words.clone().count() {
            marked_like.push(Language::English);
        }
        let guess = match (is_turkish, is_plain) {
            (true, _) => Lettering::Turkish,
            (_, true) => Lettering::Plain,
            _ => Lettering::Own,
        };
        Self {
            guess,
            may_be_plain,
            may_be_turkish,
            marked_like,
        }
    }

    /// The letterings that give different tiles, with the one that is `used`.
    pub fn letterings(&self, used: Lettering) -> Vec<Lettering> {
        let is_as_own = match used {
            Lettering::Own => false,
            Lettering::Plain => !self.may_be_plain,
            Lettering::Turkish => self.guess == used && !self.may_be_turkish,
        };
        let all = [
            (Lettering::Own, !is_as_own),
            (Lettering::Plain, self.may_be_plain),
            (Lettering::Turkish, self.may_be_turkish),
        ];
        offered(all, [used; 2])
    }

    /// The language that has most of the tiles, and of those the one that makes them likeliest.
    pub fn language(&self, words: &[Word], lettering: Lettering) -> Language {
        if lettering == Lettering::Turkish {
            return Language::Turkish;
        }
        let counts = Counts::of(words.iter());
        let total: usize = counts.0.values().sum();
        let distance = |language: Language| {
            let (mut missing, mut surprise) = (0, 0.0);
            for (tile, &count) in counts.0.iter().filter(|(tile, _)| !tile.is_ascii_digit()) {
                match language
                    .frequencies()
                    .iter()
                    .find(|(known, _)| known == tile)
                {
                    Some(&(_, share)) => {
                        surprise += count as f32 * (1000.0 / (share as f32 + 1.0)).ln()
                    }
                    None => missing += count,
                }
            }
            if self.marked_like.contains(&language) || language == Language::Russian {
                surprise -= HEAD_START + total as f32 / 20.0;
            }
            (missing, surprise as i64)
        };
        // One shared Ó must not bring Polish filler to a Czech list.
        let is_apt = |&language: &Language| match language {
            Language::Turkish => false,
            Language::Polish => {
                counts
                    .beyond_ascii()
                    .filter(|&tile| language.has_tile(tile))
                    .any(|tile| tile != 'Ó')
                    || counts.beyond_ascii().eq(['Ó'])
            }
            _ => true,
        };
        let apt = Language::ALL.into_iter().filter(is_apt);
        apt.min_by_key(|&language| distance(language))
            .unwrap_or_default()
    }
}

/// Whether `text` has a letter that only Vietnamese has, whose words have spaces in them.
pub(super) fn is_vietnamese(text: &str) -> bool {
    text.contains(|c| matches!(c, 'Ạ'..='ỹ' | 'ơ' | 'ư' | 'đ'))
}
