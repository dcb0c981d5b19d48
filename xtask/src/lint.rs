//! `cargo xtask lint`

use crate::process::{Run, side_by_side, step};
use crate::project::{Project, SMALL_CRATES, engine_crates};
use crate::setup::cross::{self, Toolchain};
use crate::setup::{node::Node, system};
use crate::web::Profile;
use anyhow::Result;
use std::process::Command;

pub fn run(project: &Project) -> Result<()> {
    system::ensure(&[system::BUILD])?;
    let node = Node::set_up(project)?;
    let toolchain = Toolchain::set_up(project, &[cross::WEB, cross::ANDROID])?;

    step("Checking the Rust formatting");
    project.cargo().args(["fmt", "--all", "--check"]).run()?;

    step("Linting and type-checking the JavaScript");
    node.tool("eslint")?.arg("--max-warnings=0").run()?;
    // A service worker's globals clash with a page's.
    for config in ["tsconfig.json", "tsconfig.worker.json"] {
        node.tool("tsc")?.args(["--project", config]).run()?;
    }

    side_by_side(|| lint_desktop(project), || lint_cross(&toolchain))
}

fn lint_desktop(project: &Project) -> Result<()> {
    step("Checking and linting the rules and tools");
    let cargo = |verb| {
        let mut cargo = project.cargo();
        cargo.args([verb, "--all-targets"]);
        cargo.args(SMALL_CRATES.map(|name| format!("--package={name}")));
        cargo
    };
    cargo("check").run()?;
    cargo("clippy").args(["--", "-D", "warnings"]).run()?;

    step("Linting the game, editor and executors");
    let mut cargo = project.cargo();
    with_clippy(cargo.args(["build", "--all-targets"]).args(engine_crates()))
}

/// This is also where the game is linted as players get it, without the `study` feature.
fn lint_cross(toolchain: &Toolchain) -> Result<()> {
    for (executor, target) in [
        ("executor-wasm", cross::WEB),
        ("executor-android", cross::ANDROID),
    ] {
        step(&format!("Linting {executor} for {target}"));
        let mut cargo = toolchain.cargo()?;
        cargo.args(["rustc", "-p", executor, "--target", target]);
        // A plain library needs no link-time optimisation, which takes minutes.
        cargo.args(["--profile", Profile::Small.name(), "--crate-type=rlib"]);
        with_clippy(&mut cargo)?;
    }
    Ok(())
}

/// Runs a build with Clippy as the compiler of our own crates.
///
/// `cargo clippy` would make a pass over the engine that no build can use. This way the engine is
/// compiled once for each target. Cargo keeps Clippy's output apart, so none of it is shipped.
fn with_clippy(cargo: &mut Command) -> Result<()> {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    cargo.env("CLIPPY_ARGS", "-Dwarnings");
    for name in ["quintet-game", "quintet-rules"] {
        for profile in ["dev", Profile::Small.name()] {
            cargo.arg(format!(
                "--config=profile.{profile}.package.{name}.opt-level=0"
            ));
        }
    }
    cargo.run()
}
