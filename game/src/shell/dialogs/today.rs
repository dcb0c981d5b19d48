//! The daily puzzles of one day.

use super::{Desk, Dialog, calendar::Calendar};
use crate::{
    kit::Occasion,
    shell::{daily, intent::Intent, journal, travel::Route},
    ui::{Facts, Pages, State},
};
use quintet_rules::Day;
use strum::VariantNames;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

pub struct Today {
    /// None follows the date, past midnight too.
    day: Option<Day>,
    /// Whether the calendar opened it, and so lies under it.
    is_over_calendar: bool,
    turns: usize,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PickDaily,
    MoreDailies,
    ShareDay,
    Calendar,
}

#[derive(IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    Done,
    Tick,
    Open,
}

impl Today {
    pub fn of(day: Option<Day>, today: Day) -> Self {
        Self {
            day: day.filter(|day| *day != today),
            is_over_calendar: false,
            turns: 0,
        }
    }

    pub(super) fn over_calendar(day: Day, today: Day) -> Self {
        Self {
            is_over_calendar: true,
            ..Self::of(Some(day), today)
        }
    }
}

impl Dialog for Today {
    const NAME: &'static str = "today";
    const PARTS: &'static [&'static str] = Part::VARIANTS;
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-daily", 1), ("more-dailies", 1)];
    type Action = Action;

    fn open(desk: &mut Desk) -> Self {
        Self::of(None, desk.device.today())
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let day = self.day.unwrap_or(desk.device.today());
        let facts = (summary(desk).date(day)).number("current", day == desk.device.today());
        let (saves, text) = (&mut desk.services.saves, &desk.services.text);
        let puzzles = daily::puzzles_of(day, desk.puzzles, saves.journal());
        let can_share = State::shown_if(saves.journal().dailies_done(day) > 0);
        let facts = facts.part(Action::ShareDay, can_share);
        let buttons = (0u32..).zip(puzzles).map(|(index, puzzle)| {
            let outcome = (saves.journal().daily(puzzle.name, day)).map(journal::outcome_of);
            let is_begun = (Occasion::Daily(day).slot()).is_some_and(|slot| {
                (saves.in_progress(puzzle.name).iter()).any(|game| game.slot.starts_with(&slot))
            });
            let (progress, words) = match outcome {
                Some(outcome) => ("done", journal::in_words(puzzle, outcome, text)),
                None if is_begun => ("playing", text.format("unfinished", &[])),
                None => ("unplayed", String::new()),
            };
            (super::emblem(puzzle, desk.puzzles))
                .number("value", index)
                .message("puzzle", puzzle.name)
                .text("progress", progress)
                .part(Part::Done, State::shown_if(!words.is_empty()))
                .text("outcome", words)
                .part(Part::Tick, State::shown_if(outcome.is_some()))
                .part(Part::Open, State::shown_if(outcome.is_none()))
        });
        facts.list(Pages::new(Action::PickDaily, Action::MoreDailies, buttons).turned(self.turns))
    }

    fn act(&mut self, action: Action, index: u32, desk: &mut Desk) -> Option<Intent> {
        let day = self.day.unwrap_or(desk.device.today());
        match action {
            Action::PickDaily => {
                let puzzles = daily::puzzles_of(day, desk.puzzles, desk.services.saves.journal());
                let puzzle = puzzles.get(index as usize)?;
                Some(Intent::Go(Route::on(Occasion::Daily(day), puzzle)))
            }
            Action::MoreDailies => {
                self.turns += 1;
                None
            }
            Action::ShareDay => Some(daily::share(day, desk)),
            Action::Calendar if self.is_over_calendar => Some(Intent::Close),
            Action::Calendar => Some(Intent::open(Calendar::around(self.day))),
        }
    }
}

/// The streak, and how far today has got.
pub fn summary(desk: &mut Desk) -> Facts {
    let (today, journal) = (desk.device.today(), desk.services.saves.journal());
    Facts::default()
        .number("streak", journal.streak(today))
        .number("done", journal.dailies_done(today))
        .number(
            "total",
            daily::puzzles_of(today, desk.puzzles, journal).len() as u32,
        )
}
