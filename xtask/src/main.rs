//! Quintet's chores, run as `cargo xtask NAME`. The manual is `docs/building.md`.
//!
//! Each command has a module of its own name. They share [`project`] (where things are),
//! [`process`] (running other programs) and [`setup`] (getting those programs).

mod apk;
mod bench;
mod bundle;
mod cuts;
mod lint;
mod play;
mod process;
mod project;
mod rig;
mod setup;
mod test;
mod text_files;
mod unused;
mod web;

use clap::Parser;
use project::Project;
use std::process::ExitCode;

/// Quintet's chores. Each one first sets up what it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build and start the desktop game
    Play(play::Args),
    /// Run every test: rules, desktop, browser and APK
    Test(test::Args),
    /// Check the formatting, lints and types of all Rust and JavaScript
    Lint,
    /// Write the web site to dist/web
    Web(web::Args),
    /// Write the desktop game to an archive in dist
    Bundle,
    /// Write the signed Android app to dist/quintet.apk, and check it
    Apk(apk::Args),
    /// Run the Android app on stand-ins for Android
    Rig(rig::Args),
    /// Measure the game against its budgets
    Bench,
}

impl Chore {
    fn run(self) -> anyhow::Result<()> {
        let project = Project::find()?;
        match self {
            Self::Play(args) => play::run(&project, &args),
            Self::Test(args) => test::run(&project, &args),
            Self::Lint => lint::run(&project),
            Self::Web(args) => web::run(&project, &args),
            Self::Bundle => bundle::run(&project),
            Self::Apk(args) => apk::run(&project, &args),
            Self::Rig(args) => rig::run(&project, &args),
            Self::Bench => bench::run(&project),
        }
    }
}

fn main() -> ExitCode {
    match cuts::act_as_linker().unwrap_or_else(|| Chore::parse().run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Without a backtrace, which would bury the advice that the message gives.
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
