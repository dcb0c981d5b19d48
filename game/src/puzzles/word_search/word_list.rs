//! The list under the grid: each word, its clue or its length.

use super::Part;
use crate::ui::{Facts, State};
use quintet_rules::word_search::{Board, Prompt, Shows, foreign_script};

/// `marked` has the colour of a word, and where on the screen it flies from.
pub fn facts(board: &Board, marked: impl Fn(usize) -> Facts) -> Facts {
    let list = (0..board.words().len()).fold(Facts::default(), |list, index| {
        let item = Facts::from(State::selected_if(board.is_found(index)))
            .text("text", line(board, index))
            .text("word", board.faces(board.words()[index].span))
            .and(marked(index));
        list.part("item", item)
    });
    let has_clues = board.style().shows == Shows::Clues;
    Facts::default()
        .part(Part::ShortList, State::shown_if(!has_clues))
        .part(Part::LongList, State::shown_if(has_clues))
        .part(Part::Words, list)
}

fn line(board: &Board, index: usize) -> String {
    let word = &board.words()[index];
    let lengths = || Vec::from_iter(word.lengths().iter().map(usize::to_string)).join(", ");
    match (board.prompt(index), board.is_found(index)) {
        (Prompt::Word(spelling), _) => spelling,
        // The font has no letters for it.
        (Prompt::Clue(clue), _) if foreign_script(clue).is_some() => word.spelling.clone(),
        (Prompt::Clue(clue), false) => format!("{clue} ({})", lengths()),
        (Prompt::Clue(clue), true) => format!("{clue} – {}", word.spelling),
        (Prompt::Lengths(parts), false) => {
            let blanks = Vec::from_iter(parts.iter().map(|length| "•".repeat(*length)));
            format!("{} ({})", blanks.join(" "), lengths())
        }
        (Prompt::Lengths(_), true) => word.spelling.clone(),
    }
}
