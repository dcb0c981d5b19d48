//! Turns a spelling into tiles, whatever its language.

use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_canonical, is_combining_mark},
};
use unicode_script::Script;

use super::{
    Lettering, Reason,
    script::{foreign_script, is_tile, script_of},
};
use crate::word_search::{Language, MAX_SIDE, MIN_TILES};

/// Hyphens, apostrophes, full stops, Catalan's middle dot and the marks around `¿qué?`.
const UNTILED: &str = "-‐‑–'‘’ʼʻ`´′.,…·!?¡¿！？。";

/// The tiles of a word that can be played.
pub(super) fn tiles(spelling: &str, lettering: Lettering) -> Result<String, Reason> {
    let mut tiles = String::with_capacity(spelling.len());
    for letter in spelling.chars() {
        if !push_letter(letter, lettering, &mut tiles) {
            return Err(foreign_script(spelling).map_or(Reason::Symbol(letter), Reason::Script));
        }
    }
    match tiles.chars().count() {
        count if count < MIN_TILES.into() => Err(Reason::TooShort),
        count if count > MAX_SIDE.into() => Err(Reason::TooLong),
        _ => Ok(tiles),
    }
}

/// False for a character that can neither have a tile nor do without.
fn push_letter(letter: char, lettering: Lettering, tiles: &mut String) -> bool {
    match letter {
        'i' if lettering == Lettering::Turkish => tiles.push('İ'),
        _ if letter.is_ascii_alphanumeric() => tiles.push(letter.to_ascii_uppercase()),
        // The commonest letters are spared the tests below.
        'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ı' | 'α'..='ώ' | 'Ѐ'..='џ' => {
            letter
                .to_uppercase()
                .for_each(|capital| push_capital(capital, lettering, tiles));
        }
        _ if letter.is_whitespace() || UNTILED.contains(letter) => {}
        _ if is_combining_mark(letter) => {}
        _ if !letter.is_alphanumeric() => return false,
        _ => {
            // Ligatures and full-width forms are only ways of printing.
            for part in letter.nfkc().filter(|&part| !UNTILED.contains(part)) {
                if !is_tile(part) {
                    return false;
                }
                let capitals = part.to_uppercase().filter(|&c| !is_combining_mark(c));
                capitals.for_each(|capital| push_capital(capital, lettering, tiles));
            }
        }
    }
    true
}

fn push_capital(capital: char, lettering: Lettering, tiles: &mut String) {
    let is_plain = lettering == Lettering::Plain;
    match capital {
        'ẞ' => tiles.push_str("SS"),
        'Ñ' => tiles.push(capital),
        // A grave marks only stress.
        'Ѐ' | 'Ѝ' => tiles.push(base(capital)),
        'Ё' if is_plain => tiles.push('Е'),
        'Đ' if is_plain => tiles.push('D'),
        _ => match script_of(capital) {
            Script::Greek => tiles.push(base(capital)),
            Script::Latin if is_plain && base(capital).is_ascii() => tiles.push(base(capital)),
            Script::Latin if is_plain => {
                let letter = String::from(capital);
                tiles.push_str(&Language::English.tiles(&letter).unwrap_or(letter));
            }
            _ => tiles.push(capital),
        },
    }
}

fn base(letter: char) -> char {
    let mut first = None;
    decompose_canonical(letter, |part| first = first.or(Some(part)));
    first.unwrap_or(letter)
}
