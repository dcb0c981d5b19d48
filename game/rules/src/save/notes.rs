//! Small texts that a puzzle keeps beside its games.

use super::{Saves, format::PuzzleSave};

/// A note about the game in one slot. It follows that game out of a backup, and goes when the
/// slot does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotNote {
    /// The time that it has taken.
    Seconds,
    /// Present once it has had a hint.
    Hinted,
    /// Present if its result was a first or a best.
    Record,
    /// Present from its end until the player moves on from its result.
    OnShow,
    /// The listed board that it is played on, or the link that brought it.
    Origin,
    /// Present if it took the place of the game last played, and so counts as played itself.
    Sequel,
}

impl SlotNote {
    pub(super) const ALL: [Self; 6] = [
        Self::Seconds,
        Self::Hinted,
        Self::Record,
        Self::OnShow,
        Self::Origin,
        Self::Sequel,
    ];

    fn prefix(self) -> &'static str {
        match self {
            Self::Seconds => "seconds/",
            Self::Hinted => "hinted/",
            Self::Record => "record/",
            Self::OnShow => "on-show/",
            Self::Origin => "origin/",
            Self::Sequel => "sequel/",
        }
    }

    /// The key of this note for `slot`.
    pub fn of(self, slot: &str) -> String {
        format!("{}{slot}", self.prefix())
    }

    /// The slot that the note with this key is about, if any.
    pub(super) fn slot_of(key: &str) -> Option<&str> {
        (Self::ALL.iter()).find_map(|note| key.strip_prefix(note.prefix()))
    }
}

impl Saves {
    /// The small text kept under `key`, such as a player's own words or a game's clock.
    pub fn note(&mut self, puzzle: &str, key: &str) -> Option<String> {
        let (document, _) = self.puzzle_document(puzzle);
        let text = document.contents().notes.get(key);
        text.filter(|text| !text.is_empty()).cloned()
    }

    /// What follows `prefix` in the key of each note that begins with it.
    pub fn notes_under(&mut self, puzzle: &str, prefix: &str) -> Vec<String> {
        let (document, _) = self.puzzle_document(puzzle);
        let notes = (document.contents().notes.iter()).filter(|(_, text)| !text.is_empty());
        let keys = notes.filter_map(|(key, _)| key.strip_prefix(prefix));
        keys.map(str::to_owned).collect()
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
