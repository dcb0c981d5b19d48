//! Keeps one document in step with storage, and never writes over what it has not understood
//! or copied.

use super::{
    Notice, Storage, StorageError,
    format::{self, Contents, Unusable},
    notice::Notices,
};

/// Bounds the search for a free name to keep a damaged document under.
const MAX_DAMAGED_COPIES: u32 = 100;

/// What all documents share.
pub(super) struct Backend {
    pub(super) storage: Box<dyn Storage>,
    pub(super) notices: Notices,
}

pub(super) struct Document<T> {
    name: String,
    /// All that this run knows, `unsaved` included.
    contents: T,
    /// Changes that have not reached storage. They win over what is read from it.
    unsaved: T,
    /// The text last written or taken in. While storage still has it, there is nothing to parse.
    known_text: Option<String>,
    /// The stored text must be copied aside before it is replaced.
    is_damaged: bool,
}

/// What a read found.
enum Found {
    Nothing,
    Text(String),
    /// Unreadable, or from a newer version.
    Untouchable,
}

impl<T: Contents> Document<T> {
    pub(super) fn open(name: &str, backend: &mut Backend) -> Self {
        let mut document = Self {
            name: name.to_owned(),
            contents: T::default(),
            unsaved: T::default(),
            known_text: None,
            is_damaged: false,
        };
        document.refresh(backend);
        document
    }

    pub(super) fn contents(&self) -> &T {
        &self.contents
    }

    /// Takes in what is stored now. Damage is replaced at once, so the next run starts clean.
    pub(super) fn refresh(&mut self, backend: &mut Backend) {
        let found = self.read(backend);
        if self.is_damaged {
            self.write_over(found, backend);
        }
    }

    /// Applies `change` on top of what is stored now, and writes the result if that is safe.
    pub(super) fn save(&mut self, change: &T, backend: &mut Backend) {
        self.unsaved.merge(change);
        let found = self.read(backend);
        self.write_over(found, backend);
    }

    /// Takes in what is stored now and returns its text, or an empty document's if there is none.
    /// `None` if it cannot be read or must not be written over.
    pub(super) fn stored_text(&mut self, backend: &mut Backend) -> Option<String> {
        self.refresh(backend);
        match self.read(backend) {
            Found::Nothing => T::default().to_json().ok(),
            Found::Text(text) if !self.is_damaged => Some(text),
            Found::Text(_) | Found::Untouchable => None,
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.name
    }

    /// Tells the player, and has the next write keep the stored text aside first.
    pub(super) fn report_damage(&mut self, backend: &mut Backend) {
        self.is_damaged = true;
        let name = self.name.clone();
        backend.notices.raise(Notice::Damaged { name });
    }

    fn read(&mut self, backend: &mut Backend) -> Found {
        let found = match backend.storage.read(&self.name) {
            Ok(None) => Found::Nothing,
            Ok(Some(text)) if self.known_text.as_ref() == Some(&text) => Found::Text(text),
            Ok(Some(text)) => self.take_in(text, backend),
            Err(_) => {
                backend.notices.raise(Notice::StorageFailed);
                Found::Untouchable
            }
        };
        self.contents.merge(&self.unsaved);
        found
    }

    fn take_in(&mut self, text: String, backend: &mut Backend) -> Found {
        match format::decode(&text) {
            Ok(stored) => {
                self.contents.merge(&stored);
                self.contents.tidy();
                self.known_text = Some(text.clone());
            }
            Err(Unusable::Damaged) => self.report_damage(backend),
            Err(Unusable::Newer) => {
                let name = self.name.clone();
                backend.notices.raise(Notice::Newer { name });
                return Found::Untouchable;
            }
        }
        Found::Text(text)
    }

    fn write_over(&mut self, found: Found, backend: &mut Backend) {
        let storage = backend.storage.as_ref();
        let written = match found {
            Found::Untouchable => return,
            Found::Text(text) if self.is_damaged => {
                keep_aside(storage, &self.name, &text).and_then(|()| self.write(storage))
            }
            Found::Text(_) | Found::Nothing => self.write(storage),
        };
        if written.is_err() {
            backend.notices.raise(Notice::StorageFailed);
        }
    }

    fn write(&mut self, storage: &dyn Storage) -> Result<(), StorageError> {
        self.contents.tidy();
        let text = self
            .contents
            .to_json()
            .map_err(|why| StorageError(why.to_string()))?;
        storage.write(&self.name, &text)?;
        self.known_text = Some(text);
        self.unsaved = T::default();
        self.is_damaged = false;
        Ok(())
    }
}

/// Copies `text` to the first free name of `NAME.damaged`, `NAME.damaged-2` and so on.
fn keep_aside(storage: &dyn Storage, name: &str, text: &str) -> Result<(), StorageError> {
    for number in 1..=MAX_DAMAGED_COPIES {
        let copy_name = match number {
            1 => format!("{name}.damaged"),
            _ => format!("{name}.damaged-{number}"),
        };
        match storage.read(&copy_name) {
            Ok(None) => return storage.write(&copy_name, text),
            Ok(Some(kept)) if kept == text => return Ok(()),
            Ok(Some(_)) | Err(_) => {}
        }
    }
    Err(StorageError(format!("no free name for a copy of {name}")))
}
