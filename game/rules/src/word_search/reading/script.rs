//! Tells the scripts that tiles can show from the others.

use unicode_script::{Script, UnicodeScript};

/// Whether `letter` is a letter of Latin, Greek or Cyrillic, or an ASCII digit.
pub fn is_tile(letter: char) -> bool {
    if letter.is_ascii() {
        return letter.is_ascii_alphanumeric();
    }
    has_tiles(script_of(letter)) && (letter.is_uppercase() || letter.is_alphabetic())
}

/// Unicode's English name for the first script in `text` that has no tiles, or "Japanese" for
/// kana and for Han beside kana.
pub fn foreign_script(text: &str) -> Option<&'static str> {
    let is_shared = |script| matches!(script, Script::Common | Script::Inherited | Script::Unknown);
    let is_kana = |script| matches!(script, Script::Hiragana | Script::Katakana);
    let scripts = text.chars().filter(|c| !c.is_ascii()).map(script_of);
    let mut foreign = scripts.filter(|&script| !has_tiles(script) && !is_shared(script));
    let first = foreign.next()?;
    let is_japanese = is_kana(first) || first == Script::Han && foreign.any(is_kana);
    Some(if is_japanese {
        JAPANESE
    } else {
        first.full_name()
    })
}

pub(super) const JAPANESE: &str = "Japanese";

/// The commonest letters are spared the search of Unicode's table.
pub(super) fn script_of(letter: char) -> Script {
    match letter {
        'A'..='Z' | 'a'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' => Script::Latin,
        'Α'..='Ρ' | 'Σ'..='ώ' => Script::Greek,
        'А'..='я' => Script::Cyrillic,
        _ => letter.script(),
    }
}

fn has_tiles(script: Script) -> bool {
    matches!(script, Script::Latin | Script::Greek | Script::Cyrillic)
}
