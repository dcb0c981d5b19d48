//! The log of finished games, and the streaks that follow from it.

use std::{fmt, iter::successors};

use super::{Saves, journal_format::JournalSave};
use crate::Day;

/// One finished game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// A random number that tells equal results apart. Outcomes equal in every field are one.
    pub id: u32,
    /// When it was played.
    pub day: Day,
    /// The day whose daily board it was, if it was one.
    pub daily: Option<Day>,
    /// Its number, if it was a numbered level.
    pub level: Option<u32>,
    /// The moves taken.
    pub moves: u32,
    /// The fewest moves possible, where that is known.
    pub par: Option<u32>,
    /// The time taken, where the puzzle keeps it.
    pub seconds: Option<u32>,
    /// The points, where the puzzle keeps them.
    pub score: Option<u32>,
    /// The rating, where the puzzle gives one.
    pub stars: Option<u8>,
    /// The [fingerprint](crate::History::fingerprint) of its start. Version 1 kept none.
    pub board: Option<u32>,
    /// Whether it had a hint.
    pub hinted: bool,
}

impl Outcome {
    /// Whether it took the fewest moves possible, unaided.
    pub fn is_at_par(&self) -> bool {
        !self.hinted && Some(self.moves) <= self.par
    }
}

/// A view of the log. It reads no storage and copies nothing, so it can be asked every frame.
#[derive(Clone, Copy)]
pub struct Journal<'a>(&'a JournalSave);

impl<'a> Journal<'a> {
    /// A puzzle's log, replays included, by the day played and then in the order recorded.
    pub fn outcomes(&self, puzzle: &str) -> &'a [Outcome] {
        self.0.outcomes(puzzle)
    }

    /// Each board of a puzzle once, with its best result and the day that it was first finished.
    pub fn games(&self, puzzle: &str) -> &'a [Outcome] {
        self.0.games(puzzle)
    }

    /// The best result on a day's board.
    pub fn daily(&self, puzzle: &str, day: Day) -> Option<&'a Outcome> {
        self.0.best_dailies().get(&day)?.get(puzzle)
    }

    /// How many puzzles' boards for `day` are finished.
    pub fn dailies_done(&self, day: Day) -> u32 {
        let by_puzzle = self.0.best_dailies().get(&day);
        by_puzzle.map_or(0, |by_puzzle| by_puzzle.len() as u32)
    }

    /// Days in a row with a finished daily, up to `today`, or to yesterday if today has none yet.
    ///
    /// A daily counts for its own date whenever it was played, so no change of clock loses one.
    pub fn streak(&self, today: Day) -> u32 {
        let is_done = |day: &Day| self.dailies_done(*day) > 0;
        let last = Some(today).filter(is_done).or(today.plus(-1));
        successors(last, |day| day.plus(-1))
            .take_while(is_done)
            .count() as u32
    }

    /// The most days in a row with a finished daily, of those up to `latest`.
    pub fn longest_streak(&self, latest: Day) -> u32 {
        let (mut longest, mut run, mut next) = (0, 0, None);
        for (&day, _) in self.0.best_dailies().range(..=latest) {
            run = if next == Some(day) { run + 1 } else { 1 };
            longest = longest.max(run);
            next = day.plus(1);
        }
        longest
    }

    /// How many games of a puzzle, daily or not, were first finished on `day`.
    pub fn finished_on(&self, puzzle: &str, day: Day) -> u32 {
        let outcomes = self.games(puzzle);
        let before = outcomes.partition_point(|outcome| outcome.day < day);
        outcomes[before..].partition_point(|outcome| outcome.day == day) as u32
    }
}

impl fmt::Debug for Journal<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Journal").finish_non_exhaustive()
    }
}

impl Saves {
    /// Adds a finished game to the journal, unless it is a replay that betters nothing.
    pub fn record_outcome(&mut self, puzzle: &str, outcome: Outcome) {
        let (document, backend) = self.journal_document();
        document.refresh(backend);
        if document.contents().is_changed_by(puzzle, &outcome) {
            document.save(&JournalSave::with_outcome(puzzle, outcome), backend);
        }
    }

    /// The finished games, as of the last read from storage.
    pub fn journal(&mut self) -> Journal<'_> {
        let (document, _) = self.journal_document();
        Journal(document.contents())
    }
}
