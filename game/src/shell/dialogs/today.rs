//! The daily puzzles of one day.

use super::{Desk, Dialog, calendar::Calendar};
use crate::{
    kit::{Occasion, Puzzle},
    shell::{intent::Intent, journal, travel::Route},
    ui::{Facts, Pages, State},
};
use quintet_rules::Day;
use strum::VariantNames;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

pub struct Today {
    day: Day,
    turns: usize,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    PickDaily,
    MoreDailies,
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
    pub fn of(day: Day) -> Self {
        Self { day, turns: 0 }
    }
}

impl Dialog for Today {
    const NAME: &'static str = "today";
    const PARTS: &'static [&'static str] = Part::VARIANTS;
    const NEEDS: &'static [(&'static str, usize)] = &[("pick-daily", 1), ("more-dailies", 1)];
    type Action = Action;

    fn open(desk: &mut Desk) -> Self {
        Self::of(desk.device.today())
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let is_today = self.day == desk.device.today();
        let facts = summary(desk).date(self.day).number("current", is_today);
        let (journal, text) = (desk.services.saves.journal(), &desk.services.text);
        let buttons = (0u32..).zip(dailies(desk.puzzles)).map(|(index, puzzle)| {
            let outcome = journal
                .daily(puzzle.name, self.day)
                .map(journal::outcome_of);
            let words = outcome.map(|outcome| journal::in_words(puzzle, outcome, text));
            let button = Facts::default()
                .number("value", index)
                .message("puzzle", puzzle.name)
                .number("done", outcome.is_some())
                .text("outcome", words.unwrap_or_default())
                .part(Part::Done, State::shown_if(outcome.is_some()))
                .part(Part::Tick, State::shown_if(outcome.is_some()))
                .part(Part::Open, State::shown_if(outcome.is_none()));
            // Each button has every puzzle's emblem.
            desk.puzzles.iter().fold(button, |button, other| {
                button.part(other.name, State::shown_if(other == puzzle))
            })
        });
        facts.list(Pages::new(Action::PickDaily, Action::MoreDailies, buttons).turned(self.turns))
    }

    fn act(&mut self, action: Action, index: u32, desk: &mut Desk) -> Option<Intent> {
        match action {
            Action::PickDaily => {
                let puzzle = dailies(desk.puzzles).nth(index as usize)?;
                Some(Intent::Go(Route::on(Occasion::Daily(self.day), puzzle)))
            }
            Action::MoreDailies => {
                self.turns += 1;
                None
            }
            Action::Calendar => Some(Intent::open(Calendar::around(self.day))),
        }
    }
}

pub(super) fn dailies(puzzles: &[Puzzle]) -> impl Iterator<Item = &Puzzle> {
    puzzles.iter().filter(|puzzle| puzzle.has_daily)
}

/// The streak, and how far today has got.
pub fn summary(desk: &mut Desk) -> Facts {
    let (today, journal) = (desk.device.today(), desk.services.saves.journal());
    Facts::default()
        .number("streak", journal.streak(today))
        .number("done", journal.dailies_done(today))
        .number("total", dailies(desk.puzzles).count() as u32)
}
