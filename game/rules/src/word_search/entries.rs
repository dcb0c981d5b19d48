//! Finds the entries in text as people type, paste or save it. Lists and themes both use this.

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

pub(super) const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '，', '；'];
const DOUBLE_QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];
/// The last two are what Word's bullets become in plain text.
const BULLETS: &str = "-–—*+•·◦‣⁃▪■□●○☐✓✔➢\u{f0a7}\u{f0b7}";

/// The lines with their numbers from 1, with accents composed and invisible characters gone.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    let lines = text.split("\r\n").flat_map(|part| part.split(is_line_end));
    let clean = |line: &str| {
        let is_composed = || is_nfc_quick(line.chars()) == IsNormalized::Yes;
        if is_simple(line) || is_composed() && !line.contains(is_invisible) {
            return line.to_owned();
        }
        line.chars().filter(|&c| !is_invisible(c)).nfc().collect()
    };
    (1..).zip(lines.map(clean))
}

/// The entries of a line, without their quotes, bullets, numbers or stray spaces.
pub(super) fn entries(line: &str) -> impl Iterator<Item = String> {
    let line = without_padding(line);
    let line = match line.split_once(SEPARATORS) {
        Some((first, rest)) if is_number(unquoted(first)) => rest,
        _ => line,
    };
    let entries = line.split(SEPARATORS).map(entry);
    entries.filter(|entry| !entry.is_empty())
}

/// One field without its quotes, bullet, number or stray spaces.
pub(super) fn entry(field: &str) -> String {
    if is_bare(field) {
        return single_spaced(field);
    }
    let bare = without_full_stop(unquoted(without_marker(unquoted(field))));
    single_spaced(unquoted(bare))
}

/// A line without the empty cells and quotes that a spreadsheet puts around it.
pub(super) fn without_padding(line: &str) -> &str {
    // Excel's note of which separator a file uses.
    if line.trim_end_matches(SEPARATORS) == "sep=" {
        return "";
    }
    line.trim_matches(|c: char| c.is_whitespace() || c == '"' || SEPARATORS.contains(&c))
}

/// `text` trimmed, with one plain space for each run of any spaces.
pub(super) fn single_spaced(text: &str) -> String {
    if is_simple(text) && !text.contains("  ") {
        return text.trim().to_owned();
    }
    let mut spaced = String::with_capacity(text.len());
    for part in text.split_whitespace() {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(part);
    }
    spaced
}

/// Whether `text` has only printable ASCII and the commonest letters. It then needs no cleaning,
/// and its bytes say so far sooner than Unicode's tables.
pub(super) fn is_simple(text: &str) -> bool {
    // These lead À to ſ, Greek's small letters from π, and Ѐ to ѿ.
    let is_simple = |byte| matches!(byte, b' '..=b'~' | 0x80..=0xbf | 0xc3..=0xc5 | 0xcf..=0xd1);
    text.bytes().fold(true, |all, byte| all & is_simple(byte))
}

/// Whether `field` has only letters and spaces, and so no marks to look for.
pub(super) fn is_bare(field: &str) -> bool {
    let is_mark = |byte: u8| byte.is_ascii() && !byte.is_ascii_alphabetic() && byte != b' ';
    !field.bytes().any(is_mark) && is_simple(field)
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Byte order marks, soft hyphens, zero-width spaces, direction marks and DOS's end of file.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{feff}' | '\u{ad}' | '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}' | '\u{2066}'..='\u{2069}'
    )
}

pub(super) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_digit())
}

/// Single quotes go only in pairs, since one alone is an apostrophe.
fn unquoted(field: &str) -> &str {
    let field = field.trim_matches(|c: char| c.is_whitespace() || DOUBLE_QUOTES.contains(&c));
    let opened = field.strip_prefix(SINGLE_QUOTES);
    let inside = opened.and_then(|rest| rest.strip_suffix(SINGLE_QUOTES));
    inside.map_or(field, str::trim)
}

/// Takes off a bullet, or a label such as `1.`, `(2)`, `3 -`, `4 ` or `e)`.
pub(super) fn without_marker(field: &str) -> &str {
    let field = without_bullet(field);
    let labelled = field.strip_prefix('(').unwrap_or(field);
    let after_digits = labelled.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_digits.len() < labelled.len() {
        let after_dash = after_digits.strip_prefix("- ");
        after_dash.or(after_digits.strip_prefix(|c: char| c.is_whitespace() || ".):".contains(c)))
    } else {
        let after_letter = labelled.strip_prefix(char::is_alphabetic);
        after_letter.and_then(|rest| rest.strip_prefix(')'))
    };
    rest.map_or(field, without_bullet)
}

fn without_bullet(field: &str) -> &str {
    let is_bullet = |c: char| !c.is_ascii_alphanumeric() && BULLETS.contains(c);
    field.trim_start_matches(|c: char| c.is_whitespace() || is_bullet(c))
}

/// Takes off the full stop that ends a list, but not the last of "U.S.A.".
fn without_full_stop(entry: &str) -> &str {
    let sentence = entry.strip_suffix('.').filter(|rest| !rest.contains('.'));
    sentence.unwrap_or(entry)
}
