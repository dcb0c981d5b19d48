//! Lists the designers' text files, for the builds in which the game cannot list a folder.

use anyhow::Result;
use std::path::Path;
use walkdir::WalkDir;

/// Where `game/src/kit/folders.rs` reads it.
pub const PATH: &str = "data/text-files";

/// A path to a line.
pub fn list(root: &Path) -> Result<String> {
    let mut lines = String::new();
    let data = WalkDir::new(root.join("data")).follow_links(true);
    for entry in data.sort_by_file_name() {
        let file = entry?.into_path();
        if file.extension().is_some_and(|ending| ending == "txt") {
            lines += &file
                .strip_prefix(root)?
                .to_string_lossy()
                .replace('\\', "/");
            lines.push('\n');
        }
    }
    Ok(lines)
}
