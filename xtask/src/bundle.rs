//! `cargo xtask bundle`

use crate::process::{Run, step};
use crate::project::Project;
use crate::setup::system;
use anyhow::{Context, Result};
use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;

/// What goes beside the program, which has the data inside it.
const PAPERS: [(&str, &str); 6] = [
    ("docs/desktop.md", "README.md"),
    ("LICENSE", "LICENSE.txt"),
    ("docs/credits.md", "CREDITS.md"),
    ("data/shell/fonts/LICENSE-text.txt", "LICENSE-text-font.txt"),
    ("data/shell/fonts/LICENSE-icons.txt", "LICENSE-icons.txt"),
    (
        "game/rules/src/word_search/blocked/LICENSE",
        "LICENSE-blocked-words.txt",
    ),
];

pub fn run(project: &Project) -> Result<()> {
    system::ensure(&[system::BUILD])?;

    step("Building the desktop game for release (the first build takes a while)");
    project
        .cargo()
        .args(["build", "--release", "-p", "executor"])
        .run()?;

    let name = format!("quintet-{}-{OS}-{ARCH}", env!("CARGO_PKG_VERSION"));
    let staging = project.target.join("bundle");
    let folder = staging.join(&name);
    fs::create_dir_all(&folder)?;
    let program = format!("quintet{EXE_SUFFIX}");
    let papers = PAPERS.map(|(from, to)| (project.root.join(from), to));
    for (from, to) in papers
        .into_iter()
        .chain([(project.target.join("release").join(&program), &*program)])
    {
        fs::copy(&from, folder.join(to))
            .with_context(|| format!("could not copy {}", from.display()))?;
    }

    let archive = format!("dist/{name}.tar.gz");
    step(&format!("Writing {archive}"));
    fs::create_dir_all(project.root.join("dist"))?;
    project
        .command("tar")
        .args(["-czf", &archive, "-C"])
        .arg(staging)
        .arg(&name)
        .run()
}
