//! Where the project's folders are, and commands that start in the right one.

use anyhow::{Context, Result};
use std::env;
use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};
use std::process::Command;

/// The crates that do not use the engine.
pub const SMALL_CRATES: [&str; 3] = ["quintet-rules", "studio", "xtask"];

/// Cargo arguments that select all the others.
///
/// Cargo merges the features of all that one command selects. Selected together with the rest, the
/// small crates would change the features of the engine's dependencies, and so rebuild the engine.
pub fn engine_crates() -> impl Iterator<Item = String> {
    let excluded = SMALL_CRATES.map(|name| format!("--exclude={name}"));
    ["--workspace".to_owned()].into_iter().chain(excluded)
}

/// One clone of the repository.
pub struct Project {
    pub root: PathBuf,
    /// Cargo's output folder.
    pub target: PathBuf,
}

impl Project {
    /// Finds the clone around the working folder.
    ///
    /// A path fixed at compile time would not do: clones that share a target folder share this
    /// program too.
    pub fn find() -> Result<Self> {
        let here = env::current_dir()?;
        let root = root_above(&here).context("run this inside a clone of Quintet")?;
        let target = match env::var_os("CARGO_TARGET_DIR") {
            Some(folder) => path::absolute(folder).context("CARGO_TARGET_DIR is not a path")?,
            None => root.join("target"),
        };
        Ok(Self {
            root: root.to_owned(),
            target,
        })
    }

    /// A command that starts in the root folder.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", &self.target);
        // `cargo run` describes this crate in the environment. A build script that watches those
        // variables would rebuild at each change between `cargo xtask` and plain `cargo`.
        for (name, _) in env::vars_os() {
            let text = name.to_string_lossy();
            if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
                command.env_remove(&name);
            }
        }
        command
    }

    /// The Cargo that started this program.
    pub fn cargo(&self) -> Command {
        self.command(env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
    }
}

fn root_above(folder: &Path) -> Option<&Path> {
    folder
        .ancestors()
        .find(|folder| folder.join("xtask/Cargo.toml").is_file())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    #[test]
    fn the_root_is_found_from_any_folder_inside_it() -> Result<()> {
        let outside = tempfile::tempdir()?;
        let root = outside.path().join("clone");
        fs::create_dir_all(root.join("xtask"))?;
        fs::write(root.join("xtask/Cargo.toml"), "")?;

        for folder in ["", "xtask", "game/rules/src"] {
            assert_eq!(root_above(&root.join(folder)), Some(root.as_path()));
        }
        assert_eq!(root_above(outside.path()), None);
        Ok(())
    }
}
