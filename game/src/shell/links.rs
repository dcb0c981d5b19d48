//! Links that come in, and links and results that go out.

use super::{
    errands::Replies,
    intent::Intent,
    journal,
    notices::Message,
    travel::{Astray, OpenBoard, Route},
};
use crate::{
    kit::{Choice, Command, Occasion, Puzzle, Refusal, Sharing},
    platform::Errand,
    ui::{Facts, Text},
};
use quintet_rules::{
    Day,
    link::{self, Link, LinkError, MAX_LINK_BYTES},
};

pub fn explain_address(astray: Astray) -> Message {
    match astray {
        Astray::Link(error) => explain(error),
        Astray::Unknown => Message::plain("notice-address"),
    }
}

pub fn explain_refusal(refusal: Refusal) -> Message {
    match refusal {
        Refusal::Missing { message, name } => {
            Message::new(message, Facts::default().text("name", name))
        }
        Refusal::File { path, reason } => Message::new(
            "notice-scene",
            Facts::default().text("file", path).text("reason", reason),
        ),
    }
}

/// Where the address that is somewhere in `text` leads, or why it leads nowhere.
pub fn find(text: &str, puzzles: &'static [Puzzle], today: Day) -> Result<Route, Message> {
    let address = link::find_address(text).ok_or(Message::plain("link-missing"))?;
    Route::parse(address, puzzles, today).map_err(explain_address)
}

/// Asks the board for its link, which comes back to [`share`].
pub fn ask(sharing: Sharing, Choice { board, mode, .. }: Choice) -> Intent {
    Intent::Command(Command::Share(sharing, board.or(mode.map(str::to_owned))))
}

pub fn share(
    sharing: Sharing,
    link: Result<Link, LinkError>,
    board: &OpenBoard,
    site: &str,
    text: &Text,
) -> Option<Intent> {
    let (copied, done) = match (link, sharing) {
        (Err(error), _) => return Some(Intent::Reply(explain(error))),
        (Ok(link), Sharing::Board) => (format!("{site}{link}"), "copied-link"),
        (Ok(link), Sharing::Result) => (result_text(board, site, link, text)?, "copied-result"),
    };
    Some(Intent::Send(
        Errand::Share(copied),
        Replies::clipboard(done),
    ))
}

fn explain(error: LinkError) -> Message {
    let message = match error {
        LinkError::Damaged => "link-damaged",
        LinkError::Newer => "link-newer",
        LinkError::TooLong => "link-too-long",
    };
    let limit = (MAX_LINK_BYTES / 1000) as u32;
    Message::new(message, Facts::default().number("limit", limit))
}

/// A heading, how it went, and a link. A daily links to its date, so that it counts as one.
fn result_text(board: &OpenBoard, site: &str, link: Link, text: &Text) -> Option<String> {
    let (puzzle, choice, outcome) = (board.puzzle, board.choice(), board.report.as_ref()?.outcome);
    let facts = Facts::default().message("puzzle", puzzle.name);
    let (facts, route) = match (choice.occasion.day(), choice.level) {
        (Some(day), _) => (
            facts.text("occasion", "daily").date(day),
            Route::Puzzle(puzzle, choice),
        ),
        (None, level) => (
            (facts.text("occasion", level.map_or("other", |_| "level")))
                .number("level", level.unwrap_or(0)),
            Route::on(Occasion::Shared(link), puzzle),
        ),
    };
    let stars = outcome.stars.map(|stars| {
        (0..3)
            .map(move |star| if star < stars { '★' } else { '☆' })
            .chain([' '])
    });
    let stars: String = stars.into_iter().flatten().collect();
    Some(format!(
        "{}\n{stars}{}\n{site}{route}",
        text.format("shared-heading", &[&facts]),
        journal::in_words(puzzle, outcome, text),
    ))
}
