//! How a game ended, for the journal and in words.

use super::{
    Shell, clock::minutes_and_seconds, puzzle::Puzzle, stage::Report, text::Text, ui::facts::Facts,
};
use fyrox::core::uuid::Uuid;
use quintet_rules::save::Outcome;

/// Read from the facts that the puzzle's screens show.
pub fn of(report: &Report) -> Outcome {
    let number = |name| report.facts.get(name)?.try_into().ok();
    Outcome {
        level: report.choice.level,
        moves: number("moves").unwrap_or(0),
        par: number("par"),
        seconds: number("timer"),
        score: number("score"),
        stars: number("stars").map(|stars| stars as u8),
        ..Outcome::default()
    }
}

pub fn in_words(puzzle: &Puzzle, outcome: &Outcome, text: &Text) -> String {
    let facts = Facts::default()
        .number("moves", outcome.moves)
        .number("par", outcome.par.unwrap_or(0))
        .number("score", outcome.score.unwrap_or(0))
        .text("time", minutes_and_seconds(outcome.seconds.unwrap_or(0)));
    text.format(&format!("{}-outcome", puzzle.name), &[&facts])
}

impl Shell {
    pub(super) fn record_ending(&mut self) {
        let services = &mut self.services;
        if let (Some(report), Some(puzzle)) = (services.stage.ending.take(), self.director.puzzle())
        {
            let outcome = Outcome {
                id: Uuid::new_v4().as_fields().0,
                day: services.today(),
                daily: services.stage.occasion.day(),
                ..of(&report)
            };
            services.saves.record_outcome(puzzle.name, outcome);
        }
    }
}
