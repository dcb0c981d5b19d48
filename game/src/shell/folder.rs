//! Saves as files, for the desktop and Android.

use super::platform::{Storage, StorageError};
use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::PathBuf,
};
use tempfile::NamedTempFile;

/// Keeps each document as `NAME.json` in one folder, which is made when first needed.
#[derive(Clone, Debug)]
pub struct FolderStorage(pub PathBuf);

impl FolderStorage {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }

    /// The old file stays whole until the new one is, whenever the game is killed.
    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = NamedTempFile::new_in(&self.0)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_data()?;
        file.persist(self.path(name))?;
        Ok(())
    }
}

impl Storage for FolderStorage {
    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        match fs::read(self.path(name)) {
            Ok(bytes) => Ok(Some(String::from_utf8_lossy(&bytes).into_owned())),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(StorageError(error.to_string())),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.replace(name, text)
            .map_err(|error| StorageError(error.to_string()))
    }
}
