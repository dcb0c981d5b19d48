//! The journal's document, and how two copies of it merge.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Outcome, format::Contents, games};
use crate::Day;

/// By the daily's date, then by puzzle.
type BestDailies = BTreeMap<Day, BTreeMap<String, Outcome>>;

/// Only [`merge`](Contents::merge) sorts and indexes, and all that a document holds passes it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct JournalSave {
    /// By puzzle.
    outcomes: BTreeMap<String, Log>,
    #[serde(skip)]
    games: BTreeMap<String, Vec<Outcome>>,
    #[serde(skip)]
    best_dailies: BestDailies,
}

/// Sorted by the day played.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Row>", into = "Vec<Row>")]
struct Log(Vec<Outcome>);

/// An [`Outcome`]'s fields in order. The journal only grows, so they go unnamed.
#[derive(Serialize, Deserialize)]
struct Row(
    u32,
    Day,
    Option<Day>,
    Option<u32>,
    u32,
    Option<u32>,
    Option<u32>,
    Option<u32>,
    Option<u8>,
    #[serde(default, skip_serializing_if = "Later::is_empty")] Later,
);

/// The fields that version 1 lacks.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Later {
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
}

impl Later {
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl JournalSave {
    pub(super) fn with_outcome(puzzle: &str, outcome: Outcome) -> Self {
        Self {
            outcomes: [(puzzle.to_owned(), Log(vec![outcome]))].into(),
            ..Self::default()
        }
    }

    pub(super) fn outcomes(&self, puzzle: &str) -> &[Outcome] {
        self.outcomes.get(puzzle).map_or(&[], |log| &log.0)
    }

    pub(super) fn games(&self, puzzle: &str) -> &[Outcome] {
        self.games.get(puzzle).map_or(&[], Vec::as_slice)
    }

    pub(super) fn is_changed_by(&self, puzzle: &str, outcome: &Outcome) -> bool {
        games::distinct(self.outcomes(puzzle).iter().chain([outcome])) != self.games(puzzle)
    }

    pub(super) fn best_dailies(&self) -> &BestDailies {
        &self.best_dailies
    }
}

impl Contents for JournalSave {
    const VERSION: u64 = 2;

    fn merge(&mut self, newer: &Self) {
        for (puzzle, Log(offered)) in &newer.outcomes {
            let Log(log) = self.outcomes.entry(puzzle.clone()).or_default();
            let mut known: HashSet<Outcome> = log.iter().cloned().collect();
            let is_new = |outcome: &&Outcome| known.insert((*outcome).clone());
            log.extend(offered.iter().filter(is_new).cloned());
            log.sort_by_key(|outcome| outcome.day);

            let games = games::distinct(&*log);
            for game in &games {
                if let Some(day) = game.daily {
                    let of_that_day = self.best_dailies.entry(day).or_default();
                    of_that_day.insert(puzzle.clone(), game.clone());
                }
            }
            self.games.insert(puzzle.clone(), games);
        }
    }
}

impl From<Vec<Row>> for Log {
    fn from(rows: Vec<Row>) -> Self {
        let outcome =
            |Row(id, day, daily, level, moves, par, seconds, score, stars, later)| Outcome {
                board: later.board,
                hinted: later.hinted,
                id,
                day,
                daily,
                level,
                moves,
                par,
                seconds,
                score,
                stars,
            };
        Self(rows.into_iter().map(outcome).collect())
    }
}

impl From<Log> for Vec<Row> {
    fn from(Log(outcomes): Log) -> Self {
        let row = |outcome| {
            let Outcome {
                id,
                day,
                daily,
                level,
                moves,
                par,
                seconds,
                score,
                stars,
                board,
                hinted,
            } = outcome;
            let later = Later { board, hinted };
            Row(
                id, day, daily, level, moves, par, seconds, score, stars, later,
            )
        };
        outcomes.into_iter().map(row).collect()
    }
}
