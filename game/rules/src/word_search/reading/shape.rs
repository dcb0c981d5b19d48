//! Guesses a text's title, header and layout.

use super::{
    FirstLine, Layout, Reading, cell,
    columns::Columns,
    first_line::{self, find_header, mark_headers},
    names,
    source::{Line, Source, heading_text, sample},
    table::{alternate, find_mark},
};
use crate::word_search::{MAX_SIDE, MAX_TITLE_CHARS};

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
        let guessed = first_line::guess(lines, firm);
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
