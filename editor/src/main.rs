//! The Fyrox editor with Quintet's scripts, and its templates on the command line.

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use editor::templates::{self, Template};
use std::{env, path::PathBuf};

#[derive(Parser)]
#[command(about, args_conflicts_with_subcommands = true)]
struct Args {
    /// Scenes and .ui files to open [default: the first puzzle's scene]
    files: Vec<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a scene or a screen from a template, with no window
    New {
        #[command(subcommand)]
        template: Template,
        /// Overwrite the file if it exists
        #[arg(long, global = true)]
        force: bool,
    },
}

fn main() -> Result<()> {
    let args = Args::parse();
    let here = env::current_dir()?;
    // The engine reads `data` from the working folder.
    let project = (here
        .ancestors()
        .find(|folder| folder.join("data/shell").is_dir()))
    .context("run the editor from the project's folder")?;
    env::set_current_dir(project)?;
    match args.command {
        Some(Command::New { template, force }) => templates::create(template, &here, force),
        None => editor::open(args.files.iter().map(|file| here.join(file)).collect()),
    }
}
