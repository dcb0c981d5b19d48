//! Node.js and the packages in `package.json`.

use crate::process::{Run, step};
use crate::project::Project;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::process::Command;

const OLDEST_VERSION: u32 = 20;

/// A copy of the lock file that `node_modules` was installed from.
const INSTALLED_LOCK: &str = "node_modules/.installed-lock.json";

/// Node.js, with the project's packages installed.
pub struct Node<'a> {
    project: &'a Project,
}

impl<'a> Node<'a> {
    /// Checks the version of Node.js, and installs the packages if the lock file has changed.
    pub fn set_up(project: &'a Project) -> Result<Self> {
        let version = project.command("node").arg("--version").ask();
        ensure!(
            version.as_deref().and_then(major_version) >= Some(OLDEST_VERSION),
            "Node.js {OLDEST_VERSION} or newer is needed, and PATH has {}. Install it from \
             https://nodejs.org, or with nvm:\n\n  nvm install --lts",
            version.as_deref().unwrap_or("none"),
        );

        let lock = fs::read(project.root.join("package-lock.json"))
            .context("could not read package-lock.json")?;
        let installed_lock = project.root.join(INSTALLED_LOCK);
        if !fs::read(&installed_lock).is_ok_and(|installed| installed == lock) {
            step("Installing the JavaScript tools");
            let npm = which::which("npm").context("npm is needed, and is not on PATH")?;
            project
                .command(npm)
                .args(["ci", "--include=dev", "--ignore-scripts"])
                .args(["--no-audit", "--no-fund"])
                .run()?;
            fs::write(installed_lock, lock)?;
        }
        Ok(Self { project })
    }

    /// `node` itself.
    pub fn command(&self) -> Command {
        self.project.command("node")
    }

    /// A program from one of the packages.
    pub fn tool(&self, name: &str) -> Result<Command> {
        let root = &self.project.root;
        let program = which::which_in(name, Some(root.join("node_modules/.bin")), root)
            .with_context(|| format!("node_modules has no `{name}`; run `npm ci`"))?;
        Ok(self.project.command(program))
    }
}

/// Reads 20 from `v20.19.0`.
fn major_version(version: &str) -> Option<u32> {
    version.strip_prefix('v')?.split('.').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_major_version() {
        assert_eq!(major_version("v20.19.0"), Some(20));
        assert_eq!(major_version("v8.1.4"), Some(8));
        assert_eq!(major_version("not found"), None);
    }
}
