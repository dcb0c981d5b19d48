//! Chooses a table's words and clues from among its columns.

use std::collections::BTreeSet;

use super::{
    Layout, Lettering, cell,
    marks::{Mark, is_figure, pronunciation_length},
    names::{self, Role},
    script::script_of,
    source::Line,
    tiles::tiles,
};

/// Columns past these are played as phrases, but never weighed.
const MOST_COLUMNS: usize = 24;
/// From this many words a cell, a column is one of sentences.
const SENTENCE_WORDS: f32 = 2.5;

/// How a table's rows are cut, and what each cell is.
pub(super) struct Columns {
    pub mark: Mark,
    pub width: usize,
    /// The two that are a word and its clue, the left one first.
    pub pair: Option<[usize; 2]>,
    /// Those that are never played, such as an index.
    pub unused: Vec<usize>,
    /// The layout that the table suggests, unless it is only words.
    pub guess: Option<Layout>,
    /// Whether clues are worth offering.
    pub may_have_clues: bool,
}

/// What the sampled cells of a column are like.
struct Column {
    index: usize,
    role: Option<Role>,
    is_empty: bool,
    is_numbers: bool,
    /// Parts of speech, pronunciations or a few values over and over.
    is_aside: bool,
    is_latin: bool,
    playable: f32,
    words: f32,
}

impl Columns {
    pub fn of(mark: Mark, header: Option<&Line>, rows: &[Line], unused: &[usize]) -> Self {
        let names = header.map(|line| mark.cells(&line.text, usize::MAX));
        let names = names.filter(|names| names.len() > 1).unwrap_or_default();
        let widths = widths(mark, rows);
        let is_even = widths.first() == widths.last();
        // The narrower rows are those whose last cell has no commas of its own.
        let narrow = widths.get(widths.len() / 5).copied().unwrap_or(2);
        let width = if names.is_empty() {
            narrow
        } else {
            names.len()
        };
        let rows: Vec<_> = rows
            .iter()
            .map(|row| mark.cells(&row.text, width))
            .collect();
        let count = rows
            .iter()
            .map(Vec::len)
            .max()
            .unwrap_or(0)
            .min(MOST_COLUMNS);
        let column = |index| Column::of(index, names.get(index).copied(), &rows);
        let all: Vec<_> = (0..count)
            .map(column)
            .filter(|column| !column.is_empty)
            .collect();

        let is_unused = |column: &&Column| {
            column.is_numbers || column.role == Some(Role::Other) || unused.contains(&column.index)
        };
        let (mut unused, mut used): (Vec<_>, Vec<_>) = all.iter().partition(is_unused);
        if used.is_empty() {
            (used, unused) = unused.into_iter().partition(|column| !column.is_numbers);
        }
        if used.is_empty() {
            used = std::mem::take(&mut unused);
        }
        let mut columns = Self {
            mark,
            width,
            pair: None,
            unused: unused.iter().map(|column| column.index).collect(),
            guess: None,
            may_have_clues: false,
        };
        let Some((word, clue)) = word_and_clue(&used, &unused) else {
            return columns;
        };
        let differ = word.is_latin != clue.is_latin || used.iter().any(|column| column.is_aside);
        let has_sentences = clue.words >= SENTENCE_WORDS && clue.words > word.words + 1.0;
        let is_lone = rows.len() == 1 && header.is_none();
        let has_clues = match mark {
            _ if mark.is_weak() => false,
            _ if clue.is_numbers || clue.role == Some(Role::Other) => mark == Mark::Pair,
            _ if mark.joins_pairs() => !are_labelled_lists(&rows, mark),
            _ if !names.is_empty() => true,
            _ if is_lone => {
                used.len() == 2 && (differ || has_sentences || mark == Mark::Separator('\t'))
            }
            _ if differ || has_sentences && (is_even || !are_lists(&rows, clue.index)) => true,
            Mark::Separator(',') | Mark::Gap => {
                used.len() == 2
                    && rows.len() > 3
                    && widths.get(widths.len() * 2 / 3) == Some(&width)
            }
            _ => used.len() == 2,
        };
        let layout = match word.index < clue.index {
            true => Layout::WordThenClue,
            false => Layout::ClueThenWord,
        };
        columns.pair = Some([word.index.min(clue.index), word.index.max(clue.index)]);
        columns.guess = has_clues.then_some(layout);
        columns.may_have_clues = has_clues
            || mark.joins_pairs()
            || match mark {
                Mark::Space => rows.len() > 1 && rows.iter().all(|row| row.len() > 1),
                _ => (rows.len() > 1 || header.is_some()) && (is_even || width <= 3),
            };
        columns
    }
}

impl Column {
    fn of(index: usize, name: Option<&str>, rows: &[Vec<&str>]) -> Self {
        let cells = rows.iter().filter_map(|row| row.get(index));
        let cells = cells.map(|cell| cell.trim_matches(['"', ' ', ',', ';']));
        let cells: Vec<_> = cells.filter(|cell| !cell.is_empty()).collect();
        let share = |is: &dyn Fn(&str) -> bool| {
            cells.iter().filter(|cell| is(cell)).count() as f32 / cells.len().max(1) as f32
        };
        let is_spoken = |cell: &str| {
            pronunciation_length(cell).is_some() || cell.starts_with('[') && cell.ends_with(']')
        };
        let is_playable = |cell: &str| {
            let first = cell::words(cell).into_iter().next().unwrap_or_default();
            tiles(&cell::without_notes(&first), Lettering::Own).is_ok()
        };
        let is_latin = |cell: &str| {
            let first = cell.chars().find(|c| c.is_alphabetic());
            first.is_none_or(|letter| script_of(letter) == unicode_script::Script::Latin)
        };
        let kinds = cells.iter().collect::<BTreeSet<_>>().len();
        let words: usize = cells
            .iter()
            .map(|cell| cell.split_whitespace().count())
            .sum();
        Self {
            index,
            role: name.and_then(names::role),
            is_empty: cells.is_empty(),
            is_numbers: share(&|cell| is_figure(cell.trim_matches(['#', '(', ')']))) > 0.8,
            is_aside: kinds * 2 <= cells.len() && cells.len() > 3
                || share(&|cell| names::is_grammar(cell) || is_spoken(cell)) > 0.7,
            is_latin: share(&is_latin) > 0.5,
            playable: share(&is_playable),
            words: words as f32 / cells.len().max(1) as f32,
        }
    }
}

fn word_and_clue<'a>(
    used: &[&'a Column],
    unused: &[&'a Column],
) -> Option<(&'a Column, &'a Column)> {
    let mut ranked = used.to_vec();
    ranked.sort_by_key(|column| match column.role {
        Some(Role::Word) => 0,
        Some(Role::Clue) => 2,
        None if column.is_aside => 3,
        _ => 1,
    });
    let first = *ranked.first()?;
    let others = || ranked[1..].iter().copied();
    let is_better = |other: &&Column| {
        let is_terser = first.role != Some(Role::Word) && first.words >= 4.0 && other.words < 2.0;
        !other.is_aside
            && (other.playable > first.playable * 2.0 && first.playable < 0.4 || is_terser)
    };
    // Of a word's pinyin and its English, the meaning comes last.
    let better = match first.is_latin {
        true => others().find(is_better),
        false => others()
            .filter(is_better)
            .take(2)
            .filter(|other| other.words < 3.0)
            .last(),
    };
    if let Some(word) = better {
        return Some((word, first));
    }
    let named = others().find(|other| other.role == Some(Role::Clue));
    let spare = || {
        unused
            .iter()
            .copied()
            .find(|other| other.index > first.index)
    };
    Some((first, named.or(others().next()).or_else(spare)?))
}

/// How many cells the rows with several have, in order.
fn widths(mark: Mark, rows: &[Line]) -> Vec<usize> {
    let width = |row: &Line| mark.cells(&row.text, usize::MAX).len();
    let mut widths: Vec<_> = rows.iter().map(width).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    widths
}

/// Whether a column's cells are runs of short items, and so no sentences.
fn are_lists(rows: &[Vec<&str>], column: usize) -> bool {
    let items = rows
        .iter()
        .filter_map(|row| row.get(column))
        .flat_map(|cell| cell::words(cell));
    let lengths: Vec<_> = items.map(|item| item.split(' ').count()).collect();
    lengths.iter().sum::<usize>() * 2 <= lengths.len() * 3
}

/// `Fruits: apple, pear, plum, lime`, where the words are on the right.
fn are_labelled_lists(rows: &[Vec<&str>], mark: Mark) -> bool {
    let is_long = |row: &&Vec<&str>| {
        names::after_section(row[0]).is_some()
            || row.get(1).is_some_and(|cell| cell.matches(',').count() > 2)
    };
    let sections = rows
        .iter()
        .all(|row| names::after_section(row[0]).is_some());
    mark == Mark::Pair
        && (sections
            || rows.iter().filter(is_long).count() * 3 > rows.len() * 2 && are_lists(rows, 1))
}
