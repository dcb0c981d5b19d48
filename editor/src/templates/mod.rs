//! Starting points for scenes and screens.
//!
//! A template runs only when someone asks for it. What it makes is saved by the editor, and from
//! then on the file is the source.

mod assets;
mod blue;
mod fill_the_gap;
mod lights_out;
mod lines_to_fill;
mod meshes;
mod scene;
mod screens;
mod word_search;

use crate::headless::Job;
use anyhow::{Context, Result, ensure};
use clap::{Subcommand, builder::RangedI64ValueParser, value_parser};
use fyrox::{asset::manager::ResourceManager, scene::Scene};
use fyroxed_base::message::Message;
use quintet_rules as rules;
use scene::Prefab;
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
        #[arg(long, default_value_t = 5, value_parser = side(1, rules::lights_out::MAX_SIDE))]
        rows: u8,
        #[arg(long, default_value_t = 5, value_parser = side(1, rules::lights_out::MAX_SIDE))]
        cols: u8,
    },
    /// A Blue level
    Blue {
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
        /// The level's rule
        #[arg(long, value_parser = rules::blue::mechanics::NAMES.to_vec())]
        mechanic: String,
    },
    /// A Fill the Gap board with its dock
    FillTheGap {
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
        #[arg(long, default_value_t = 10, value_parser = side(5, rules::fill_the_gap::MAX_SIDE))]
        rows: u8,
        #[arg(long, default_value_t = 10, value_parser = side(5, rules::fill_the_gap::MAX_SIDE))]
        cols: u8,
    },
    /// A Lines to Fill board
    LinesToFill {
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
    },
    /// A Word Search grid
    WordSearch {
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
        #[arg(long, default_value_t = 10, value_parser = side(5, rules::word_search::MAX_SIDE))]
        side: u8,
    },
    /// One of the game's screens
    Screen {
        /// The path where the game looks for it
        #[arg(value_parser = screens::TEMPLATES.map(|(path, _)| path))]
        path: String,
    },
}

fn side(least: u8, most: u8) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(least)..=most.into())
}

/// Makes a file from `template`, and any prefab, mesh or material that it needs and is missing.
/// A relative path starts from `here`; the working folder is the project's.
pub fn create(template: Template, here: &Path, force: bool) -> Result<()> {
    type Build = Box<dyn FnOnce(&ResourceManager) -> Result<Scene>>;
    let (path, prefabs, build): (_, &[Prefab], Build) = match template {
        Template::LightsOut { path, rows, cols } => (
            path,
            &[lights_out::BUTTON],
            Box::new(move |files| lights_out::board(files, rows, cols)),
        ),
        Template::Blue { path, mechanic } => (
            path,
            &[blue::SHAPE, blue::LEVEL],
            Box::new(move |files| blue::board(files, &mechanic)),
        ),
        Template::FillTheGap { path, rows, cols } => (
            path,
            &[fill_the_gap::SLOT, fill_the_gap::PLACE],
            Box::new(move |files| fill_the_gap::board(files, rows, cols)),
        ),
        Template::LinesToFill { path } => (
            path,
            &[lines_to_fill::FLOOR_TILE],
            Box::new(lines_to_fill::board),
        ),
        Template::WordSearch { path, side } => (
            path,
            &[word_search::LETTER_TILE],
            Box::new(move |files| word_search::board(files, side)),
        ),
        Template::Screen { path } => return create_screen(path, force),
    };
    let path = scene_path(&here.join(path))?;
    claim(&path, force)?;
    let mut job = Job::default();
    for &(prefab, build) in prefabs
        .iter()
        .filter(|(prefab, _)| !Path::new(prefab).exists())
    {
        // The engine asks for this file, and a browser logs an error if it is missing.
        fs::write(
            format!("{prefab}.options"),
            "(material_search_options: RecursiveUp)\n",
        )?;
        job = add_scene(job, prefab.into(), build);
    }
    finish(add_scene(job, path.clone(), build), &path)
}

fn create_screen(name: String, force: bool) -> Result<()> {
    let path = PathBuf::from(&name);
    claim(&path, force)?;
    let job = Job::default().open_with(path.clone(), move |editor| {
        let ui = screens::build(&name, &editor.engine.resource_manager)?;
        Ok(Message::AddUiScene {
            ui,
            path: name.into(),
        })
    });
    finish(job.save(), &path)
}

fn finish(job: Job, path: &Path) -> Result<()> {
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
