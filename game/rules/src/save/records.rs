//! Solved levels, stars, best scores and best times, which only ever improve.

use super::{LevelRecord, Progress, Saves, format::PuzzleSave};

impl Saves {
    /// The levels solved in one variant of a puzzle.
    pub fn progress(&mut self, puzzle: &str, variant: &str) -> Progress {
        let (document, _) = self.puzzle_document(puzzle);
        let records = document.contents().records.get(variant);
        records.map(Progress::from_save).unwrap_or_default()
    }

    /// Marks a level as solved. Its record keeps the most stars and the fewest moves so far.
    pub fn record_win(&mut self, puzzle: &str, variant: &str, level: u32, result: LevelRecord) {
        let (document, backend) = self.puzzle_document(puzzle);
        let change = PuzzleSave::with_record(variant, level, result.to_save());
        document.save(&change, backend);
    }

    /// The best score in one variant of a puzzle, or 0 if there is none yet.
    pub fn best(&mut self, puzzle: &str, variant: &str) -> u32 {
        let (document, _) = self.puzzle_document(puzzle);
        document.contents().best.get(variant).copied().unwrap_or(0)
    }

    /// Raises the best score to `score`. One that is no higher writes nothing.
    pub fn record_best(&mut self, puzzle: &str, variant: &str, score: u32) {
        if score > self.best(puzzle, variant) {
            let (document, backend) = self.puzzle_document(puzzle);
            document.save(&PuzzleSave::with_best(variant, score), backend);
        }
    }

    /// The most stars recorded under `key`, for a game that is not a level.
    pub fn best_stars(&mut self, puzzle: &str, key: &str) -> u8 {
        let (document, _) = self.puzzle_document(puzzle);
        document.contents().stars.get(key).copied().unwrap_or(0)
    }

    /// Raises the stars under `key`. No more than it has writes nothing.
    pub fn record_stars(&mut self, puzzle: &str, key: &str, stars: u8) {
        if stars > self.best_stars(puzzle, key) {
            let (document, backend) = self.puzzle_document(puzzle);
            document.save(&PuzzleSave::with_stars(key, stars), backend);
        }
    }

    /// The fewest seconds recorded under `key`, if any.
    pub fn best_time(&mut self, puzzle: &str, key: &str) -> Option<u32> {
        let (document, _) = self.puzzle_document(puzzle);
        document.contents().times.get(key).copied()
    }

    /// Lowers the best time to `seconds`. One that is no lower writes nothing.
    pub fn record_time(&mut self, puzzle: &str, key: &str, seconds: u32) {
        if self
            .best_time(puzzle, key)
            .is_none_or(|best| seconds < best)
        {
            let (document, backend) = self.puzzle_document(puzzle);
            document.save(&PuzzleSave::with_time(key, seconds), backend);
        }
    }
}
