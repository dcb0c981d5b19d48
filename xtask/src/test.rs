//! `cargo xtask test`

use crate::apk;
use crate::process::{Run, side_by_side, step};
use crate::project::{Project, SMALL_CRATES, engine_crates};
use crate::setup::{node::Node, system};
use crate::web::{Builder, Profile};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

const BROWSER_TESTS: &str = "executor-wasm/tests";

#[derive(clap::Args)]
pub struct Args {
    /// Run the browser tests on the site that `web --quick` builds, and build no APK
    #[arg(long)]
    quick: bool,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    // All the set-up comes first, so that nothing turns out to be missing after a long build.
    system::ensure(&[
        system::BUILD,
        system::WINDOW,
        system::VIRTUAL_DESKTOP,
        system::BROWSER,
        system::FIREFOX,
        system::WEBKIT,
    ])?;
    let node = Node::set_up(project)?;
    let site = Builder::set_up(project, Profile::quick_if(args.quick))?;
    let app = (!args.quick).then(|| apk::Builder::set_up(project, apk::Abi::Arm64));
    let app = app.transpose()?;

    side_by_side(
        || rust_tests(project),
        || {
            site.compile()?;
            app.iter().try_for_each(|app| app.compile().map(drop))
        },
    )?;
    // Not before: these copy `data`, where each game that a test starts rewrites the registry.
    site.build()?;
    app.iter().try_for_each(apk::Builder::build)?;

    step("Testing the site in Chromium, Firefox and WebKit");
    // Alone, and one file at a time: a browser that renders in software uses every core.
    node.command()
        .args(["--test", "--test-concurrency=1"])
        .args(browser_tests(&project.root)?)
        .run()
}

fn rust_tests(project: &Project) -> Result<()> {
    // One at a time, so that each finds its dependencies as an earlier build has left them.
    for name in SMALL_CRATES {
        step(&format!("Testing {name}"));
        project.cargo().args(["test", "-p", name]).run()?;
    }
    step("Testing the game, editor and executors");
    project.cargo().arg("test").args(engine_crates()).run()
}

/// The test files, relative to `root`. Node.js 20 cannot expand a pattern itself.
fn browser_tests(root: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(root.join(BROWSER_TESTS))
        .with_context(|| format!("could not read {BROWSER_TESTS}"))?;
    let mut files = Vec::new();
    for entry in entries {
        let name = entry?.file_name();
        if name.to_string_lossy().ends_with(".test.js") {
            files.push(Path::new(BROWSER_TESTS).join(name));
        }
    }
    ensure!(!files.is_empty(), "{BROWSER_TESTS} holds no *.test.js");
    files.sort();
    Ok(files)
}
