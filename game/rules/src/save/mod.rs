//! Progress, games in play and settings, kept as one JSON document per puzzle, one for settings
//! and one for the journal. `docs/saves.md` describes the format.
//!
//! Only backups can fail. When a document cannot be used, play goes on in memory and a [`Notice`]
//! waits to be shown.

mod backup;
mod document;
mod format;
mod game_text;
mod games;
mod journal;
mod journal_format;
mod notes;
mod notice;
mod preferences;
mod progress;
mod records;
mod settings;
mod slots;
mod storage;
mod totals;

use std::{collections::BTreeMap, fmt};

pub use backup::{BackupError, Kind, MAX_BACKUP_BYTES, Restored};
pub use format::SlotState;
pub use journal::{Journal, Outcome};
pub use notes::SlotNote;
pub use notice::Notice;
pub use preferences::Preferences;
pub use progress::{LevelRecord, Progress};
pub use settings::Settings;
pub use slots::{ASIDE, SavedGame};
pub use storage::{MemoryStorage, Storage, StorageError};

use document::{Backend, Document};
use format::{PuzzleSave, SettingsSave};
use journal_format::JournalSave;
use notice::Notices;

// No puzzle may take the name of either of these documents.
const SETTINGS: &str = "settings";
const JOURNAL: &str = "journal";

/// Everything that outlives a run of the game.
///
/// Every change is written at once, merged with what another window may have written.
pub struct Saves {
    backend: Backend,
    settings: Option<Document<SettingsSave>>,
    journal: Option<Document<JournalSave>>,
    puzzles: BTreeMap<String, Document<PuzzleSave>>,
}

impl Saves {
    /// Reads nothing yet: each document is opened on first use.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            backend: Backend {
                storage,
                notices: Notices::default(),
            },
            settings: None,
            journal: None,
            puzzles: BTreeMap::new(),
        }
    }

    /// What the player has yet to be told. Each notice comes at most once in a run.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.backend.notices.take()
    }

    /// Takes in whatever another window has written.
    pub fn refresh_all(&mut self) {
        let backend = &mut self.backend;
        (self.settings.iter_mut()).for_each(|document| document.refresh(backend));
        (self.journal.iter_mut()).for_each(|document| document.refresh(backend));
        (self.puzzles.values_mut()).for_each(|document| document.refresh(backend));
    }

    /// Another window may have played on since this one last looked.
    fn refresh(&mut self, puzzle: &str) {
        if let Some(document) = self.puzzles.get_mut(puzzle) {
            document.refresh(&mut self.backend);
        }
    }

    fn settings_document(&mut self) -> (&mut Document<SettingsSave>, &mut Backend) {
        let open = || Document::open(SETTINGS, &mut self.backend);
        (self.settings.get_or_insert_with(open), &mut self.backend)
    }

    fn journal_document(&mut self) -> (&mut Document<JournalSave>, &mut Backend) {
        let open = || Document::open(JOURNAL, &mut self.backend);
        (self.journal.get_or_insert_with(open), &mut self.backend)
    }

    fn puzzle_document(&mut self, puzzle: &str) -> (&mut Document<PuzzleSave>, &mut Backend) {
        let open = || Document::open(puzzle, &mut self.backend);
        let document = self.puzzles.entry(puzzle.to_owned()).or_insert_with(open);
        (document, &mut self.backend)
    }
}

impl fmt::Debug for Saves {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Saves")
            .field("open_puzzles", &self.puzzles.keys())
            .finish_non_exhaustive()
    }
}
