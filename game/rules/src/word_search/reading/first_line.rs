//! Tells a title or a header row from the words under it.

use super::{
    FirstLine, cell,
    marks::{Mark, is_figure},
    names::{self, Role},
    source::{Line, sample},
};
use crate::word_search::entries::without_padding;

/// A name, a class and a date can come between a title and the header.
const MOST_LINES_ABOVE_HEADER: usize = 4;

/// Enough to tell what a column holds.
const ROWS_COMPARED: usize = 5;

/// What the first of `lines` seems to be, where `mark` parts the columns.
pub(super) fn guess(lines: &[Line], mark: Option<Mark>) -> FirstLine {
    match lines {
        [first, rest @ ..] if is_header(first, rest, mark) => FirstLine::Header,
        [first, rest @ ..] if first.is_heading || is_title(first, rest, mark) => FirstLine::Title,
        _ => FirstLine::Words,
    }
}

fn is_title(first: &Line, rest: &[Line], mark: Option<Mark>) -> bool {
    let [next, later @ ..] = rest else {
        return false;
    };
    let text = without_padding(&first.text);
    let is_capital = text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let items = |text: &str| cell::words(text).len();
    let is_alone = mark.map_or(items(text) == 1, |mark| mark.find(text).is_none());
    if mark.is_some() && (is_alone || is_capital) && is_header(next, later, mark) {
        return true;
    }
    let rows = sample(rest);
    if !is_alone || rows.is_empty() {
        return false;
    }
    let is_unlike = |has_trait: &dyn Fn(&str) -> bool| {
        !has_trait(text) && rows.iter().all(|row| has_trait(&row.text))
    };
    if is_capital && names::is_title(text) || is_unlike(&|text| items(text) > 2) {
        return true;
    }
    let gaps = rows.iter().filter(|row| row.follows_gap).count();
    let is_set_apart = is_capital && next.follows_gap && gaps * 2 <= rows.len();
    let is_over_table = mark.is_some() && (is_capital || text.contains(' ') || rows.len() > 2);
    let is_over_labels = is_unlike(&|text| !text.trim_start().starts_with(char::is_alphabetic));
    let is_small_word = |text: &str| !text.contains(' ') && text.starts_with(char::is_lowercase);
    let is_long = is_capital && text.split(' ').count() > 2;
    let is_over_small_words = is_long && rows.len() > 3 && is_unlike(&is_small_word);
    rows.len() > 1 && (is_set_apart || is_over_table || is_over_labels || is_over_small_words)
}

fn is_header(line: &Line, rest: &[Line], mark: Option<Mark>) -> bool {
    has_known_names(line, rest.first(), mark) || is_unlike_its_columns(line, rest, mark)
}

/// Whether `line` names the columns, to judge by it and the row under it.
fn has_known_names(line: &Line, next: Option<&Line>, mark: Option<Mark>) -> bool {
    let Some(next) = next else { return false };
    let roles = |line: &Line| -> Vec<_> {
        let text = line.text.trim_start_matches(['#', ' ']);
        let cells = mark.map_or(vec![text], |mark| mark.cells(text, usize::MAX));
        let named = cells
            .into_iter()
            .filter(|cell| cell.contains(char::is_alphabetic));
        named.map(names::role).collect()
    };
    let (own, below) = (roles(line), roles(next));
    let known = own.iter().flatten().count();
    let has = |roles: &[Option<Role>], role| roles.contains(&Some(role));
    // A list of languages starts with one.
    let names_language = has(&own, Role::Language) && !has(&below, Role::Language);
    let is_telling = names_language || has(&own, Role::Word) || has(&own, Role::Clue);
    match own.len() {
        0 => false,
        1 => is_telling && !line.is_heading && (mark.is_none() || below.len() == 1),
        _ if line.is_underlined => true,
        _ if has(&own, Role::Language) && has(&below, Role::Language) => false,
        2 => known == 2 || is_telling && !mark.is_some_and(Mark::joins_pairs),
        count => known * 2 >= count,
    }
}

/// Names over numbers, or capitals over small letters, are a header in any language.
fn is_unlike_its_columns(first: &Line, rest: &[Line], mark: Option<Mark>) -> bool {
    let Some(mark @ Mark::Separator(_)) = mark else {
        return false;
    };
    let cells = |line| cells_of(line, mark);
    let names = cells(first);
    let rows: Vec<_> = rest.iter().take(ROWS_COMPARED).map(cells).collect();
    let is_all = |column: usize, is: fn(&str) -> bool| {
        rows.iter()
            .all(|row| row.get(column).is_some_and(|cell| is(cell)))
    };
    let named = || {
        (0..)
            .zip(&names)
            .filter(|(_, name)| name.contains(char::is_alphabetic))
    };
    let heads_numbers = named().any(|(column, _)| is_all(column, is_figure));
    let heads_small_letters = named().all(|(column, name)| {
        name.starts_with(char::is_uppercase)
            && is_all(column, |cell| cell.starts_with(char::is_lowercase))
    });
    rows.len() > 1 && named().count() > 1 && (heads_numbers || heads_small_letters)
}

fn cells_of(line: &Line, mark: Mark) -> Vec<&str> {
    let cells = mark.cells(&line.text, usize::MAX);
    cells.into_iter().map(without_padding).collect()
}

/// The header row near the start of the `lines` under a title.
pub(super) fn find_header(lines: &[Line], mark: Option<Mark>) -> Option<usize> {
    for (at, line) in lines.iter().enumerate().take(MOST_LINES_ABOVE_HEADER + 1) {
        if is_header(line, &lines[at + 1..], mark) {
            return Some(at);
        }
        let is_row = mark.is_none_or(|mark| mark.find(without_padding(&line.text)).is_some());
        if is_row && !line.is_heading {
            break;
        }
    }
    None
}

/// Marks the header, what is above it, and its repeats over later tables.
pub(super) fn mark_headers(lines: &mut [Line], at: usize) -> Line {
    let header = lines[at].clone();
    for (index, line) in lines.iter_mut().enumerate() {
        let is_repeat =
            line.text == header.text && line.text.contains(|c: char| !c.is_alphabetic());
        line.is_heading |= index <= at || line.is_underlined || is_repeat;
    }
    header
}
