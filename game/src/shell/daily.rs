//! What the hub, the day's dialog and the calendar say about the daily puzzles.

use super::{
    outcome,
    puzzle::Puzzle,
    services::Services,
    ui::facts::{Facts, State},
};
use crate::puzzles::PUZZLES;
use quintet_rules::Day;

/// How many weeks `calendar.ui` has buttons for.
const WEEKS: i32 = 6;

pub fn puzzles() -> impl Iterator<Item = &'static Puzzle> {
    PUZZLES.iter().filter(|puzzle| puzzle.has_daily)
}

/// The streak, and how far today has got.
pub fn summary(services: &mut Services) -> Facts {
    let today = services.today();
    let journal = services.saves.journal();
    Facts::default()
        .number("streak", journal.streak(today))
        .number("done", journal.dailies_done(today))
        .number("total", puzzles().count() as u32)
}

pub fn day_facts(services: &mut Services, day: Day) -> Facts {
    let current = day == services.today();
    let facts = summary(services).date(day).number("current", current);
    let journal = services.saves.journal();
    (0u8..)
        .zip(puzzles())
        .fold(facts, |facts, (index, puzzle)| {
            let result = journal.daily(puzzle.name, day);
            let words = result.map(|result| outcome::in_words(puzzle, result, &services.text));
            let button = Facts::default()
                .number("value", index)
                .message("puzzle", puzzle.name)
                .number("done", result.is_some())
                .text("outcome", words.unwrap_or_default())
                .part("done", State::shown_if(result.is_some()))
                .part("tick", State::shown_if(result.is_some()))
                .part("open", State::shown_if(result.is_none()));
            facts.part("pick-daily", button)
        })
}

/// The month that `shown` is in, in weeks from Monday.
pub fn month_facts(services: &mut Services, shown: Day) -> Facts {
    let (today, first) = (services.today(), shown.first_of_month());
    let facts = summary(services).date(first);
    let journal = services.saves.journal();
    let facts = facts
        .number("longest", journal.longest_streak())
        .part(
            "earlier",
            State::enabled_if(first.plus_months(-1).is_some()),
        )
        .part("later", State::enabled_if(first < today.first_of_month()));
    let facts = (0..7).fold(facts, |facts, weekday: u8| {
        facts.part("weekday", Facts::default().number("weekday", weekday))
    });
    let day_at = |place: i32| {
        let day = first.plus(place - i32::from(first.weekday()));
        day.filter(|day| day.month() == first.month())
    };
    let button = |day: Option<Day>| {
        let Some(day) = day else {
            return Facts::from(State::Hidden);
        };
        let done = journal.dailies_done(day);
        let state = match day {
            _ if day == today => State::Selected,
            _ => State::enabled_if(day < today || done > 0),
        };
        let facts = Facts::from(state)
            .date(day)
            .number("value", day.day())
            .number("done", done);
        (0..puzzles().count() as u32).fold(facts, |facts, pip| {
            facts.part("pip", State::shown_if(pip < done))
        })
    };
    (0..WEEKS).fold(facts, |facts, week| {
        let days = (7 * week..7 * (week + 1)).map(day_at);
        let row = Facts::from(State::shown_if(days.clone().any(|day| day.is_some())));
        facts.part(
            "week",
            days.fold(row, |row, day| row.part("pick-day", button(day))),
        )
    })
}
