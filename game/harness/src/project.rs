//! The engine reads `data` from the working folder, which all the tests of one file share.

use fyrox::{
    core::parking_lot::{Mutex, MutexGuard},
    walkdir::WalkDir,
};
use std::{env, fs, path::PathBuf, sync::LazyLock};
use tempfile::TempDir;

/// The repository. Cargo starts a test in its crate's folder.
pub fn project_root() -> PathBuf {
    static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
        let here = env::current_dir().expect("a working folder");
        let root = here
            .ancestors()
            .find(|folder| folder.join("data/shell").is_dir());
        root.expect("to be run inside the project").to_owned()
    });
    ROOT.clone()
}

/// Plays the shipped data.
pub fn enter_project() {
    env::set_current_dir(project_root()).expect("the project's folder");
}

/// A copy of the data that is free to be edited. It is the working folder until it is dropped.
pub struct ProjectCopy {
    _folder: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl ProjectCopy {
    /// Waits until no other test has a copy.
    pub fn enter() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock();
        let root = project_root();
        let folder = TempDir::new().expect("a temporary folder");
        for entry in WalkDir::new(root.join("data")) {
            let from = entry.expect("a readable data folder").into_path();
            let to = folder
                .path()
                .join(from.strip_prefix(&root).expect("a path in the project"));
            let copied = if from.is_dir() {
                fs::create_dir(to)
            } else {
                fs::copy(from, to).map(drop)
            };
            copied.expect("room for the copy");
        }
        env::set_current_dir(folder.path()).expect("the copy's folder");
        Self {
            _folder: folder,
            _turn: turn,
        }
    }

    pub fn path(&self) -> PathBuf {
        env::current_dir().expect("a working folder")
    }
}
