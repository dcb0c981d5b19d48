//! Small texts that a puzzle keeps beside its games.

use super::{Saves, format::PuzzleSave};

impl Saves {
    /// The small text kept under `key`, such as a player's own words or a game's clock.
    pub fn note(&mut self, puzzle: &str, key: &str) -> Option<String> {
        let (document, _) = self.puzzle_document(puzzle);
        let text = document.contents().notes.get(key);
        text.filter(|text| !text.is_empty()).cloned()
    }

    /// Replaces a note, or removes it if `text` is empty. An unchanged one writes nothing.
    pub fn set_note(&mut self, puzzle: &str, key: &str, text: &str) {
        self.refresh(puzzle);
        if self.note(puzzle, key).unwrap_or_default() != text {
            let (document, backend) = self.puzzle_document(puzzle);
            document.save(&PuzzleSave::with_note(key, text), backend);
        }
    }
}
