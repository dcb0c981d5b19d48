//! Takes the entries out of each line, once the text's shape is known.

use super::{
    Layout, cell,
    columns::Columns,
    marks::Mark,
    shape::Shape,
    source::{Line, heading_text},
    tally::Tally,
};
use crate::word_search::{
    ListError,
    entries::{entries, lines, without_padding},
};

/// Counts in the entries that a [`WordList`](crate::word_search::WordList) finds.
pub(super) fn read_as_version_1(text: &str, tally: &mut Tally) -> Result<(), ListError> {
    for (number, line) in lines(text) {
        entries(&line).try_for_each(|entry| tally.word(number, entry, None))?;
    }
    Ok(())
}

/// Counts in every line's words, clues and headings.
pub(super) fn read(lines: &[Line], shape: &Shape, tally: &mut Tally) -> Result<(), ListError> {
    let columns = shape.columns.as_ref();
    let mut lines = lines.iter().peekable();
    while let Some(line) = lines.next() {
        if line.is_heading {
            tally.heading(line.number, &header_text(&line.text, columns));
            continue;
        }
        let [left, right] = match shape.layout {
            Layout::Phrases | Layout::Spaces => {
                read_loose(line, shape, tally)?;
                continue;
            }
            _ if shape.alternates => {
                let next = lines.next_if(|next| !next.is_heading);
                [line.text.as_str(), next.map_or("", |next| &next.text)]
            }
            _ => pair(&line.text, columns),
        };
        // Alone and set apart, it names the rows under it.
        let starts_rows =
            |next: &&Line| !next.follows_gap && !pair(&next.text, columns)[1].is_empty();
        if right.is_empty()
            && line.follows_gap
            && is_capital(left)
            && lines.peek().is_some_and(starts_rows)
        {
            tally.heading(line.number, left);
            continue;
        }
        let (word, clue) = match shape.layout {
            Layout::ClueThenWord => (right, left),
            _ => (left, right),
        };
        let (mut words, mut clue_text) = (cell::words(word), cell::clue(clue));
        if words.is_empty() {
            (words, clue_text) = (cell::words(clue), None);
        }
        if words.is_empty() {
            tally.heading(line.number, without_padding(&line.text));
        }
        let last = words.pop();
        for word in words {
            tally.word(line.number, word, clue_text.clone())?;
        }
        last.map_or(Ok(()), |word| tally.word(line.number, word, clue_text))?;
    }
    Ok(())
}

fn read_loose(line: &Line, shape: &Shape, tally: &mut Tally) -> Result<(), ListError> {
    let (label, cells) = played_cells(&line.text, shape.columns.as_ref());
    if let Some(label) = label {
        tally.heading(line.number, label);
    }
    for phrase in cells.into_iter().flat_map(cell::words) {
        if shape.layout == Layout::Spaces {
            let mut words = cell::split_at_spaces(&phrase).into_iter();
            words.try_for_each(|word| tally.word(line.number, word, None))?;
        } else {
            tally.word(line.number, phrase, None)?;
        }
    }
    Ok(())
}

/// A line's label, if it has one, and the cells that are played when nothing is a clue.
pub(super) fn played_cells<'a>(
    line: &'a str,
    columns: Option<&Columns>,
) -> (Option<&'a str>, Vec<&'a str>) {
    let columns = columns.filter(|columns| !columns.mark.is_weak());
    let has_clues = columns.is_some_and(|columns| columns.guess.is_some());
    if let Some((label, words)) = cell::labelled(line).filter(|_| !has_clues) {
        return (Some(label), Mark::Pair.cells(words, usize::MAX));
    }
    let Some(columns) = columns else {
        return (
            None,
            Mark::Pair.cells(cell::without_index(line), usize::MAX),
        );
    };
    let cells = columns.mark.cells(line, usize::MAX);
    if cells.len() == 1 {
        return (None, Mark::Pair.cells(line, usize::MAX));
    }
    let used = cells
        .into_iter()
        .enumerate()
        .filter(|(index, _)| !columns.unused.contains(index));
    let parts = used.flat_map(|(_, cell)| Mark::Pair.cells(cell, usize::MAX));
    (None, parts.collect())
}

/// The two cells of a line that are a word and its clue. Either may be empty.
fn pair<'a>(line: &'a str, columns: Option<&Columns>) -> [&'a str; 2] {
    if let Some((columns, pair)) =
        columns.and_then(|columns| columns.pair.map(|pair| (columns, pair)))
    {
        let cells = columns.mark.cells(line, columns.width);
        let picked = pair.map(|index| cells.get(index).copied().unwrap_or(""));
        if cells.len() > 1 && !picked[1].is_empty() {
            return picked;
        }
        if cells.iter().filter(|cell| !cell.is_empty()).count() > 1 && !picked[0].is_empty() {
            return picked;
        }
    }
    // A typed list seldom keeps to one mark.
    let line = cell::without_index(without_padding(line));
    let marks = [
        Mark::Separator('\t'),
        Mark::Pair,
        Mark::Separator(';'),
        Mark::Separator(','),
    ];
    match marks.into_iter().find_map(|mark| {
        mark.find(line)
            .filter(|at| line[..at.start].contains(char::is_alphanumeric))
    }) {
        Some(mark) => [line[..mark.start].trim(), line[mark.end..].trim()],
        None => [line, ""],
    }
}

fn is_capital(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

fn header_text(line: &str, columns: Option<&Columns>) -> String {
    let text = heading_text(line);
    let Some(mark @ Mark::Separator(_)) = columns.map(|columns| columns.mark) else {
        return text.to_owned();
    };
    let cells = mark
        .cells(text, usize::MAX)
        .into_iter()
        .map(without_padding);
    cells
        .filter(|cell| !cell.is_empty())
        .collect::<Vec<_>>()
        .join(", ")
}
