//! Progress, games in play and settings, kept as one JSON document per puzzle and one for
//! settings. `docs/saves.md` describes the format.
//!
//! Nothing here fails. When a document cannot be used, play goes on in memory and a [`Notice`]
//! waits to be shown.

mod document;
mod format;
mod notice;
mod progress;
mod settings;
mod storage;

use std::{collections::BTreeMap, fmt};

use serde::Deserialize;

pub use notice::Notice;
pub use progress::{LevelRecord, Progress};
pub use settings::Settings;
pub use storage::{MemoryStorage, Storage, StorageError};

use crate::{History, Phase, Rules};
use document::{Backend, Document};
use format::{PuzzleSave, SettingsSave, Slot, SlotState};
use notice::Notices;

/// The name of the settings document, which no puzzle may take.
const SETTINGS: &str = "settings";

/// Everything that outlives a run of the game.
///
/// Every change is written at once, merged with what another window may have written.
pub struct Saves {
    backend: Backend,
    settings: Option<Document<SettingsSave>>,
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
            puzzles: BTreeMap::new(),
        }
    }

    /// The player's settings, with defaults for those never changed.
    pub fn settings(&mut self) -> Settings {
        let (document, _) = self.settings_document();
        Settings::from_save(document.contents())
    }

    /// Saves the settings that differ from [`settings`](Self::settings).
    pub fn set_settings(&mut self, settings: Settings) {
        let change = settings.changes_since(&self.settings());
        let (document, backend) = self.settings_document();
        document.save(&change, backend);
    }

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

    /// The game in `slot`, unless it is missing, finished or did not begin at `start`, as happens
    /// when the scene or level has changed.
    ///
    /// A game that does not replay is damage. It is dropped, and the rest of the save stays.
    pub fn resume<R: Rules>(&mut self, puzzle: &str, slot: &str, start: &R) -> Option<History<R>> {
        self.resume_if(puzzle, slot, |saved| saved == start)
    }

    /// Like [`resume`](Self::resume), for games that each start differently: `accept` is given
    /// the saved start, and says whether it still suits the scene.
    pub fn resume_if<R: Rules>(
        &mut self,
        puzzle: &str,
        slot: &str,
        accept: impl FnOnce(&R) -> bool,
    ) -> Option<History<R>> {
        self.refresh(puzzle);
        let (document, backend) = self.puzzle_document(puzzle);
        let stored = document.contents().slot(slot)?;
        if stored.state == SlotState::Finished {
            return None;
        }
        let Ok(game) = History::<R>::deserialize(&stored.game) else {
            document.report_damage(backend);
            document.save(&PuzzleSave::with_slot(Slot::emptied(slot)), backend);
            return None;
        };
        (game.phase() == Phase::Playing && accept(game.start())).then_some(game)
    }

    /// Writes `game` to `slot`, which becomes the most recent.
    ///
    /// Old slots that are finished or were never played are pruned. Games in progress never are.
    pub fn store<R: Rules>(&mut self, puzzle: &str, slot: &str, game: &History<R>) {
        let (document, backend) = self.puzzle_document(puzzle);
        let Ok(json) = serde_json::to_value(game) else {
            return backend.notices.raise(Notice::StorageFailed);
        };
        let slot = Slot {
            name: slot.to_owned(),
            state: slot_state(game),
            game: json,
        };
        document.save(&PuzzleSave::with_slot(slot), backend);
    }

    /// The name of the most recently stored slot, if its game is unfinished.
    pub fn last_unfinished(&mut self, puzzle: &str) -> Option<String> {
        let (document, _) = self.puzzle_document(puzzle);
        let last = document.contents().slots.last()?;
        (last.state != SlotState::Finished).then(|| last.name.clone())
    }

    /// What the player has yet to be told. Each notice comes at most once in a run.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.backend.notices.take()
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

fn slot_state<R: Rules>(game: &History<R>) -> SlotState {
    match game.phase() {
        Phase::Won | Phase::Lost => SlotState::Finished,
        Phase::Playing if game.can_undo() || game.can_redo() => SlotState::Playing,
        Phase::Playing => SlotState::Unplayed,
    }
}
