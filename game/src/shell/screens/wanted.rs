//! What the hub, a puzzle's screens and a notice show.

use super::Screen;
use crate::{
    kit::{Action, Bookmark, CardPart, MAIN_VARIANT, PlayPart, Puzzle, Services, Tool},
    platform::Typing,
    shell::dialogs::{
        Desk, Dialog,
        boards::Boards,
        levels::Levels,
        looks::Looks,
        today::{self, Today},
        unfinished::{self, Unfinished},
    },
    shell::{
        daily::{self, Streak},
        places, wardrobe,
    },
    ui::{Facts, State},
};
use quintet_rules::Phase;
use std::collections::BTreeMap;

/// The screens that lie under any dialog.
pub fn backdrop(
    desk: &mut Desk,
    is_result_aside: bool,
    streak: &Streak,
) -> BTreeMap<Screen, Facts> {
    let Some(board) = desk.board else {
        return [(Screen::Hub, hub_facts(desk))].into();
    };
    let mut wanted = BTreeMap::new();
    if let Some((report, facts)) = board.report.as_ref().zip(play_facts(desk)) {
        let is_result_aside = is_result_aside && report.phase != Phase::Playing;
        if report.phase != Phase::Playing {
            match daily::result_facts(streak, desk) {
                Some(facts) => wanted.insert(Screen::DailyResult, facts),
                None => wanted.insert(Screen::Result(board.puzzle.name), facts.clone()),
            };
        }
        if !report.hides_hud {
            wanted.insert(
                Screen::Hud(board.puzzle.name),
                tools(is_result_aside, report.is_introduction).and(facts),
            );
        }
    }
    wanted
}

/// The way back to a result takes the place of the tools, and the way out of an introduction takes
/// that of all but the hint.
fn tools(is_result_aside: bool, is_introduction: bool) -> Facts {
    let facts = Facts::default()
        .part(Action::ViewResult, State::shown_if(is_result_aside))
        .part(Action::Skip, State::shown_if(is_introduction));
    let is_hidden = |tool: &Tool| is_result_aside || (is_introduction && *tool != Tool::Hint);
    let tools = [Tool::Hint, Tool::Undo, Tool::Redo, Tool::Reset].into_iter();
    (tools.filter(is_hidden)).fold(facts, |facts, tool| facts.part(tool, State::Hidden))
}

pub fn notice(text: &str) -> (Screen, Facts) {
    (Screen::Notice, Facts::default().text("text", text))
}

fn hub_facts(desk: &mut Desk) -> Facts {
    let facts = Facts::default()
        .part(Today::NAME, today::summary(desk))
        .part(Unfinished::NAME, unfinished::summary(desk));
    desk.puzzles.iter().fold(facts, |facts, puzzle| {
        facts.part(puzzle.name, card_facts(puzzle, desk.services))
    })
}

/// The figures of the game that the card resumes, and its name as `$place`.
fn card_facts(puzzle: &Puzzle, services: &mut Services) -> Facts {
    let point = Bookmark::resume_point(puzzle, &mut services.saves);
    let is_begun = (point.as_ref()).is_some_and(|point| point.game.is_in_progress());
    let (variant, choice) = point.map_or((MAIN_VARIANT.into(), Default::default()), |point| {
        (point.variant, point.choice)
    });
    let place = places::names(puzzle, &choice, services).join(places::SEPARATOR);
    (puzzle.summary)(&mut services.saves, &variant, &choice)
        .number("placed", !place.is_empty())
        .text("place", place)
        .number("playing", is_begun)
        .part(CardPart::InProgress, State::shown_if(is_begun))
        .part(CardPart::Earned, wardrobe::progress(puzzle, services))
}

/// What the board reports, and which of the shell's controls go with it.
pub fn play_facts(desk: &Desk) -> Option<Facts> {
    let board = desk.board?;
    let report = board.report.as_ref()?;
    let (level, occasion) = (report.choice.level, &report.choice.occasion);
    let with_levels = State::shown_if(level.is_some());
    let is_daily = occasion.day().is_some();
    let text = &desk.services.text;
    let title = (board.list.title()).map(|title| places::board_title(title, text));
    let caption = (report
        .remark
        .map(|remark| text.format(remark, &[&report.facts])))
    .or_else(|| places::occasion(occasion, text))
    .or_else(|| title.clone().filter(|_| board.list.open().is_some()));
    let has_paste = desk.device.platform.typing() == Typing::Apart;
    let facts = (report.facts.clone())
        .and(report.outcome.facts())
        .number("level", level.unwrap_or(0))
        .part(Action::Paste, State::shown_if(has_paste))
        .part(
            Action::OpenFile,
            State::shown_if(desk.device.platform.has_files()),
        )
        .part(Boards::NAME, State::shown_if(board.list.is_a_choice()))
        .part(Levels::NAME, with_levels)
        .part(
            Looks::NAME,
            State::shown_if(board.outfit.looks.looks.len() > 1),
        )
        .part(PlayPart::LevelCounter, with_levels)
        .part(Action::Next, with_levels)
        .text(
            "before-goal",
            title.as_ref().map_or(String::new(), |title| {
                format!("{title}{}", places::SEPARATOR)
            }),
        )
        .text("board", title.unwrap_or_default())
        .part(PlayPart::Goal, State::shown_if(caption.is_none()))
        .part(PlayPart::Occasion, State::shown_if(caption.is_some()))
        .text("occasion", caption.unwrap_or_default())
        .part(PlayPart::Hinted, State::shown_if(report.outcome.hinted))
        .part(Action::NewGame, State::shown_if(occasion.is_usual()))
        .part(Action::Dailies, State::shown_if(is_daily))
        .part(PlayPart::UnlessDaily, State::shown_if(!is_daily));
    Some(facts)
}
