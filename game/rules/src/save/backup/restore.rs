//! Brings a backup into storage, wholly or not at all.

use std::collections::BTreeSet;

use super::{BackupError, Kind, Restored, file::Backup, merge};
use crate::save::{
    Saves, Storage,
    document::{Backend, Document},
    format::{Contents, PuzzleSave, Slot},
};

/// One document's text before and after.
struct Rewrite {
    name: String,
    old: String,
    new: String,
}

impl Saves {
    /// Checks a backup, then merges it with what this device has. An error changes nothing, and
    /// neither does restoring the same backup again.
    pub fn restore(&mut self, bytes: &[u8], kinds: &[Kind]) -> Result<Restored, BackupError> {
        let backup = Backup::read(bytes, kinds)?;
        let mut rewrites = vec![
            plan(self.settings_document(), |here| {
                merge::settings(here, &backup.settings)
            })?,
            plan(self.journal_document(), |here| here.merge(&backup.journal))?,
        ];
        let mut done = Restored::default();
        for (kind, save) in &backup.puzzles {
            self.drop_damaged_rivals(*kind, save);
            let games = self.journal().games(kind.puzzle).iter();
            let finished: BTreeSet<u32> = games.filter_map(|game| game.board).collect();
            let is_over = |slot: &Slot| {
                (kind.fingerprint)(slot).is_some_and(|board| finished.contains(&board))
            };
            let document = self.puzzle_document(kind.puzzle);
            rewrites.push(plan(document, |here| {
                merge::puzzle(here, save, &is_over, &mut done)
            })?);
        }
        rewrites.retain(|rewrite| rewrite.new != rewrite.old);
        write_all(self.backend.storage.as_ref(), &rewrites)?;

        // Storage now has all that these held, so they are opened again from there.
        (self.settings, self.journal) = (None, None);
        for (kind, _) in &backup.puzzles {
            self.puzzles.remove(kind.puzzle);
        }
        Ok(done)
    }

    /// A game here that does not replay must not keep the backup's sound one out of its slot.
    fn drop_damaged_rivals(&mut self, kind: Kind, backup: &PuzzleSave) {
        self.refresh(kind.puzzle);
        let (document, _) = self.puzzle_document(kind.puzzle);
        let is_damaged = |slot: &&Slot| !slot.game.is_null() && kind.replayed(slot).is_none();
        let damaged = document.contents().slots.iter().filter(is_damaged);
        let rivals = damaged.filter(|slot| backup.slot(&slot.name).is_some());
        for name in rivals.map(|slot| slot.name.clone()).collect::<Vec<_>>() {
            self.drop_damaged_slot(kind.puzzle, &name);
        }
    }
}

fn plan<T: Contents>(
    (document, backend): (&mut Document<T>, &mut Backend),
    merge: impl FnOnce(&mut T),
) -> Result<Rewrite, BackupError> {
    let old = document.stored_text(backend).ok_or(BackupError::Storage)?;
    let mut contents = document.contents().clone();
    merge(&mut contents);
    contents.tidy();
    Ok(Rewrite {
        name: document.name().to_owned(),
        old,
        new: contents.to_json().map_err(|_| BackupError::Storage)?,
    })
}

fn write_all(storage: &dyn Storage, rewrites: &[Rewrite]) -> Result<(), BackupError> {
    for (index, rewrite) in rewrites.iter().enumerate() {
        if storage.write(&rewrite.name, &rewrite.new).is_err() {
            for written in rewrites[..index].iter().rev() {
                // If this fails too, the document stays merged, which loses nothing.
                let _ = storage.write(&written.name, &written.old);
            }
            return Err(BackupError::Storage);
        }
    }
    Ok(())
}
