//! A list as it was read: its words, what was left out and why, and what was guessed.

use crate::{
    puzzles::word_search::{Action, Part},
    ui::{Facts, State, Text},
};
use quintet_rules::word_search::{
    FirstLine, Layout, LeftOut, Lettering, ListError, MAX_LIST_BYTES, MAX_SIDE, MAX_WORDS, OwnList,
    Reason, Word, foreign_script,
};
use std::collections::BTreeMap;

/// An entry that is far too long is named by its start.
const LONGEST_QUOTE: usize = 24;
/// Laying out thousands of lines would freeze the frame.
const LINES_TO_A_PAGE: usize = 100;

const TIPS: [&str; 3] = [
    "own-words-tip-words",
    "own-words-tip-clues",
    "own-words-tip-title",
];

pub fn facts(list: &Result<OwnList, ListError>, turns: usize, text: &Text) -> Facts {
    let empty = OwnList::default();
    let (list, mut notes) = match list {
        Ok(list) => (list, script_notes(list, text)),
        Err(error) => (&empty, vec![refusal(*error, text)]),
    };
    let left_out = list.left_out.iter();
    let left_out: Vec<_> = (left_out.filter(|entry| script_of(entry).is_none())).collect();
    let pages = (list.words.len().max(left_out.len())).div_ceil(LINES_TO_A_PAGE);
    let page = turns % pages.max(1);
    let first = page * LINES_TO_A_PAGE;
    let left_out = left_out.iter().skip(first).take(LINES_TO_A_PAGE);
    notes.extend(left_out.map(|entry| complaint(entry, text)));
    let words = list.words.iter().skip(first).take(LINES_TO_A_PAGE);
    let mut words: Vec<_> = words.map(as_read).collect();
    if words.is_empty() && notes.is_empty() {
        words.extend(TIPS.map(|tip| text.format(tip, &[])));
    }
    let more = Facts::from(State::shown_if(pages > 1))
        .number("page", page as u32 + 1)
        .number("pages", pages as u32);
    guesses(list)
        .part(Part::Preview, lines(words))
        .part(Part::Rejected, lines(notes))
        .part(Action::MorePreview, more)
}

fn lines(lines: Vec<String>) -> Facts {
    let list = Facts::from(State::shown_if(!lines.is_empty()));
    (lines.into_iter()).fold(list, |list, line| {
        list.part("item", Facts::default().text("text", line))
    })
}

fn as_read(word: &Word) -> String {
    match &word.clue {
        Some(clue) if foreign_script(clue).is_none() => format!("{} – {clue}", word.tiles),
        _ => word.tiles.clone(),
    }
}

/// A button for each thing about the text that could be taken another way.
fn guesses(list: &OwnList) -> Facts {
    let layout = list.reading.layout.map(|layout| match layout {
        Layout::Phrases if list.layouts.contains(&Layout::WordThenClue) => "both",
        Layout::Phrases => "phrases",
        Layout::Spaces => "spaces",
        Layout::WordThenClue => "word-clue",
        Layout::ClueThenWord => "clue-word",
    });
    let first_line = list.reading.first_line.map(|line| match line {
        FirstLine::Words => "words",
        FirstLine::Title => "title",
        FirstLine::Header => "header",
    });
    let lettering = list.reading.lettering.map(|lettering| match lettering {
        Lettering::Own => "own",
        Lettering::Plain => "plain",
        Lettering::Turkish => "turkish",
    });
    let guesses = [
        (Action::ReadLayout, layout, list.layouts.len()),
        (Action::ReadFirstLine, first_line, list.first_lines.len()),
        (Action::ReadLettering, lettering, list.letterings.len()),
    ];
    let row = Facts::from(State::shown_if(guesses.iter().any(|guess| guess.2 > 1)));
    let row = guesses.into_iter().fold(row, |row, (action, kind, ways)| {
        let button = Facts::from(State::shown_if(ways > 1));
        row.part(action, button.text("kind", kind.unwrap_or_default()))
    });
    Facts::default().part(Part::Guesses, row)
}

fn script_of(entry: &LeftOut) -> Option<&'static str> {
    match entry.reason {
        Reason::Script(script) => Some(script),
        _ => None,
    }
}

/// One line for each script that has no tiles. The font has no letters to quote those entries with.
fn script_notes(list: &OwnList, text: &Text) -> Vec<String> {
    let named = |script: &str| {
        let name = text.find(&format!("script-{}", script.to_lowercase()), &[]);
        Facts::default().text("script", name.unwrap_or(script.to_owned()))
    };
    let mut scripts = BTreeMap::<_, (usize, u32)>::new();
    for entry in &list.left_out {
        if let Some(script) = script_of(entry) {
            scripts.entry(script).or_insert((entry.line, 0)).1 += 1;
        }
    }
    let words = scripts.into_iter().map(|(script, (line, count))| {
        let facts = (named(script).number("line", line as u32)).number("count", count);
        text.format("own-words-script", &[&facts])
    });
    let mut clues = list.words.iter().filter_map(|word| word.clue.as_deref());
    let clues = clues.find_map(foreign_script);
    let clues = clues.map(|script| text.format("own-words-clue-script", &[&named(script)]));
    words.chain(clues).collect()
}

fn complaint(entry: &LeftOut, text: &Text) -> String {
    let legible = Some(entry.text.as_str()).filter(|entry| foreign_script(entry).is_none());
    let mut quote: String = (legible.unwrap_or_default().chars().take(LONGEST_QUOTE)).collect();
    quote.extend((quote.len() < entry.text.len()).then_some('…'));
    let facts = Facts::default().text("word", quote);
    let (message, facts) = match entry.reason {
        Reason::Header => ("own-words-header", facts),
        Reason::Repeated => ("own-words-repeated", facts),
        Reason::TooShort => ("own-words-short", facts),
        Reason::TooLong => ("own-words-long", facts.number("longest", MAX_SIDE)),
        Reason::Symbol(symbol) => ("own-words-letter", facts.text("letter", symbol)),
        Reason::Script(script) => ("own-words-letter", facts.text("letter", script)),
    };
    text.format(message, &[&facts])
}

fn refusal(error: ListError, text: &Text) -> String {
    let (message, limit, line) = match error {
        ListError::TooLarge => ("own-words-too-large", MAX_LIST_BYTES / 1000, 0),
        ListError::TooMany { line } => ("own-words-too-many", MAX_WORDS, line),
    };
    let facts = (Facts::default().number("limit", limit as u32)).number("line", line as u32);
    text.format(message, &[&facts])
}
