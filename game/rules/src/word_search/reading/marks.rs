//! Splits a line into cells, at whatever parts a list's columns.

use std::ops::Range;

use super::{names, script::script_of};
use crate::word_search::entries::{is_number, without_marker};

const BRACKETS: [(char, char); 5] = [
    ('(', ')'),
    ('[', ']'),
    ('{', '}'),
    ('（', '）'),
    ('【', '】'),
];
/// Longer brackets are read as text, which keeps a line of open ones quick.
const LONGEST_NOTE: usize = 200;
/// The longer come first.
const PAIR_MARKS: [&str; 12] = [
    "<->", "-->", "->", "=>", "::", "=", "＝", "→", "⇒", "↔", "—", "：",
];

/// What parts the columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    /// A comma, semicolon, tab or bar.
    Separator(char),
    /// `=`, a colon, a dash or an arrow.
    Pair,
    /// Two spaces or more.
    Gap,
    /// The start of `v. to leave` or of a pronunciation.
    Grammar,
    /// A change of script.
    Script,
    /// The space in `word 1234`.
    Count,
    /// The bracket in `perro (dog)`.
    Bracket,
    /// The hyphen in `perro-dog`.
    Hyphen,
    /// The first space.
    Space,
}

impl Mark {
    /// Whether people write it only between a word and its meaning.
    pub fn joins_pairs(self) -> bool {
        matches!(self, Self::Pair | Self::Grammar | Self::Script)
    }

    /// Whether it is as often a part of a phrase.
    pub fn is_weak(self) -> bool {
        matches!(self, Self::Bracket | Self::Hyphen | Self::Space)
    }

    /// At most `width` cells, the last with all that is left. They keep their quotes.
    pub fn cells(self, line: &str, width: usize) -> Vec<&str> {
        let (mut rest, width) = match self {
            Self::Separator('|') => (line.trim().strip_prefix('|').unwrap_or(line), usize::MAX),
            Self::Separator('\t') => (line, usize::MAX),
            Self::Separator(_) => (line, width),
            Self::Pair | Self::Gap => (without_marker(line), width),
            _ => (without_marker(line), 2),
        };
        let mut cells = Vec::new();
        while let Some(mark) = (cells.len() + 1 < width).then(|| self.find(rest)).flatten() {
            cells.push(rest[..mark.start].trim());
            rest = &rest[mark.end..];
        }
        let last = rest.trim();
        cells.push(match self {
            Self::Bracket if !cells.is_empty() => last.trim_end_matches(BRACKETS.map(|b| b.1)),
            _ => last,
        });
        cells
    }

    /// Its first place in `text` that is outside quotes and brackets.
    pub fn find(self, text: &str) -> Option<Range<usize>> {
        let is_strict = matches!(self, Self::Separator('\t' | '|'));
        let mut at = quoted_length(text);
        while let Some(letter) = text[at..].chars().next() {
            let (before, rest) = text.split_at(at);
            let is_letter = letter.is_ascii_alphanumeric() || matches!(letter, 'À'..='ԯ');
            if !is_letter || self == Self::Script {
                if let Some(length) = self.length_at(before, letter, rest) {
                    return Some(at..at + length);
                }
                if let Some(length) = note_length(rest).filter(|_| !is_strict) {
                    at += length;
                    continue;
                }
                if letter == '"' && before.ends_with([',', ';', '\t']) {
                    at += quoted_length(rest).saturating_sub(1);
                }
            }
            at += letter.len_utf8();
        }
        None
    }

    fn length_at(self, before: &str, letter: char, rest: &str) -> Option<usize> {
        let after = &rest[letter.len_utf8()..];
        let is_here = match self {
            Self::Separator(',') => matches!(letter, ',' | '，' | '、'),
            Self::Separator(';') => matches!(letter, ';' | '；'),
            Self::Separator(separator) => letter == separator,
            _ if before.is_empty() => false,
            Self::Pair => return pair_length(before, letter, rest),
            Self::Gap if letter.is_whitespace() => {
                let gap = &rest[..rest.len() - rest.trim_start().len()];
                return gap.chars().nth(1).map(|_| gap.len());
            }
            Self::Gap => false,
            Self::Grammar => letter.is_whitespace() && starts_grammar(after),
            Self::Script => return changes_script(before, letter).then_some(0),
            Self::Count => letter.is_whitespace() && after.len() < 20 && is_figure(after.trim()),
            Self::Bracket => {
                note_length(rest).is_some_and(|note| rest[note..].trim_start().is_empty())
            }
            Self::Hyphen => matches!(letter, '-' | '–'),
            Self::Space => letter.is_whitespace(),
        };
        is_here.then_some(letter.len_utf8())
    }
}

/// A number, perhaps with a decimal mark or a per cent sign.
pub(super) fn is_figure(text: &str) -> bool {
    let parts = text.split(['.', ',', '%', ' ']);
    text.starts_with(|c: char| c.is_ascii_digit()) && parts.filter(|p| !p.is_empty()).all(is_number)
}

/// The length of the bracketed note that `text` starts with.
pub(super) fn note_length(text: &str) -> Option<usize> {
    let opening = text.chars().next()?;
    let (_, closing) = BRACKETS.into_iter().find(|pair| pair.0 == opening)?;
    let mut depth = 0;
    let (at, _) = text.char_indices().take(LONGEST_NOTE).find(|&(_, c)| {
        depth += i32::from(c == opening) - i32::from(c == closing);
        depth == 0
    })?;
    Some(at + closing.len_utf8())
}

/// The length of the `/prəˌnʌnsiˈeɪʃn/` that `text` starts with.
pub(super) fn pronunciation_length(text: &str) -> Option<usize> {
    let inside = text
        .strip_prefix('/')
        .filter(|rest| !rest.starts_with(' '))?;
    let end = inside.bytes().take(LONGEST_NOTE).position(|b| b == b'/')?;
    Some(end + 2)
}

/// The length of the quoted cell that `text` starts with, or 0.
pub(super) fn quoted_length(text: &str) -> usize {
    let Some(mut rest) = text.trim_start_matches(' ').strip_prefix('"') else {
        return 0;
    };
    while let Some((_, after)) = rest.split_once('"') {
        match after.strip_prefix('"') {
            Some(more) => rest = more,
            None => return text.len() - after.len(),
        }
    }
    0
}

pub(super) fn may_start_pair(letter: char) -> bool {
    matches!(letter, '<' | '-' | '=' | ':' | '–' | '—' | '←'..='−' | '－'..='＝')
}

fn pair_length(before: &str, letter: char, rest: &str) -> Option<usize> {
    if !may_start_pair(letter) {
        return None;
    }
    if let Some(mark) = PAIR_MARKS.iter().find(|&mark| rest.starts_with(mark)) {
        return Some(mark.len());
    }
    let after = &rest[letter.len_utf8()..];
    let is_digit = |c: char| c.is_ascii_digit();
    let is_pair = match letter {
        ':' => {
            !(after.starts_with("//") || before.ends_with(is_digit) && after.starts_with(is_digit))
        }
        '-' if after.starts_with("- ") => return Some(2),
        // With a space only before it, a hyphen starts an ending, as in `der Hund, -e`.
        '-' | '–' | '−' | '－' => {
            after.starts_with(char::is_whitespace) && !before.ends_with(", ")
        }
        _ => false,
    };
    is_pair.then_some(letter.len_utf8())
}

fn starts_grammar(text: &str) -> bool {
    let abbreviation = text.bytes().take(8).position(|byte| byte == b'.');
    abbreviation.is_some_and(|end| names::is_abbreviation(&text[..end]))
        || pronunciation_length(text).is_some()
}

/// Only to or from Latin, since Japanese mixes scripts within a word.
fn changes_script(before: &str, letter: char) -> bool {
    let is_latin = |letter| script_of(letter) == unicode_script::Script::Latin;
    let Some(first) = before.chars().take(8).find(|c| c.is_alphabetic()) else {
        return false;
    };
    let starts_word = before.ends_with(char::is_whitespace) || letter >= '\u{2e80}';
    starts_word && letter.is_alphabetic() && is_latin(first) != is_latin(letter)
}
