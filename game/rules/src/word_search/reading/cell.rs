//! Finds the words in one cell, or its clue.

use super::{
    marks::{Mark, note_length, pronunciation_length, quoted_length},
    names,
};
use crate::word_search::{
    MAX_CLUE_CHARS,
    entries::{SEPARATORS, entry, is_bare, is_number, is_simple, single_spaced, without_marker},
};

/// Feminine and plural endings of several letters.
const ENDINGS: &str = "as os es in ne le se ve ra innen";

/// A cell's words, which separators and slashes part: `colour/color` is two.
pub(super) fn words(cell: &str) -> Vec<String> {
    if is_bare(cell) && !cell.trim().is_empty() {
        return vec![single_spaced(cell)];
    }
    let cell = without_marker(cell.trim().trim_matches('"'));
    let is_sentence = cell.ends_with(['?', '!']) && cell.matches(['?', '!']).count() == 1;
    let mut words = Vec::new();
    let mut start = 0;
    for (at, letter) in outside_notes(cell) {
        let after = &cell[at + letter.len_utf8()..];
        let parts = match letter {
            '/' => !starts_ending(&cell[start..at], after),
            ',' if is_sentence && after.starts_with(' ') && cell.matches(',').count() == 1 => false,
            ',' => !starts_inflection(after),
            _ => SEPARATORS.contains(&letter) || matches!(letter, '、' | '•' | '／'),
        };
        if parts {
            words.push(tidied(&cell[start..at]));
            start = at + letter.len_utf8();
        }
    }
    words.push(tidied(&cell[start..]));
    words.retain(|word| !word.is_empty());
    words
}

/// A phrase's words, each with the notes that follow it.
pub(super) fn split_at_spaces(phrase: &str) -> Vec<String> {
    let is_noted = |at: usize| note_length(&phrase[at + 1..]).is_some();
    let spaces = outside_notes(phrase).filter(|&(at, letter)| letter == ' ' && !is_noted(at));
    let mut start = 0;
    let ends = spaces.map(|(at, _)| at).chain([phrase.len()]);
    let words = ends.map(|end| tidied(&phrase[std::mem::replace(&mut start, end)..end]));
    words.filter(|word| !word.is_empty()).collect()
}

/// The part of a spelling that gets tiles: not `(noun)`, `[pron]`, `/a` or `, -e`.
pub(super) fn without_notes(spelling: &str) -> String {
    if is_bare(spelling) {
        return spelling.to_owned();
    }
    let mut bare = String::with_capacity(spelling.len());
    for (at, letter) in outside_notes(spelling) {
        let after = &spelling[at + letter.len_utf8()..];
        let starts_note = match letter {
            '/' => starts_ending(&bare, after),
            // The last full stop of an entry is gone by now.
            ',' => starts_inflection(after) || names::is_abbreviation(after.trim()),
            _ => false,
        };
        if starts_note {
            break;
        }
        bare.push(letter);
    }
    if bare.trim().is_empty() {
        spelling.to_owned()
    } else {
        bare
    }
}

/// A cell as a clue, unless it is empty.
pub(super) fn clue(cell: &str) -> Option<String> {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || SEPARATORS.contains(&c));
    let clue = match quoted_length(cell) {
        length if length > 0 && length == cell.len() => match &cell[1..length - 1] {
            inside if inside.contains('"') => {
                one_line(&inside.replace("\"\"", "\""), MAX_CLUE_CHARS)
            }
            inside => one_line(inside, MAX_CLUE_CHARS),
        },
        _ => one_line(cell, MAX_CLUE_CHARS),
    };
    (!clue.is_empty()).then_some(clue)
}

/// `text` with single spaces and no control characters, cut to `most` characters.
pub(super) fn one_line(text: &str, most: usize) -> String {
    let mut line = match !is_simple(text) && text.contains(char::is_control) {
        true => single_spaced(&text.replace(char::is_control, " ")),
        false => single_spaced(text),
    };
    if line.len() > most && line.chars().count() > most {
        line = line.chars().take(most - 1).collect();
        line.truncate(line.trim_end().len());
        line.push('…');
    }
    line
}

/// Without its label, or the stars and pictures that decorate it.
fn tidied(field: &str) -> String {
    let is_picture =
        |c| matches!(c, '\u{2190}'..='\u{2bff}' | '\u{fe0f}' | '\u{1f000}'..='\u{1faff}');
    let is_ornament = |c: char| c.is_whitespace() || "*_:：=#".contains(c) || is_picture(c);
    let start = field.trim_start_matches(is_ornament);
    // The sign of `C#` is no ornament.
    let bare = start.trim_end_matches(|c| c != '#' && is_ornament(c));
    let is_lettered = |label: &str| label.len() == 1 && label.starts_with(char::is_lowercase);
    match bare.split_once(". ") {
        Some((label, rest)) if is_lettered(label) => entry(rest),
        _ if bare.is_empty() && field.contains(is_picture) => entry(field),
        _ => entry(bare),
    }
}

/// The characters that are in no bracket or pronunciation, with their places.
fn outside_notes(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut note_end = 0;
    text.char_indices().filter(move |&(at, letter)| {
        if at >= note_end && !letter.is_ascii_alphanumeric() {
            let (before, rest) = text.split_at(at);
            let spoken = || pronunciation_length(rest).filter(|_| before.ends_with(' '));
            note_end = at + note_length(rest).or_else(spoken).unwrap_or(0);
        }
        at >= note_end
    })
}

/// After the slash of `amigo/a` or `Lehrer/-in`, but not of `he/she` or `yes/no`.
fn starts_ending(word: &str, after: &str) -> bool {
    let (ending, rest) = first_letters(after);
    let is_ending = ending.chars().count() == 1 || ENDINGS.split(' ').any(|known| known == ending);
    let is_last = !rest.trim_start().starts_with(char::is_alphabetic);
    after.starts_with('-') || is_ending && is_last && word.chars().nth(3).is_some()
}

/// After the comma of `der Hund, -e`, `canis, m.` or `about prep., adv.`.
fn starts_inflection(after: &str) -> bool {
    let next = after.trim_start();
    let (short, rest) = first_letters(next);
    let is_grammar = rest.starts_with('.') && names::is_abbreviation(short);
    is_grammar || next.starts_with(['-', '¨']) && !next.starts_with("- ")
}

fn first_letters(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(char::is_alphabetic);
    text.split_at(text.len() - rest.len())
}

/// A line of loose words, without the number that a spreadsheet's first column gives it.
pub(super) fn without_index(line: &str) -> &str {
    let is_index = |first: &str| is_number(first.trim().trim_matches('"'));
    match line.split_once(SEPARATORS) {
        Some((first, rest)) if is_index(first) && rest.contains(char::is_alphabetic) => rest,
        _ => line,
    }
}

/// The label and the words of `Fruits: apple, pear`.
pub(super) fn labelled(line: &str) -> Option<(&str, &str)> {
    let mark = Mark::Pair.find(line)?;
    let (label, rest) = (&line[..mark.start], &line[mark.end..]);
    let is_colon = line[mark].starts_with(super::source::COLONS);
    let is_list = is_colon && (rest.contains(SEPARATORS) || rest.split_whitespace().count() > 3);
    let is_label = is_list || names::after_section(label.trim()).is_some();
    (is_label && !label.contains(SEPARATORS)).then_some((label, rest))
}
