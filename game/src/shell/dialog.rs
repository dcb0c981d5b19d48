//! The card that is open over the game, and what it shows.

use super::{
    Shell, daily, levels,
    screens::Screen,
    settings, statistics,
    ui::facts::{Facts, State},
};
use crate::puzzles::PUZZLES;
use quintet_rules::Day;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Help,
    Settings,
    Languages,
    /// One of the puzzle's own.
    Own(&'static str),
    Levels {
        page: u32,
    },
    Boards {
        page: u32,
    },
    /// The puzzles of one day.
    Today(Day),
    /// The month that a day is in.
    Calendar(Day),
    Statistics {
        puzzle: usize,
    },
    More,
    Backup,
    Keys,
    About,
}

impl Shell {
    /// `play` is what the open puzzle's screens show.
    pub(super) fn dialog_screen(&mut self, play: &Facts) -> Option<(Screen, Facts)> {
        let services = &mut self.services;
        let puzzle = self.director.puzzle().map(|puzzle| puzzle.name);
        let extra = |name, facts| (Screen::Extra(name), facts);
        Some(match self.dialog? {
            Dialog::Menu => (Screen::Menu(puzzle?), play.clone()),
            Dialog::Help => (Screen::Help(puzzle?), play.clone()),
            Dialog::Own(own) => (Screen::Own(puzzle?, own), play.clone()),
            Dialog::Settings => (Screen::Settings, settings::facts(services)),
            Dialog::Languages => extra("languages", settings::language_facts(services)),
            Dialog::Levels { page } => {
                let report = services.stage.report.as_ref()?;
                let progress = services.saves.progress(puzzle?, &report.variant);
                let current = report.choice.level.unwrap_or(1);
                let last = services.stage.last_level.unwrap_or(u32::MAX);
                let facts = levels::page_facts(&progress, current, last, page, report.rated);
                (Screen::Levels, facts)
            }
            Dialog::Boards { page } => (Screen::Boards, self.director.boards.page_facts(page)),
            Dialog::Today(day) => extra("today", daily::day_facts(services, day)),
            Dialog::Calendar(day) => extra("calendar", daily::month_facts(services, day)),
            Dialog::Statistics { puzzle } => {
                extra("statistics", statistics::facts(services, &PUZZLES[puzzle]))
            }
            Dialog::More => extra("more", Facts::default()),
            Dialog::Backup => {
                let files = State::shown_if(services.platform.has_files());
                let facts = Facts::default().part("backup-save", files);
                extra("backup", facts.part("backup-open", files))
            }
            Dialog::Keys => extra("keys", Facts::default()),
            Dialog::About => extra(
                "about",
                Facts::default().text("version", env!("CARGO_PKG_VERSION")),
            ),
        })
    }

    /// Shows the open dialog's next page, or the one before.
    pub(super) fn turn_page(&mut self, forwards: bool) {
        let services = &mut self.services;
        match (
            &mut self.dialog,
            self.director.puzzle(),
            &services.stage.report,
        ) {
            (Some(Dialog::Levels { page }), ..) if forwards => *page += 1,
            (Some(Dialog::Levels { page }), Some(puzzle), Some(report)) => {
                let progress = services.saves.progress(puzzle.name, &report.variant);
                *page = levels::earlier_page(&progress, *page);
            }
            (Some(Dialog::Boards { page }), ..) => *page = self.director.boards.page_after(*page),
            (Some(Dialog::Calendar(day)), ..) => {
                *day = day
                    .plus_months(if forwards { 1 } else { -1 })
                    .unwrap_or(*day);
            }
            (Some(Dialog::Statistics { puzzle }), ..) => {
                let step = if forwards { 1 } else { PUZZLES.len() - 1 };
                *puzzle = (*puzzle + step) % PUZZLES.len();
            }
            _ => {}
        }
    }
}
