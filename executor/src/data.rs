//! Finds the game's data: live in a checkout, and otherwise the copy inside the program.

use include_dir::{Dir, include_dir};
use std::{env, fs, io, path::Path};
use tempfile::TempDir;

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../data");

/// Moves to a folder that holds `data`, which is where the engine reads it from.
///
/// On a desktop the engine only finds resources in a folder that it can scan and write to, so the
/// built-in copy is unpacked. It lasts for as long as the returned folder does.
pub fn enter(here: &Path) -> io::Result<Option<TempDir>> {
    let is_checkout = |folder: &&Path| folder.join("data/shell/hub.ui").is_file();
    if let Some(checkout) = here.ancestors().find(is_checkout) {
        env::set_current_dir(checkout)?;
        return Ok(None);
    }
    let folder = TempDir::with_prefix("quintet-")?;
    env::set_current_dir(&folder)?;
    fs::create_dir("data")?;
    BUILT_IN.extract("data")?;
    Ok(Some(folder))
}
