//! Version 1 of a backup's text, which holds each document as storage does.

use serde_json::{Map, Value};
use unicode_normalization::UnicodeNormalization;

use super::{BackupError, Kind, MAX_BACKUP_BYTES};
use crate::{
    digest,
    save::{
        JOURNAL, SETTINGS,
        format::{self, Contents, PuzzleSave, SettingsSave, Unusable},
        journal_format::JournalSave,
    },
};

const FORMAT: &str = "quintet-backup";
const VERSION: u64 = 1;
const DAMAGED: BackupError = BackupError::Damaged { line: None };

/// Documents in which every slot replays.
#[derive(Default)]
pub(super) struct Backup {
    pub(super) settings: SettingsSave,
    pub(super) journal: JournalSave,
    pub(super) puzzles: Vec<(Kind, PuzzleSave)>,
}

impl Backup {
    pub(super) fn to_text(&self) -> Result<String, BackupError> {
        let mut documents = Map::new();
        documents.insert(SETTINGS.to_owned(), encode(&self.settings)?);
        documents.insert(JOURNAL.to_owned(), encode(&self.journal)?);
        for (kind, save) in &self.puzzles {
            documents.insert(kind.puzzle.to_owned(), encode(save)?);
        }
        let mut documents = Value::Object(documents);
        let checksum = digest::of_json(&mut documents);
        // The format comes first, so that a text cut short is still known for a backup.
        let text = format!(
            r#"{{"format":"{FORMAT}","version":{VERSION},"checksum":"{checksum}","documents":{documents}}}"#
        );
        // Better to fail now than on the day that the backup is needed.
        match read_documents(text.as_bytes()) {
            Ok(_) => Ok(text),
            Err(BackupError::TooLarge) => Err(BackupError::TooLarge),
            Err(_) => Err(BackupError::Storage),
        }
    }

    /// Some tools take accents apart from their letters, which alters the checksum and the grids.
    pub(super) fn read(bytes: &[u8], kinds: &[Kind]) -> Result<Self, BackupError> {
        match Self::read_exactly(bytes, kinds) {
            Err(DAMAGED) => {
                let composed: String = String::from_utf8_lossy(bytes).nfc().collect();
                Self::read_exactly(composed.as_bytes(), kinds)
            }
            read => read,
        }
    }

    fn read_exactly(bytes: &[u8], kinds: &[Kind]) -> Result<Self, BackupError> {
        let mut backup = Self::default();
        for (name, document) in read_documents(bytes)? {
            match name.as_str() {
                SETTINGS => backup.settings = decode(document)?,
                JOURNAL => backup.journal = decode(document)?,
                _ => {
                    // Skipping an unknown puzzle would lose its progress without a word.
                    let kind = kinds.iter().find(|kind| kind.puzzle == name);
                    let &kind = kind.ok_or(BackupError::Newer)?;
                    backup.puzzles.push((kind, decode_puzzle(document, kind)?));
                }
            }
        }
        Ok(backup)
    }
}

fn read_documents(bytes: &[u8]) -> Result<Map<String, Value>, BackupError> {
    if bytes.len() > MAX_BACKUP_BYTES {
        return Err(BackupError::TooLarge);
    }
    let text = str::from_utf8(bytes).map_err(|_| BackupError::NotText)?;
    // Some text editors add a byte order mark, which JSON does not allow.
    let mut file: Value = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(file) => file,
        Err(why) if text.contains(FORMAT) => {
            return Err(BackupError::Damaged {
                line: Some(why.line()),
            });
        }
        Err(_) => return Err(BackupError::NotABackup),
    };
    if file["format"] != FORMAT {
        return Err(BackupError::NotABackup);
    }
    match file["version"].as_u64() {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(BackupError::Newer),
        _ => return Err(DAMAGED),
    }
    let mut documents = file["documents"].take();
    // The checksum may be left out, so that a backup can be repaired by hand.
    let is_intact = |checksum: &Value| *checksum == digest::of_json(&mut documents);
    if !file.get("checksum").is_none_or(is_intact) {
        return Err(DAMAGED);
    }
    into_fields(documents)
}

fn encode<T: Contents>(contents: &T) -> Result<Value, BackupError> {
    let document = contents.to_json().and_then(|text| text.parse());
    let mut document = document.map_err(|_| BackupError::Storage)?;
    compose(&mut document);
    Ok(document)
}

/// A player may have pasted text with its accents apart, and [`Backup::read`] could not tell that
/// from a tool's doing.
fn compose(json: &mut Value) {
    match json {
        Value::String(text) => *text = text.nfc().collect(),
        Value::Array(items) => items.iter_mut().for_each(compose),
        Value::Object(fields) => fields.values_mut().for_each(compose),
        _ => {}
    }
}

fn decode<T: Contents>(document: Value) -> Result<T, BackupError> {
    format::decode(&document.to_string()).map_err(|why| match why {
        Unusable::Damaged => DAMAGED,
        Unusable::Newer => BackupError::Newer,
    })
}

fn decode_puzzle(document: Value, kind: Kind) -> Result<PuzzleSave, BackupError> {
    let mut save: PuzzleSave = decode(document)?;
    let slots = save.slots.iter().map(|slot| kind.replayed(slot));
    save.slots = slots.collect::<Option<_>>().ok_or(DAMAGED)?;
    save.prune_slots();
    Ok(save)
}

fn into_fields(json: Value) -> Result<Map<String, Value>, BackupError> {
    match json {
        Value::Object(fields) => Ok(fields),
        _ => Err(DAMAGED),
    }
}
