//! All progress as one text, to carry to another device. `docs/formats.md` has the format and
//! the rules of the merge.

mod file;
mod kind;
mod merge;
mod restore;

pub use kind::Kind;

use super::{
    Saves,
    document::{Backend, Document},
    format::Contents,
};
use file::Backup;

/// The largest backup, which is about what a browser lets a site store.
pub const MAX_BACKUP_BYTES: usize = 5_000_000;

/// What a restore did where this device and the backup each had a game in one slot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games in progress here that gave way, as the backup's were further on.
    pub replaced: u32,
    /// Those that stayed, as the backup's were not.
    pub kept: u32,
}

/// Why a backup cannot be made or restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    /// It is past [`MAX_BACKUP_BYTES`].
    #[error("the backup is past the limit of {} MB", MAX_BACKUP_BYTES / 1_000_000)]
    TooLarge,
    /// The bytes are not UTF-8.
    #[error("the file is not UTF-8 text; save it again as UTF-8")]
    NotText,
    /// The text is something else.
    #[error("this is not a Quintet backup")]
    NotABackup,
    /// It is cut short or altered, or a game in it does not replay.
    #[error("the backup is altered or damaged{}", .line.map(|line| format!(" at line {line}")).unwrap_or_default())]
    Damaged {
        /// Where it stops being JSON, from 1, if it does.
        line: Option<usize>,
    },
    /// A newer version of the game made it.
    #[error("the backup needs a newer version of the game")]
    Newer,
    /// A save on this device cannot be read or written, or is from a newer version.
    #[error("a save on this device cannot be read or written, or is from a newer version")]
    Storage,
}

impl Saves {
    /// The settings, the journal and the document of each of `kinds`, as they are stored now and
    /// with any changes that could not be. A slot that does not replay is left out.
    pub fn backup(&mut self, kinds: &[Kind]) -> Result<String, BackupError> {
        let mut backup = Backup {
            settings: read_afresh(self.settings_document())?,
            journal: read_afresh(self.journal_document())?,
            puzzles: Vec::new(),
        };
        for &kind in kinds {
            let mut save = read_afresh(self.puzzle_document(kind.puzzle))?;
            save.slots = save
                .slots
                .iter()
                .filter_map(|slot| kind.replayed(slot))
                .collect();
            save.tidy();
            backup.puzzles.push((kind, save));
        }
        backup.to_text()
    }
}

fn read_afresh<T: Contents>(
    (document, backend): (&mut Document<T>, &mut Backend),
) -> Result<T, BackupError> {
    document.stored_text(backend).ok_or(BackupError::Storage)?;
    Ok(document.contents().clone())
}
