//! `cargo xtask bench`

#[path = "../../game/src/shell/audio/block.rs"]
mod block;

use crate::apk::{self, APK};
use crate::process::{Run, step};
use crate::project::Project;
use crate::setup::{node::Node, system};
use crate::web::{Builder, Profile};
use anyhow::Result;
use std::fs;

const BLOCK_BUDGET: f64 = 512.0;
const APK_BUDGET_MB: f64 = 14.0;

pub fn run(project: &Project) -> Result<()> {
    system::ensure(&[system::BROWSER])?;
    let node = Node::set_up(project)?;
    let site = Builder::set_up(project, Profile::Small)?;
    let app = apk::Builder::set_up(project)?;

    step("Timing the rules");
    project
        .cargo()
        .args(["bench", "-p", "quintet-rules"])
        .run()?;

    site.build()?;
    app.build()?;

    step("Measuring the site beside a Three.js board");
    node.command().arg("executor-wasm/bench/run.js").run()?;

    let apk_mb = fs::metadata(project.root.join(APK))?.len() as f64 / 1e6;
    println!("\n| Figure | Quintet | Budget | Result |\n|---|---|---|---|");
    for (name, figure, budget) in [
        (
            "Audio block on the desktop and Android, samples",
            block::NATIVE_BLOCK as f64,
            BLOCK_BUDGET,
        ),
        ("APK, MB", (apk_mb * 10.0).ceil() / 10.0, APK_BUDGET_MB),
    ] {
        let result = if figure <= budget { "met" } else { "missed" };
        println!("| {name} | {figure} | {budget} | {result} |");
    }
    Ok(())
}
