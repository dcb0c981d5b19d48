//! `cargo xtask lint`

use crate::process::{Run, step};
use crate::project::{Project, crate_groups};
use crate::setup::cross::{self, Toolchain};
use crate::setup::{node::Node, system};
use anyhow::Result;

const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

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

    for (name, crates) in crate_groups() {
        step(&format!("Checking and linting {name}"));
        let cargo = |verb| {
            let mut cargo = project.cargo();
            cargo.arg(verb).args(&crates).arg("--all-targets");
            cargo
        };
        cargo("check").run()?;
        cargo("clippy").args(DENY_WARNINGS).run()?;
    }

    for (executor, target) in [
        ("executor-wasm", cross::WEB),
        ("executor-android", cross::ANDROID),
    ] {
        step(&format!("Linting {executor} for {target}"));
        toolchain
            .cargo()?
            .args(["clippy", "-p", executor, "--target", target])
            .args(DENY_WARNINGS)
            .run()?;
    }
    Ok(())
}
