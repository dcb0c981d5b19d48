//! Which screens are to be open, and what they show.

use super::{
    Shell, daily,
    screens::Screen,
    ui::facts::{Facts, State},
};
use crate::puzzles::PUZZLES;
use std::collections::BTreeMap;

impl Shell {
    pub(super) fn wanted_screens(&mut self, with_result: bool) -> BTreeMap<Screen, Facts> {
        let mut wanted = BTreeMap::new();
        if let Some(text) = self.notices.current() {
            wanted.insert(Screen::Notice, Facts::default().text("text", text));
        }
        let play = self.play_facts().unwrap_or_default();
        wanted.extend(self.dialog_screen(&play));
        let services = &mut self.services;
        match (self.director.puzzle(), &services.stage.report) {
            (None, _) => {
                let facts = Facts::default().part("today", daily::summary(services));
                let facts = PUZZLES.iter().fold(facts, |facts, puzzle| {
                    facts.part(puzzle.name, (puzzle.summary)(&mut services.saves))
                });
                wanted.insert(Screen::Hub, facts);
            }
            (Some(puzzle), Some(report)) => {
                if with_result {
                    wanted.insert(Screen::Result(puzzle.name), play.clone());
                }
                if !report.hides_hud {
                    wanted.insert(Screen::Hud(puzzle.name), play);
                }
            }
            (Some(_), None) => {}
        }
        wanted
    }

    /// What the board reports, and which of the shell's controls go with it.
    fn play_facts(&self) -> Option<Facts> {
        let (report, occasion) = (
            self.services.stage.report.as_ref()?,
            &self.services.stage.occasion,
        );
        let with_levels = State::shown_if(report.choice.level.is_some());
        let is_daily = occasion.day().is_some();
        let title = Facts::from(State::shown_if(!occasion.is_usual()))
            .text("occasion", if is_daily { "daily" } else { "shared" })
            .date(occasion.day().unwrap_or_default());
        Some(
            (report.facts.clone())
                .number("level", report.choice.level.unwrap_or(0))
                .part(
                    "paste",
                    State::shown_if(self.services.platform.has_clipboard()),
                )
                .part(
                    "boards",
                    State::shown_if(self.director.boards.is_a_choice()),
                )
                .part("levels", with_levels)
                .part("level-counter", with_levels)
                .part("next", with_levels)
                .part("occasion", title)
                .part("goal", State::shown_if(occasion.is_usual()))
                .part("dailies", State::shown_if(is_daily))
                .part("unless-daily", State::shown_if(!is_daily)),
        )
    }
}
