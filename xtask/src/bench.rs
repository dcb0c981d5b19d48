//! `cargo xtask bench`

use crate::process::{Run, step};
use crate::project::Project;
use crate::setup::{node::Node, system};
use crate::web::{Builder, Profile};
use anyhow::Result;

pub fn run(project: &Project) -> Result<()> {
    system::ensure(&[system::BROWSER])?;
    let node = Node::set_up(project)?;
    let site = Builder::set_up(project, Profile::Small)?;

    step("Timing the rules");
    project
        .cargo()
        .args(["bench", "-p", "quintet-rules"])
        .run()?;

    site.build()?;

    step("Measuring the site beside a Three.js board");
    node.command().arg("executor-wasm/bench/run.js").run()
}
