//! A day's puzzles taken together: what is left of them, the streak, and the card that shares them.

use super::{dialogs::Desk, errands::Replies, intent::Intent, journal, travel::Route};
use crate::{
    audio::Cue,
    kit::{Action, Occasion, Puzzle, Services},
    motion::Tween,
    platform::Errand,
    ui::{Facts, State},
};
use quintet_rules::{Day, daily, save::Journal};
use strum_macros::{IntoStaticStr, VariantNames};

/// The panels of `data/shell/result.ui`.
#[derive(IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Part {
    Rating,
    /// Shown once the streak has gone up.
    Risen,
    /// One for each of the day's puzzles, holding one of the next two.
    Pip,
    Done,
    Open,
    /// Shown in place of `next-daily`.
    AllDone,
}

/// Holds the streak at what it was, until the player is looking.
#[derive(Clone, Copy, Default)]
pub enum Streak {
    #[default]
    Steady,
    Due(u32),
    Rising(u32, Tween),
    Risen,
}

impl Streak {
    /// `sheet` is the delay of the result's sheet, once that is open.
    pub fn follow(&mut self, sheet: Option<f32>, services: &mut Services) {
        match (&*self, sheet) {
            (Self::Due(before), Some(seconds)) => {
                *self = Self::Rising(*before, services.tweens.timer(seconds));
            }
            (Self::Rising(_, timer), _) if services.tweens.has_ended(timer) => {
                services.audio.cue(Cue::Star(4));
                *self = Self::Risen;
            }
            _ => {}
        }
    }

    fn facts(&self, now: u32) -> Facts {
        let shown = match self {
            Self::Due(before) | Self::Rising(before, _) => *before,
            Self::Steady | Self::Risen => now,
        };
        (Facts::default().number("streak", shown))
            .part(Part::Risen, State::shown_if(matches!(self, Self::Risen)))
    }
}

/// Those that make up `day`, and any other whose board for it has been finished.
pub fn puzzles_of(day: Day, puzzles: &'static [Puzzle], journal: Journal) -> Vec<&'static Puzzle> {
    let belongs = |puzzle: &&Puzzle| {
        daily::is_on_offer(puzzle.name, day) || journal.daily(puzzle.name, day).is_some()
    };
    let dailies = puzzles.iter().filter(|puzzle| puzzle.has_daily);
    dailies.filter(belongs).collect()
}

/// The first of the day's puzzles that is not finished.
pub fn next(day: Day, desk: &mut Desk) -> Option<&'static Puzzle> {
    let journal = desk.services.saves.journal();
    let mut puzzles = puzzles_of(day, desk.puzzles, journal).into_iter();
    puzzles.find(|puzzle| journal.daily(puzzle.name, day).is_none())
}

pub fn play_next(day: Day, desk: &mut Desk) -> Option<Intent> {
    Some(Intent::Go(Route::on(
        Occasion::Daily(day),
        next(day, desk)?,
    )))
}

/// For the sheet that ends the open board, if that is a daily.
pub fn result_facts(streak: &Streak, desk: &mut Desk) -> Option<Facts> {
    let (board, report) = desk
        .board
        .and_then(|board| Some((board, board.report.as_ref()?)))?;
    let day = report.choice.occasion.day()?;
    let next = next(day, desk);
    let (journal, text) = (desk.services.saves.journal(), &desk.services.text);
    let pips = puzzles_of(day, desk.puzzles, journal)
        .into_iter()
        .map(|puzzle| {
            let is_done = journal.daily(puzzle.name, day).is_some();
            (Facts::default().part(Part::Done, State::shown_if(is_done)))
                .part(Part::Open, State::shown_if(!is_done))
        });
    let onward = next.map(|next| Facts::default().message("puzzle", next.name));
    let facts = (streak.facts(journal.streak(desk.device.today())))
        .and(report.outcome.facts())
        .date(day)
        .message("puzzle", board.puzzle.name)
        .text(
            "outcome",
            journal::in_words(board.puzzle, report.outcome, text),
        )
        .part(
            Part::Rating,
            State::shown_if(report.outcome.stars.is_some()),
        )
        .repeat(Part::Pip, pips)
        .part(Part::AllDone, State::shown_if(next.is_none()))
        .part(Action::NextDaily, onward.unwrap_or(State::Hidden.into()));
    Some(facts)
}

/// A line for each puzzle. It gives figures, and nothing of any board.
pub fn share(day: Day, desk: &mut Desk) -> Intent {
    let (journal, text) = (desk.services.saves.journal(), &desk.services.text);
    let mut lines = vec![text.format("day-heading", &[&Facts::default().date(day)])];
    for puzzle in puzzles_of(day, desk.puzzles, journal) {
        let result = journal.daily(puzzle.name, day).map(journal::outcome_of);
        let result = result.map_or("⬜".into(), |outcome| {
            let rating = outcome
                .stars
                .map_or("✅".into(), |stars| "⭐".repeat(stars.min(3).into()));
            format!("{rating} {}", journal::in_words(puzzle, outcome, text))
        });
        lines.push(format!("{} {result}", puzzle.emoji));
    }
    let streak = journal.streak(day);
    if streak > 0 {
        let words = text.format("streak", &[&Facts::default().number("streak", streak)]);
        lines.push(format!("🔥 {words}"));
    }
    lines.push(format!("{}{}", desk.services.site, Route::Dailies(None)));
    Intent::Send(
        Errand::Share(lines.join("\n")),
        Replies::clipboard("copied-result"),
    )
}
