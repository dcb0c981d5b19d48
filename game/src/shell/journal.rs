//! How a game ended, for the journal and in words.

use crate::{
    kit::{Outcome, Puzzle, Report},
    ui::Text,
};
use fyrox::core::uuid::Uuid;
use quintet_rules::{
    Day,
    save::{self, Saves},
};

/// `report` is the one that has ended the game.
pub fn record(puzzle: &Puzzle, report: &Report, today: Day, saves: &mut Saves) {
    let Outcome {
        moves,
        par,
        seconds,
        score,
        stars,
        board,
        hinted,
    } = report.outcome;
    let entry = save::Outcome {
        id: Uuid::new_v4().as_fields().0,
        day: today,
        daily: report.choice.occasion.day(),
        level: report.choice.level,
        moves,
        par,
        seconds,
        score,
        stars,
        board,
        hinted,
    };
    saves.record_outcome(puzzle.name, entry);
}

pub fn outcome_of(entry: &save::Outcome) -> Outcome {
    let save::Outcome {
        moves,
        par,
        seconds,
        score,
        stars,
        board,
        hinted,
        ..
    } = *entry;
    Outcome {
        moves,
        par,
        seconds,
        score,
        stars,
        board,
        hinted,
    }
}

pub fn in_words(puzzle: &Puzzle, outcome: Outcome, text: &Text) -> String {
    // A backup may hold an entry without a figure that the message names.
    let zeros = Outcome {
        par: Some(0),
        seconds: Some(0),
        score: Some(0),
        ..Outcome::default()
    };
    let message = format!("{}-outcome", puzzle.name);
    let mut words = vec![text.format(&message, &[&zeros.facts(), &outcome.facts()])];
    words.extend(outcome.hinted.then(|| text.format("with-hints", &[])));
    words.join(super::places::SEPARATOR)
}
