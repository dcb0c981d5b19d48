//! Finds whether lines are the rows of a table, and which mark parts its columns.

use std::collections::BTreeSet;

use super::{marks::Mark, script::script_of, source::Line};

/// The marks that say "table" by themselves. The earlier wins a tie.
const PLAIN_MARKS: [Mark; 5] = [
    Mark::Separator('\t'),
    Mark::Separator('|'),
    Mark::Separator(';'),
    Mark::Pair,
    Mark::Separator(','),
];
const OTHER_MARKS: [Mark; 4] = [Mark::Gap, Mark::Grammar, Mark::Script, Mark::Count];
const WEAK_MARKS: [Mark; 3] = [Mark::Bracket, Mark::Hyphen, Mark::Space];

/// The mark that parts most of the `rows`.
pub(super) fn find_mark(rows: &[Line]) -> Option<Mark> {
    // The first line may be a title, so it can only count in a mark's favour.
    let is_most = |count: usize| {
        count > 0 && count * 5 >= (rows.len() - 1).max(1) * 3 && (count > 1 || rows.len() < 3)
    };
    let parted = |mark: Mark, is_filled: fn(&str) -> bool| {
        let has_two = |row: &&Line| {
            let cells = mark.cells(&row.text, usize::MAX);
            cells.into_iter().filter(|cell| is_filled(cell)).count() > 1
        };
        rows.iter().filter(has_two).count()
    };
    let has_letter = |cell: &str| cell.contains(char::is_alphabetic);
    let has_sign = |cell: &str| cell.contains(char::is_alphanumeric);

    let counts = PLAIN_MARKS.map(|mark| (mark, parted(mark, has_letter)));
    let best = counts.iter().map(|&(_, count)| count).max()?;
    let likely = counts
        .into_iter()
        .filter(|&(_, count)| is_most(count) && count * 4 >= best * 3);
    let plain = likely
        .map(|(mark, _)| mark)
        .min_by_key(|&mark| lateness(mark, rows));
    let other = || {
        let is_common = |&mark: &Mark| match mark {
            Mark::Count => rows.len() > 1 && is_most(parted(mark, has_sign)) && has_counts(rows),
            _ => is_most(parted(mark, has_letter)),
        };
        OTHER_MARKS.into_iter().find(is_common)
    };
    let with_numbers = || {
        PLAIN_MARKS
            .into_iter()
            .find(|&mark| is_most(parted(mark, has_sign)))
    };
    let weak = || {
        WEAK_MARKS
            .into_iter()
            .find(|&mark| is_most(parted(mark, has_letter)))
    };
    match plain {
        // In `leave v. go away; quit` the semicolon is the meaning's own.
        Some(mark @ Mark::Separator(',' | ';')) => {
            let is_earlier =
                |&other: &Mark| other.joins_pairs() && starts(other, rows) < starts(mark, rows);
            other().filter(is_earlier).or(plain)
        }
        Some(_) => plain,
        None => with_numbers()
            .filter(|_| other() != Some(Mark::Grammar))
            .or_else(other)
            .or_else(weak),
    }
}

/// Tabs and bars are never prose, and a comma before a space often is. Else the first mark wins.
fn lateness(mark: Mark, rows: &[Line]) -> (u8, usize) {
    let is_spaced = |row: &&Line| {
        mark.find(&row.text)
            .is_some_and(|at| row.text[at.end..].starts_with(' '))
    };
    match mark {
        Mark::Separator('\t' | '|') => (0, 0),
        Mark::Separator(',') if rows.iter().filter(is_spaced).count() * 2 > rows.len() => (2, 0),
        _ => (1, starts(mark, rows)),
    }
}

fn starts(mark: Mark, rows: &[Line]) -> usize {
    let start = |row: &Line| mark.cells(&row.text, 2)[0].len();
    rows.iter().map(start).sum()
}

/// `the 1234`, and not `Apollo 11` above `Apollo 13`.
fn has_counts(rows: &[Line]) -> bool {
    let words = rows.iter().map(|row| Mark::Count.cells(&row.text, 2)[0]);
    words.collect::<BTreeSet<_>>().len() * 5 > rows.len() * 4
}

/// Whether words and their meanings take turns, a line each.
pub(super) fn alternate(rows: &[Line]) -> bool {
    let script = |row: &Line| row.text.chars().find(|c| c.is_alphabetic()).map(script_of);
    let words = |row: &Line| row.text.split_whitespace().count();
    let is_pair = |pair: &&[Line]| {
        let (word, meaning) = (&pair[0], &pair[1]);
        words(word) <= 2 && (words(meaning) > words(word) + 1 || script(word) != script(meaning))
    };
    let pairs = rows.len() / 2;
    pairs >= 3 && rows.chunks_exact(2).filter(is_pair).count() * 3 >= pairs * 2
}
