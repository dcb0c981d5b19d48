//! Guesses a text's title, header and layout.

use super::{
    FirstLine, Layout, Reading, cell,
    columns::Columns,
    marks::Mark,
    names,
    source::{Line, Source, heading_text},
    table::{alternate, find_mark, is_header},
};
use crate::word_search::{MAX_SIDE, MAX_TITLE_CHARS, entries::without_padding};

/// Guesses look no further, so a long list costs them no more.
const SAMPLED_ROWS: usize = 60;
const SAMPLED_BYTES: usize = 8_000;
/// A name, a class and a date can come between a title and the header.
const MOST_LINES_ABOVE_HEADER: usize = 4;

/// What a text's lines are.
pub(super) struct Shape {
    pub title: Option<String>,
    pub first_line: FirstLine,
    pub layout: Layout,
    pub first_lines: Vec<FirstLine>,
    pub layouts: Vec<Layout>,
    pub columns: Option<Columns>,
    /// Whether words and clues have a line each.
    pub alternates: bool,
}

impl Shape {
    /// Takes the title out of `source`, and marks its header rows as headings.
    pub fn of(source: &mut Source, reading: Reading) -> Self {
        let lines = &mut source.lines;
        let mark = source.separator.or_else(|| find_mark(&sample(lines)));
        let firm = mark.filter(|mark| !mark.is_weak());
        let guessed = guess_first_line(lines, firm);
        let first_line = reading.first_line.unwrap_or(guessed);
        let first_lines = [
            (FirstLine::Words, true),
            (FirstLine::Title, lines.len() > 2),
            (FirstLine::Header, lines.len() > 1 && firm.is_some()),
        ];
        let first_lines = offered(first_lines, [guessed, first_line]);

        let (mut title, mut header) = (None, None);
        match first_line {
            _ if lines.is_empty() => {}
            FirstLine::Words => lines[0].is_heading = false,
            FirstLine::Header => header = Some(0),
            FirstLine::Title => {
                let name = cell::one_line(heading_text(&lines.remove(0).text), MAX_TITLE_CHARS);
                title = (!name.is_empty()).then_some(name);
                header = find_header(lines, firm);
            }
        }
        let header = header.map(|at| mark_headers(lines, at));

        let rows = sample(lines);
        let alternates = alternate(&rows)
            && rows
                .iter()
                .step_by(2)
                .all(|row| firm.and_then(|m| m.find(&row.text)).is_none());
        let mark = mark.filter(|_| !alternates);
        let columns =
            mark.map(|mark| Columns::of(mark, header.as_ref(), &rows, &source.unused_columns));
        let phrases = phrases(&rows, columns.as_ref());
        let guess = match columns.as_ref().and_then(|columns| columns.guess) {
            Some(layout) => layout,
            None if alternates => Layout::WordThenClue,
            None if are_rows_of_words(&phrases, rows.len()) => Layout::Spaces,
            None => Layout::Phrases,
        };
        let layout = reading.layout.unwrap_or(guess);
        let has_clues = alternates
            || columns
                .as_ref()
                .is_some_and(|columns| columns.may_have_clues);
        let is_loose = matches!(guess, Layout::Phrases | Layout::Spaces);
        let layouts = [
            (Layout::Phrases, true),
            (Layout::Spaces, is_loose && may_be_rows_of_words(&phrases)),
            (Layout::WordThenClue, has_clues),
            (Layout::ClueThenWord, has_clues),
        ];
        Self {
            title,
            first_line,
            layout,
            first_lines,
            layouts: offered(layouts, [guess, layout]),
            columns,
            alternates,
        }
    }
}

/// The sensible choices, with the guessed one and the used one.
pub(super) fn offered<T: PartialEq, const N: usize>(all: [(T, bool); N], kept: [T; 2]) -> Vec<T> {
    let is_offered = |(choice, is_sensible): &(T, bool)| *is_sensible || kept.contains(choice);
    all.into_iter()
        .filter(is_offered)
        .map(|(choice, _)| choice)
        .collect()
}

fn sample(lines: &[Line]) -> Vec<Line> {
    let mut room = SAMPLED_BYTES;
    let rows = lines.iter().filter(|line| !line.is_heading);
    let cut = |line: &Line| {
        let text = line.text[..line.text.floor_char_boundary(room)].to_owned();
        room = room.saturating_sub(line.text.len());
        (!text.is_empty()).then_some(Line { text, ..*line })
    };
    rows.take(SAMPLED_ROWS).map_while(cut).collect()
}

fn guess_first_line(lines: &[Line], mark: Option<Mark>) -> FirstLine {
    let [first, rest @ ..] = lines else {
        return FirstLine::Words;
    };
    if is_header(first, rest.first(), mark) || heads_numbers(first, rest, mark) {
        return FirstLine::Header;
    }
    let text = without_padding(&first.text);
    let rows = sample(rest);
    let items = |text: &str| cell::words(text).len();
    let is_alone = items(text) == 1 && mark.is_none_or(|mark| mark.find(text).is_none());
    let is_capital = text.starts_with(|c: char| c.is_alphabetic() && !c.is_lowercase());
    let gaps = rows.iter().filter(|row| row.follows_gap).count();
    let is_set_apart = rest.first().is_some_and(|next| next.follows_gap) && gaps * 2 <= rows.len();
    let is_unlike = |is_like_rest: &dyn Fn(&str) -> bool| {
        !is_like_rest(text) && rows.iter().all(|row| is_like_rest(&row.text))
    };
    let is_labelled = |text: &str| !text.trim_start().starts_with(char::is_alphabetic);
    let is_small = |text: &str| !text.contains(' ') && text.starts_with(char::is_lowercase);
    let is_title = first.is_heading
        || mark.is_some() && rest.len() > 1 && is_header(&rest[0], rest.get(1), mark)
        || is_alone
            && !rows.is_empty()
            && (is_capital && names::is_title(text) || is_unlike(&|text| items(text) > 2))
        || is_alone
            && rows.len() > 1
            && (mark.is_some() && (is_capital || text.contains(' ') || rows.len() > 2)
                || is_capital && is_set_apart
                || is_unlike(&is_labelled))
        || is_alone
            && rows.len() > 3
            && is_capital
            && text.split(' ').count() > 2
            && is_unlike(&is_small);
    if is_title {
        FirstLine::Title
    } else {
        FirstLine::Words
    }
}

/// Whether `first` has a word over a column of numbers, in whatever language.
fn heads_numbers(first: &Line, rest: &[Line], mark: Option<Mark>) -> bool {
    let Some(mark @ Mark::Separator(_)) = mark else {
        return false;
    };
    let names = mark.cells(&first.text, usize::MAX);
    let rows: Vec<_> = rest
        .iter()
        .take(5)
        .map(|row| mark.cells(&row.text, usize::MAX))
        .collect();
    let is_number = |cell: &&str| super::marks::is_figure(cell.trim_matches('"'));
    let is_named = |name: &&str| name.contains(char::is_alphabetic);
    let is_numbers = |column| {
        rows.iter()
            .all(|row| row.get(column).is_some_and(is_number))
    };
    let mut columns = names.iter().enumerate();
    rows.len() > 1
        && names.iter().filter(|name| is_named(name)).count() > 1
        && columns.any(|(column, name)| is_named(name) && is_numbers(column))
}

fn find_header(lines: &[Line], mark: Option<Mark>) -> Option<usize> {
    for (at, line) in lines.iter().enumerate().take(MOST_LINES_ABOVE_HEADER + 1) {
        if is_header(line, lines.get(at + 1), mark) || heads_numbers(line, &lines[at + 1..], mark) {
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
fn mark_headers(lines: &mut [Line], at: usize) -> Line {
    let header = lines[at].clone();
    for (index, line) in lines.iter_mut().enumerate() {
        let is_repeat =
            line.text == header.text && line.text.contains(|c: char| !c.is_alphabetic());
        line.is_heading |= index <= at || line.is_underlined || is_repeat;
    }
    header
}

fn phrases(rows: &[Line], columns: Option<&Columns>) -> Vec<String> {
    let cells = rows
        .iter()
        .flat_map(|row| super::rows::played_cells(&row.text, columns).1);
    let words = cells.flat_map(cell::words);
    words
        .map(|word| cell::without_notes(&word).trim().to_owned())
        .collect()
}

fn is_too_long(phrase: &str) -> bool {
    phrase.matches(char::is_alphanumeric).count() > MAX_SIDE.into()
}

/// Whether spaces part the words, as in `cat dog pig hen`.
fn are_rows_of_words(phrases: &[String], lines: usize) -> bool {
    let count = |is: &dyn Fn(&str) -> bool| phrases.iter().filter(|phrase| is(phrase)).count();
    let words: usize = phrases
        .iter()
        .map(|phrase| phrase.split_whitespace().count())
        .sum();
    let are_sentences = count(&|phrase| phrase.ends_with(['?', '!'])) * 3 > phrases.len();
    let is_vietnamese = count(&super::letters::is_vietnamese) > 0;
    let are_long = count(&is_too_long) * 2 > phrases.len();
    let are_linked = count(&names::has_link) * 3 > phrases.len() && phrases.len() > 1;
    let has_separators = phrases.len() > lines * 3 / 2;
    let fewest = match () {
        _ if are_long && !are_linked => 3,
        _ if is_vietnamese || are_linked || has_separators => 5,
        _ => 3,
    };
    !phrases.is_empty() && !are_sentences && words >= phrases.len() * fewest
}

fn may_be_rows_of_words(phrases: &[String]) -> bool {
    let spaced: Vec<_> = phrases
        .iter()
        .filter(|phrase| phrase.contains(' '))
        .collect();
    let is_run = |phrase: &&String| is_too_long(phrase) || phrase.split(' ').count() > 2;
    !spaced.is_empty() && (spaced.len() * 2 >= phrases.len() || spaced.iter().any(is_run))
}
