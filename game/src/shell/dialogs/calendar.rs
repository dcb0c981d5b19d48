//! A month of daily puzzles, in weeks from Monday.

use super::{
    Desk, Dialog,
    today::{self, Today},
};
use crate::{
    shell::{daily, intent::Intent},
    ui::{Facts, State},
};
use quintet_rules::Day;
use strum::VariantNames;
use strum_macros::{EnumString, IntoStaticStr, VariantNames};

/// The most that a month touches.
const WEEKS: i32 = 6;

pub struct Calendar {
    /// Any day of the month. None follows the date.
    shown: Option<Day>,
}

#[derive(EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    Earlier,
    Later,
    PickDay,
}

#[derive(IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Part {
    Weekday,
    Week,
    Pip,
}

impl Calendar {
    pub fn around(shown: Option<Day>) -> Self {
        Self { shown }
    }
}

impl Dialog for Calendar {
    const NAME: &'static str = "calendar";
    const PARTS: &'static [&'static str] = Part::VARIANTS;
    const NEEDS: &'static [(&'static str, usize)] =
        &[("week", WEEKS as usize), ("pick-day", 7 * WEEKS as usize)];
    type Action = Action;

    fn open(_: &mut Desk) -> Self {
        Self::around(None)
    }

    fn facts(&self, desk: &mut Desk) -> Facts {
        let (today, latest) = (desk.device.today(), desk.device.latest_day());
        let first = self.shown.unwrap_or(today).first_of_month();
        let facts = today::summary(desk).date(first);
        let journal = desk.services.saves.journal();
        let facts = facts
            .number("longest", journal.longest_streak(latest))
            .part(
                Action::Earlier,
                State::enabled_if(first.plus_months(-1).is_some()),
            )
            .part(
                Action::Later,
                State::enabled_if(first < today.first_of_month()),
            );
        let facts = (0..7).fold(facts, |facts, weekday: u8| {
            facts.part(Part::Weekday, Facts::default().number("weekday", weekday))
        });
        let day_at = |place: i32| {
            let day = first.plus(place - i32::from(first.weekday()));
            day.filter(|day| day.month() == first.month())
        };
        let button = |day: Option<Day>| {
            let Some(day) = day else {
                return Facts::from(State::Hidden);
            };
            let done = if day <= latest {
                journal.dailies_done(day)
            } else {
                0
            };
            let total = daily::puzzles_of(day, desk.puzzles, journal).len() as u32;
            let state = match day {
                _ if day == today => State::Selected,
                _ => State::enabled_if(day < today || done > 0),
            };
            Facts::from(state)
                .date(day)
                .number("value", day.day())
                .number("done", done)
                .number("total", total)
                .repeat(
                    Part::Pip,
                    (0..total).map(|pip| State::shown_if(pip < done).into()),
                )
        };
        (0..WEEKS).fold(facts, |facts, week| {
            let days = (7 * week..7 * (week + 1)).map(day_at);
            let row = Facts::from(State::shown_if(days.clone().any(|day| day.is_some())));
            facts.part(
                Part::Week,
                days.fold(row, |row, day| row.part(Action::PickDay, button(day))),
            )
        })
    }

    fn act(&mut self, action: Action, day: u32, desk: &mut Desk) -> Option<Intent> {
        let today = desk.device.today();
        let shown = self.shown.unwrap_or(today);
        match action {
            Action::Earlier => self.shown = Some(shown.plus_months(-1)?),
            Action::Later => self.shown = Some(shown.plus_months(1)?),
            Action::PickDay => {
                let day = Day::new(shown.year(), shown.month(), day as u8)?;
                return Some(Intent::open(Today::over_calendar(day, today)));
            }
        }
        None
    }
}
