//! What the hub, a puzzle's screens and a notice show.

use super::Screen;
use crate::{
    kit::{Action, PlayPart},
    shell::dialogs::{
        Desk, Dialog,
        boards::Boards,
        levels::Levels,
        today::{self, Today},
    },
    ui::{Facts, State},
};
use quintet_rules::Phase;
use std::collections::BTreeMap;

/// The screens that lie under any dialog.
pub fn backdrop(desk: &mut Desk) -> BTreeMap<Screen, Facts> {
    let Some(board) = desk.board else {
        return [(Screen::Hub, hub_facts(desk))].into();
    };
    let mut wanted = BTreeMap::new();
    if let Some((report, facts)) = board.report.as_ref().zip(play_facts(desk)) {
        if report.phase != Phase::Playing {
            wanted.insert(Screen::Result(board.puzzle.name), facts.clone());
        }
        if !report.hides_hud {
            wanted.insert(Screen::Hud(board.puzzle.name), facts);
        }
    }
    wanted
}

pub fn notice(text: &str) -> (Screen, Facts) {
    (Screen::Notice, Facts::default().text("text", text))
}

fn hub_facts(desk: &mut Desk) -> Facts {
    let facts = Facts::default().part(Today::NAME, today::summary(desk));
    desk.puzzles.iter().fold(facts, |facts, puzzle| {
        facts.part(puzzle.name, (puzzle.summary)(&mut desk.services.saves))
    })
}

/// What the board reports, and which of the shell's controls go with it.
pub fn play_facts(desk: &Desk) -> Option<Facts> {
    let board = desk.board?;
    let report = board.report.as_ref()?;
    let (level, occasion) = (report.choice.level, &report.choice.occasion);
    let with_levels = State::shown_if(level.is_some());
    let is_daily = occasion.day().is_some();
    let title = Facts::from(State::shown_if(!occasion.is_usual()))
        .text("occasion", if is_daily { "daily" } else { "shared" })
        .date(occasion.day().unwrap_or_default());
    let has_clipboard = desk.device.platform.has_clipboard();
    let facts = (report.facts.clone())
        .and(report.outcome.facts())
        .number("level", level.unwrap_or(0))
        .part(Action::Paste, State::shown_if(has_clipboard))
        .part(Boards::NAME, State::shown_if(board.list.is_a_choice()))
        .part(Levels::NAME, with_levels)
        .part(PlayPart::LevelCounter, with_levels)
        .part(Action::Next, with_levels)
        .part(PlayPart::Occasion, title)
        .part(PlayPart::Goal, State::shown_if(occasion.is_usual()))
        .part(Action::Dailies, State::shown_if(is_daily))
        .part(PlayPart::UnlessDaily, State::shown_if(!is_daily));
    Some(facts)
}
