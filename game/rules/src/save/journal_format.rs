//! Version 1 of the journal's document, and how two copies of it merge.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use serde::{Deserialize, Serialize};

use super::{Outcome, format::Contents};
use crate::Day;

/// By the daily's date, then by puzzle.
type BestDailies = BTreeMap<Day, BTreeMap<String, Outcome>>;

/// Only [`merge`](Contents::merge) sorts and indexes, and all that a document holds passes it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct JournalSave {
    /// By puzzle.
    outcomes: BTreeMap<String, Log>,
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
);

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

    pub(super) fn best_dailies(&self) -> &BestDailies {
        &self.best_dailies
    }
}

impl Contents for JournalSave {
    fn merge(&mut self, newer: &Self) {
        for (puzzle, Log(offered)) in &newer.outcomes {
            let Log(log) = self.outcomes.entry(puzzle.clone()).or_default();
            let mut known: HashSet<Outcome> = log.iter().cloned().collect();
            for outcome in offered {
                if known.insert(outcome.clone()) {
                    log.push(outcome.clone());
                    index_daily(&mut self.best_dailies, puzzle, outcome);
                }
            }
            log.sort_by_key(|outcome| outcome.day);
        }
    }
}

fn index_daily(best_dailies: &mut BestDailies, puzzle: &str, outcome: &Outcome) {
    let Some(day) = outcome.daily else { return };
    let best = best_dailies
        .entry(day)
        .or_default()
        .entry(puzzle.to_owned());
    let best = best.or_insert_with(|| outcome.clone());
    if rank(outcome) < rank(best) {
        *best = outcome.clone();
    }
}

/// Lower is better. The id breaks ties, so the order of merging does not matter.
fn rank(outcome: &Outcome) -> impl Ord + use<> {
    let seconds = outcome.seconds.unwrap_or(u32::MAX);
    (Reverse(outcome.score), seconds, outcome.moves, outcome.id)
}

impl From<Vec<Row>> for Log {
    fn from(rows: Vec<Row>) -> Self {
        let outcome = |Row(id, day, daily, level, moves, par, seconds, score, stars)| Outcome {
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
            } = outcome;
            Row(id, day, daily, level, moves, par, seconds, score, stars)
        };
        outcomes.into_iter().map(row).collect()
    }
}
