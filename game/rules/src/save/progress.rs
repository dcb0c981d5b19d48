//! Which levels are solved, and how well.

use std::collections::BTreeMap;

use super::format::Record;

/// The result of a win, or the best of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelRecord {
    /// The rating; more is better.
    pub stars: u8,
    /// The moves taken; fewer is better. A win with hints has none to its name.
    pub moves: Option<u32>,
}

/// The solved levels of one variant of a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    records: BTreeMap<u32, LevelRecord>,
}

impl Progress {
    /// The first unsolved level, from 1. Solving a later one through a link unlocks nothing.
    pub fn reached(&self) -> u32 {
        let is_unsolved = |level: &u32| !self.records.contains_key(level);
        (1..u32::MAX).find(is_unsolved).unwrap_or(u32::MAX)
    }

    /// The best result on `level`, if it is solved.
    pub fn record(&self, level: u32) -> Option<LevelRecord> {
        self.records.get(&level).copied()
    }

    /// Whether the level picker offers `level`: it is reached or solved.
    pub fn is_open(&self, level: u32) -> bool {
        self.records.contains_key(&level) || level <= self.reached()
    }

    /// The solved levels, in order.
    pub fn levels(&self) -> impl Iterator<Item = u32> {
        self.records.keys().copied()
    }

    /// How many levels are solved.
    pub fn solved(&self) -> u32 {
        self.records.len() as u32
    }

    /// The stars of all levels together.
    pub fn stars(&self) -> u32 {
        let records = self.records.values();
        records.map(|record| u32::from(record.stars)).sum()
    }

    pub(super) fn from_save(records: &BTreeMap<u32, Record>) -> Self {
        let records = records
            .iter()
            .map(|(&level, &Record { stars, moves })| (level, LevelRecord { stars, moves }))
            .collect();
        Self { records }
    }
}

/// The most that a game with hints can earn.
const HINTED_STARS: u8 = 2;

impl LevelRecord {
    /// What a win that is worth `stars` sets, once any hint is taken into account.
    pub fn earned(stars: u8, moves: u32, hinted: bool) -> Self {
        Self {
            stars: if hinted {
                stars.min(HINTED_STARS)
            } else {
                stars
            },
            moves: (!hinted).then_some(moves),
        }
    }

    /// What it adds to a player's stars. A level that is not rated counts as one.
    pub fn worth(self) -> u32 {
        self.stars.max(1).into()
    }

    pub(super) fn to_save(self) -> Record {
        let Self { stars, moves } = self;
        Record { stars, moves }
    }
}
