//! Damage that knows only bytes, lines and the marks that our formats give a meaning.

use crate::dice::Dice;

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "\n", "\r", "\r\n", "\t", " ", "\0", ",", ";", ":", "=", "|", "#", " # ", "/", ".", "-", "@",
    "[", "]", "{", "}", "(", ")", "\"", "'", "\\", "x", "0", "1", "2", "7", "9", "255", "256",
    "4294967295", "18446744073709551616", "1e999", "null", "\\ud800", "\\u0067", "level", "level 2",
    "[en] A", "[tr]", "colors:", "sep=", ".rgs", "1.", "•", "ß", "İ", "ı", "ё", "ﬃ", "ŉ", "٣", "😀",
    "\u{301}", "\u{feff}", "\u{200b}", "\u{2028}", "\u{fffd}",
];

/// Just around the limits on sides, and past what a byte can count.
const REPEATS: &[usize] = &[1, 1, 2, 3, 8, 11, 15, 19, 130, 300];

/// Repeats of repeats would otherwise spend the run on a few huge cases.
const MOST_BYTES: usize = 40_000;

pub fn mutated(bytes: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..dice.changes() {
        change(&mut bytes, dice);
        bytes.truncate(MOST_BYTES);
    }
    bytes
}

pub fn mutated_text(text: &str, dice: &mut Dice) -> String {
    String::from_utf8_lossy(&mutated(text.as_bytes(), dice)).into_owned()
}

fn change(bytes: &mut Vec<u8>, dice: &mut Dice) {
    if bytes.is_empty() {
        return bytes.extend(dice.pick(TOKENS).bytes());
    }
    let at = dice.below(bytes.len());
    let span = if dice.one_in(3) {
        line_around(bytes, at)
    } else {
        at..bytes.len().min(at + dice.pick(&[1, 1, 2, 5, 20]))
    };
    let replacement = match dice.below(12) {
        0 => return bytes.truncate(at),
        1 => return bytes[at] ^= 1 << dice.below(8),
        2..=4 => return bytes[at] = *dice.pick(bytes),
        5 => Vec::new(),
        6 => dice.pick(TOKENS).as_bytes().to_vec(),
        7 | 8 => [dice.pick(TOKENS).as_bytes(), &bytes[span.clone()]].concat(),
        9 => bytes[line_around(bytes, dice.below(bytes.len()))].to_vec(),
        _ => bytes[span.clone()].repeat(1 + dice.pick(REPEATS)),
    };
    bytes.splice(span, replacement);
}

/// A line of a file or a row of a board, with what ends it.
fn line_around(bytes: &[u8], at: usize) -> std::ops::Range<usize> {
    let is_end = |byte: &u8| b"\n/".contains(byte);
    let before = bytes[..at].iter().rposition(is_end);
    let after = bytes[at..].iter().position(is_end);
    before.map_or(0, |end| end + 1)..after.map_or(bytes.len(), |end| at + end + 1)
}
