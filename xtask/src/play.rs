//! `cargo xtask play`

use crate::process::{Run, step};
use crate::project::Project;
use crate::setup::system;
use anyhow::Result;
use std::ffi::OsString;

#[derive(clap::Args)]
pub struct Args {
    /// Arguments for the game
    #[arg(last = true)]
    args: Vec<OsString>,
}

pub fn run(project: &Project, Args { args }: &Args) -> Result<()> {
    system::ensure(&[system::BUILD, system::WINDOW])?;

    step("Building and starting the game (the first build compiles the engine, and takes a while)");
    project
        .cargo()
        .args(["run", "-p", "executor", "--"])
        .args(args)
        .run()
}
