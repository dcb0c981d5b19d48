//! `cargo xtask bench`

#[path = "../../game/src/platform/block.rs"]
mod block;

use crate::apk::{self, Abi};
use crate::process::{Run, step};
use crate::project::Project;
use crate::setup::{node::Node, system};
use crate::web::{Builder, Profile};
use anyhow::{Result, ensure};
use std::fs;

const BLOCK_BUDGET: f64 = 512.0;
const APK_BUDGET_MB: f64 = 9.0;

pub fn run(project: &Project) -> Result<()> {
    system::ensure(&[system::BROWSER])?;
    let node = Node::set_up(project)?;
    let site = Builder::set_up(project, Profile::Small)?;
    let app = apk::Builder::set_up(project, Abi::Arm64)?;

    step("Timing the rules");
    // Everything is measured before a miss fails the command.
    let mut cargo = project.cargo();
    let rules = (cargo.args(["bench", "--no-fail-fast", "-p", "quintet-rules"])).run();

    site.build()?;
    app.build()?;

    step("Measuring the site beside a Three.js board");
    let web = node.command().arg("executor-wasm/bench/run.js").run();

    let apk_mb = fs::metadata(project.root.join(Abi::Arm64.apk()))?.len() as f64 / 1e6;
    let native = judge(&[
        (
            "Audio block on the desktop and Android, samples",
            block::NATIVE_BLOCK as f64,
            BLOCK_BUDGET,
        ),
        ("APK, MB", (apk_mb * 10.0).ceil() / 10.0, APK_BUDGET_MB),
    ]);
    rules.and(web).and(native)
}

/// Prints each figure beside its budget, and fails if any is over.
fn judge(figures: &[(&str, f64, f64)]) -> Result<()> {
    println!("\n| Figure | Quintet | Budget | Result |\n|---|---|---|---|");
    let mut missed = Vec::new();
    for &(name, figure, budget) in figures {
        let is_met = figure <= budget;
        let result = if is_met { "met" } else { "missed" };
        println!("| {name} | {figure} | {budget} | {result} |");
        missed.extend((!is_met).then_some(name));
    }
    ensure!(missed.is_empty(), "over budget: {}", missed.join("; "));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_budget_is_an_error_that_names_it() {
        assert!(judge(&[("size", 14.0, 14.0)]).is_ok());
        let error = judge(&[("size", 14.1, 14.0), ("block", 1.0, 2.0)]).unwrap_err();
        assert_eq!(error.to_string(), "over budget: size");
    }
}
