//! The Fyrox editor with Quintet's scripts, and its templates and checks on the command line.

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use editor::{
    screen::{self, Edit},
    templates::{self, Template},
};
use std::{env, path::PathBuf, process::ExitCode};

#[derive(Parser)]
#[command(about, version, args_conflicts_with_subcommands = true)]
struct Args {
    /// Scenes and .ui files to open [default: the first puzzle's scene]
    files: Vec<PathBuf>,
    /// Play this scene, as the Play button does
    #[arg(long, value_name = "FILE", conflicts_with = "files")]
    override_scene: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a scene or a screen from a template, with no window
    New {
        #[command(subcommand)]
        template: Template,
        /// Overwrite the scene if it exists
        #[arg(long, global = true)]
        force: bool,
    },
    /// Read or change a screen, with no window
    Screen {
        /// The .ui file
        file: PathBuf,
        #[command(subcommand)]
        edit: Edit,
    },
    /// Check scenes, screens, level packs and word lists, with no window
    Check {
        /// Files or folders [default: all of data]
        paths: Vec<PathBuf>,
    },
}

fn main() -> Result<ExitCode> {
    let args = Args::parse();
    let here = env::current_dir()?;
    // The engine reads `data` from the working folder.
    let project = (here
        .ancestors()
        .find(|folder| folder.join("data/shell").is_dir()))
    .context("run the editor from the project's folder")?;
    env::set_current_dir(project)?;
    match args.command {
        Some(Command::New { template, force }) => templates::create(template, &here, force)?,
        Some(Command::Screen { file, edit }) => screen::run(&file, edit, &here)?,
        Some(Command::Check { mut paths }) => {
            for path in &mut paths {
                let full = here.join(&path);
                *path = full.strip_prefix(project).unwrap_or(&full).to_owned();
            }
            if paths.iter().all(|path| path.as_os_str().is_empty()) {
                paths = vec!["data".into()];
            }
            if !editor::check::run(paths)? {
                return Ok(ExitCode::FAILURE);
            }
        }
        None if args.override_scene.is_some() => editor::play::run()?,
        None => editor::open(args.files.iter().map(|file| here.join(file)).collect())?,
    }
    Ok(ExitCode::SUCCESS)
}
