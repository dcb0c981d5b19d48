//! Figures that draw on both a puzzle's records and the journal, as either may know more.

use std::collections::{BTreeMap, BTreeSet};

use super::{LevelRecord, Outcome, Saves, format::Record};

impl Saves {
    /// The boards finished, each once.
    pub fn boards_finished(&mut self, puzzle: &str) -> u32 {
        let recorded = self.fewest_moves(puzzle).into_iter();
        let recorded = recorded.map(|(level, variants)| (level, variants.len()));
        count(self.journal().games(puzzle).iter(), recorded.collect())
    }

    /// Those of them that were solved at par.
    pub fn boards_at_par(&mut self, puzzle: &str) -> u32 {
        let (fewest, journal) = (self.fewest_moves(puzzle), self.journal());
        let mut pars = BTreeMap::<u32, Vec<u32>>::new();
        for outcome in journal.outcomes(puzzle) {
            if let Some(level) = outcome.level.filter(|_| outcome.is_at_par()) {
                pars.entry(level).or_default().push(outcome.moves);
            }
        }
        // Version 1's journal cannot tell two variants of a level apart, but the records can.
        let recorded = pars.into_iter().filter_map(|(level, pars)| {
            let records = fewest.get(&level)?.iter().flatten();
            let at_par = records.filter(|moves| pars.contains(moves));
            Some((level, at_par.count().min(pars.len())))
        });
        let games = journal.games(puzzle).iter();
        count(games.filter(|game| game.is_at_par()), recorded.collect())
    }

    /// The stars of every level, and one for each daily.
    pub fn stars_earned(&mut self, puzzle: &str) -> u32 {
        let games = self.journal().games(puzzle).iter();
        let dailies = BTreeSet::from_iter(games.filter_map(|game| game.daily)).len() as u32;
        let (document, _) = self.puzzle_document(puzzle);
        let records = document.contents().records.values().flatten();
        let worth = |(_, &Record { stars, moves })| LevelRecord { stars, moves }.worth();
        dailies + records.map(worth).sum::<u32>()
    }

    /// Each key that has stars or a time, for a game that is not a level.
    pub fn rated_keys(&mut self, puzzle: &str) -> BTreeSet<String> {
        let (document, _) = self.puzzle_document(puzzle);
        let save = document.contents();
        save.stars
            .keys()
            .chain(save.times.keys())
            .cloned()
            .collect()
    }

    /// The highest score under any key that `counts`, or in a daily. A link's board may be a far easier one.
    pub fn top_score(&mut self, puzzle: &str, counts: impl Fn(&str) -> bool) -> Option<u32> {
        let (document, _) = self.puzzle_document(puzzle);
        let bests = (document.contents().best.iter()).filter(|(key, _)| counts(key));
        let recorded = bests.map(|(_, best)| *best).max();
        let dailies = self.dailies(puzzle).filter_map(|game| game.score);
        dailies.chain(recorded).max()
    }

    /// The fewest seconds under any key that `counts`, or at a first try of a daily with no hints.
    pub fn top_time(&mut self, puzzle: &str, counts: impl Fn(&str) -> bool) -> Option<u32> {
        let (document, _) = self.puzzle_document(puzzle);
        let times = document.contents().times.iter();
        let recorded = times
            .filter(|(key, _)| counts(key))
            .map(|(_, time)| *time)
            .min();
        let mut days = BTreeSet::new();
        let firsts = self.dailies(puzzle).filter(|game| days.insert(game.daily));
        let times = firsts
            .filter(|game| !game.hinted)
            .filter_map(|game| game.seconds);
        times.chain(recorded).min()
    }

    fn dailies(&mut self, puzzle: &str) -> impl Iterator<Item = &Outcome> {
        let outcomes = self.journal().outcomes(puzzle).iter();
        outcomes.filter(|outcome| outcome.daily.is_some())
    }

    /// By level, the record of each variant in which it is solved.
    fn fewest_moves(&mut self, puzzle: &str) -> BTreeMap<u32, Vec<Option<u32>>> {
        let (document, _) = self.puzzle_document(puzzle);
        let mut by_level = BTreeMap::<_, Vec<_>>::new();
        for (level, record) in document.contents().records.values().flatten() {
            by_level.entry(*level).or_default().push(record.moves);
        }
        by_level
    }
}

/// The `games`, and as many more of each level as its records show.
fn count<'a>(games: impl Iterator<Item = &'a Outcome>, mut recorded: BTreeMap<u32, usize>) -> u32 {
    let mut total = 0;
    for game in games {
        total += 1;
        if let Some(left) = game.level.and_then(|level| recorded.get_mut(&level)) {
            *left = left.saturating_sub(1);
        }
    }
    (total + recorded.values().sum::<usize>()) as u32
}
