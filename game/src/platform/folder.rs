//! Saves as files, for the desktop and Android.

use super::{Storage, StorageError};
use std::{
    fs,
    io::{self, ErrorKind, Write},
    path::PathBuf,
    time::Duration,
};
use tempfile::NamedTempFile;

/// Begins the name of a file that is still being written.
const UNFINISHED: &str = ".unfinished-";
/// No write takes this long, so an unfinished file of this age is not another window's.
const ABANDONED_AFTER: Duration = Duration::from_secs(3600);

/// Keeps each document as `NAME.json` in one folder, which is made when first needed.
#[derive(Clone, Debug)]
pub struct FolderStorage(pub PathBuf);

impl FolderStorage {
    /// Also clears away what a game that was killed in the middle of a write has left.
    pub fn open(folder: PathBuf) -> Self {
        for file in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
            if file.file_name().to_string_lossy().starts_with(UNFINISHED)
                && age() > Some(ABANDONED_AFTER)
            {
                // If it cannot be removed it only takes some room.
                let _ = fs::remove_file(file.path());
            }
        }
        Self(folder)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }

    /// The old file stays whole until the new one is, whenever the game is killed.
    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        fs::create_dir_all(&self.0)?;
        let mut file = NamedTempFile::with_prefix_in(UNFINISHED, &self.0)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use std::{fs::File, time::SystemTime};

    #[test]
    fn only_long_abandoned_writes_are_cleared_away() -> io::Result<()> {
        let folder = tempfile::tempdir()?;
        let files = [
            (".unfinished-a", 2, false),
            (".unfinished-b", 0, true),
            ("blue.json", 2, true),
        ];
        for (name, hours, _) in files {
            let written = SystemTime::now() - hours * ABANDONED_AFTER;
            File::create(folder.path().join(name))?.set_modified(written)?;
        }
        FolderStorage::open(folder.path().to_owned());
        for (name, _, stays) in files {
            assert_eq!(folder.path().join(name).exists(), stays, "{name}");
        }
        Ok(())
    }
}
