//! Figures that draw on both a puzzle's records and the journal, as either may know more.

use std::collections::BTreeMap;

use super::Saves;

impl Saves {
    /// The levels with a record in each variant, plus the finished games that were not levels.
    pub fn boards_finished(&mut self, puzzle: &str) -> u32 {
        let (document, _) = self.puzzle_document(puzzle);
        let levels: usize = document
            .contents()
            .records
            .values()
            .map(BTreeMap::len)
            .sum();
        let outcomes = self.journal().outcomes(puzzle).iter();
        (levels + outcomes.filter(|outcome| outcome.level.is_none()).count()) as u32
    }

    /// The highest score in any variant, mode or finished game.
    pub fn top_score(&mut self, puzzle: &str) -> Option<u32> {
        let (document, _) = self.puzzle_document(puzzle);
        let recorded = document.contents().best.values().copied().max();
        let outcomes = self.journal().outcomes(puzzle).iter();
        outcomes
            .filter_map(|outcome| outcome.score)
            .chain(recorded)
            .max()
    }

    /// The fewest seconds under any key or in any finished game.
    pub fn top_time(&mut self, puzzle: &str) -> Option<u32> {
        let (document, _) = self.puzzle_document(puzzle);
        let recorded = document.contents().times.values().copied().min();
        let outcomes = self.journal().outcomes(puzzle).iter();
        outcomes
            .filter_map(|outcome| outcome.seconds)
            .chain(recorded)
            .min()
    }
}
