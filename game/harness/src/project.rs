//! The engine reads `data` from the working folder, which all the tests of one file share.

use fyrox::walkdir::WalkDir;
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

/// Plays a copy of the data that is free to be edited, until the returned folder is dropped.
pub fn enter_copy_of_project() -> TempDir {
    let root = project_root();
    let copy = TempDir::new().expect("a temporary folder");
    for entry in WalkDir::new(root.join("data")) {
        let from = entry.expect("a readable data folder").into_path();
        let to = copy
            .path()
            .join(from.strip_prefix(&root).expect("a path in the project"));
        let copied = if from.is_dir() {
            fs::create_dir(to)
        } else {
            fs::copy(from, to).map(drop)
        };
        copied.expect("room for the copy");
    }
    env::set_current_dir(copy.path()).expect("the copy's folder");
    copy
}
