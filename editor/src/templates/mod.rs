//! Starting points for scenes and screens.
//!
//! A template runs only when someone asks for it. What it makes is saved by the editor, and from
//! then on the file is the source.

mod assets;
mod lights_out;
mod meshes;
mod screens;

use crate::headless::Job;
use anyhow::{Context, Result, ensure};
use clap::{Subcommand, value_parser};
use fyrox::{asset::manager::ResourceManager, scene::Scene};
use fyroxed_base::message::Message;
use quintet_rules::lights_out::MAX_SIDE;
use screens::Screen;
use std::{
    env, fs,
    path::{Component, Path, PathBuf},
};

/// What to make.
#[derive(Subcommand)]
pub enum Template {
    /// A Lights Out board
    LightsOut {
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
        #[arg(long, default_value_t = 5, value_parser = value_parser!(u8).range(1..=MAX_SIDE.into()))]
        rows: u8,
        #[arg(long, default_value_t = 5, value_parser = value_parser!(u8).range(1..=MAX_SIDE.into()))]
        cols: u8,
    },
    /// One of the game's screens, at the path where the game looks for it
    Screen { screen: Screen },
}

/// Makes a file from `template`, and any prefab, mesh or material that it needs and is missing.
/// A relative path starts from `here`; the working folder is the project's.
pub fn create(template: Template, here: &Path, force: bool) -> Result<()> {
    let mut job = Job::default();
    let path = match template {
        Template::LightsOut { path, rows, cols } => {
            let path = scene_path(&here.join(path))?;
            claim(&path, force)?;
            if !Path::new(lights_out::BUTTON).exists() {
                job = add_scene(job, lights_out::BUTTON.into(), lights_out::button);
            }
            job = add_scene(job, path.clone(), move |resources| {
                lights_out::board(resources, rows, cols)
            });
            path
        }
        Template::Screen { screen } => {
            let path = PathBuf::from(screen.path());
            claim(&path, force)?;
            let to = path.clone();
            job = job.open_with(path.clone(), move |editor| {
                let ui = screen.build(&editor.engine.resource_manager)?;
                Ok(Message::AddUiScene { ui, path: to })
            });
            job = job.save();
            path
        }
    };
    job.send(|editor| {
        // The web and Android know only the files in the registry.
        editor.engine.resource_manager.update_or_load_registry();
        Ok(Message::ForceSync)
    })
    .run()?;
    println!("Wrote {}", path.display());
    Ok(())
}

fn add_scene(
    job: Job,
    path: PathBuf,
    build: impl FnOnce(&ResourceManager) -> Result<Scene> + 'static,
) -> Job {
    job.open_with(path.clone(), |editor| {
        let resources = &editor.engine.resource_manager;
        resources.update_or_load_registry();
        Ok(Message::AddScene {
            scene: build(resources)?,
            path,
        })
    })
    .save()
}

/// `path` as the engine wants it: relative to the project.
fn scene_path(path: &Path) -> Result<PathBuf> {
    let relative = (path.strip_prefix(env::current_dir()?).ok())
        .filter(|path| path.starts_with("data"))
        .filter(|path| !path.components().any(|part| part == Component::ParentDir))
        .with_context(|| format!("{} is not inside the data folder", path.display()))?;
    ensure!(
        relative
            .extension()
            .is_some_and(|extension| extension == "rgs"),
        "a scene's name must end in .rgs"
    );
    Ok(relative.components().collect())
}

fn claim(path: &Path, force: bool) -> Result<()> {
    ensure!(
        force || !path.exists(),
        "{} exists. Pass --force to overwrite it",
        path.display()
    );
    Ok(path.parent().map_or(Ok(()), fs::create_dir_all)?)
}
