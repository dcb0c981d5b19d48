//! Names where a game is played: its day, board, theme or mode.

use crate::{
    kit::{Choice, Occasion, Puzzle, Services},
    ui::{Facts, Text},
};
use quintet_rules::order::Order;

pub const SEPARATOR: &str = " · ";

/// All but its level. What the puzzle's own route plays goes unsaid, but for a size.
pub fn names(puzzle: &Puzzle, choice: &Choice, services: &mut Services) -> Vec<String> {
    let mut names = Vec::from_iter(occasion(&choice.occasion, &services.text));
    if let Some(board) = &choice.board {
        let list = services.lists.get(puzzle.list_path(), Order::parse);
        let title = list.and_then(|list| listed_title(&list, board));
        names.push(board_title(
            title.as_deref().unwrap_or(board),
            &services.text,
        ));
    }
    names.extend((puzzle.name_topic)(&choice.topic, services));
    names.extend(
        choice
            .mode
            .and_then(|mode| match services.text.find(mode, &[]) {
                Some(name) => (Some(&mode) != puzzle.modes.first()).then_some(name),
                None => Some(mode.replace('x', "×")),
            }),
    );
    names
}

pub fn occasion(occasion: &Occasion, text: &Text) -> Option<String> {
    match occasion {
        Occasion::Usual => None,
        Occasion::Daily(day) => Some(text.format("day-of-month", &[&Facts::default().date(*day)])),
        Occasion::Shared(_) => Some(text.format("shared-board", &[])),
    }
}

pub fn board_title(title: &str, text: &Text) -> String {
    translated("board", title, text)
}

/// A designer's title, translated if a message is named after its `kind`, letters and digits.
pub fn translated(kind: &str, title: &str, text: &Text) -> String {
    let letters: String = title.matches(char::is_alphanumeric).collect();
    (text.find(&format!("{kind}-{letters}").to_lowercase(), &[])).unwrap_or(title.to_owned())
}

fn listed_title(list: &Order, board: &str) -> Option<String> {
    let entry = (list.entries().iter()).find(|entry| entry.name.eq_ignore_ascii_case(board))?;
    Some(entry.title.clone())
}
