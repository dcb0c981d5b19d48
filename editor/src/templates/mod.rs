//! Starting points for scenes and screens.
//!
//! A template runs only when someone asks for it. What it makes is saved by the editor, and from
//! then on the file is the source.

mod assets;
mod blue;
mod fill_the_gap;
mod fill_the_gap_extras;
mod lights_out;
mod lines_to_fill;
mod meshes;
mod scene;
mod screen;
mod word_search;

use crate::{headless::Job, listing};
use anyhow::{Context, Result, ensure};
use clap::{Subcommand, builder::RangedI64ValueParser, value_parser};
use fyrox::{
    asset::manager::ResourceManager, core::reflect::Reflect, graph::SceneGraph, scene::Scene,
};
use fyroxed_base::message::Message;
use quintet_game::{kit::Start, puzzles::PUZZLES};
use quintet_rules as rules;
use scene::Prefab;
use std::{
    env, fs,
    path::{Component, Path, PathBuf},
};

/// The fewest rows and columns of a Fill the Gap or Word Search board.
pub(crate) const LEAST_SIDE: u8 = 5;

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
        #[arg(long, default_value_t = 10, value_parser = side(LEAST_SIDE, rules::fill_the_gap::MAX_SIDE))]
        rows: u8,
        #[arg(long, default_value_t = 10, value_parser = side(LEAST_SIDE, rules::fill_the_gap::MAX_SIDE))]
        cols: u8,
    },
    /// A Fill the Gap board that has one of the extra rules
    FillTheGapWith {
        extra: fill_the_gap_extras::Extra,
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
    },
    /// One Lines to Fill level, painted on its tiles
    LinesLevel {
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
    },
    /// A Lines to Fill board that plays the level pack
    LinesToFill {
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
    },
    /// A Word Search grid
    WordSearch {
        /// The .rgs file to write, inside the data folder
        path: PathBuf,
        #[arg(long, default_value_t = 10, value_parser = side(LEAST_SIDE, rules::word_search::MAX_SIDE))]
        side: u8,
    },
    /// A blank screen: a puzzle's card, hud, menu or result by that name, or else a dialog
    Screen {
        /// The .ui file to write, inside the data folder. One that exists is never overwritten
        path: PathBuf,
    },
}

fn side(least: u8, most: u8) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(i64::from(least)..=most.into())
}

/// Makes a file from `template`, and any prefab, mesh or material that it needs and is missing.
/// A relative path starts from `here`; the working folder is the project's.
pub fn create(template: Template, here: &Path, force: bool) -> Result<()> {
    let (job, path) = plan(template, here, force)?;
    job.run()?;
    println!("Wrote {}", path.display());
    Ok(())
}

/// The job that does what [`create`] does, and the file that it writes.
pub(crate) fn plan(template: Template, here: &Path, force: bool) -> Result<(Job, PathBuf)> {
    type Build = Box<dyn FnOnce(&ResourceManager) -> Result<Scene>>;
    let (path, prefabs, build): (_, &[Prefab], Build) = match template {
        Template::LightsOut { path, rows, cols } => (
            path,
            &[lights_out::BUTTON, lights_out::TOY, lights_out::WIRING],
            Box::new(move |files| lights_out::board(files, rows, cols)),
        ),
        Template::Blue { path, mechanic } => (
            path,
            &[blue::SHAPE, blue::LEVEL],
            Box::new(move |files| blue::board(files, &mechanic)),
        ),
        Template::FillTheGap { path, rows, cols } => (
            path,
            &[
                fill_the_gap::SLOT,
                fill_the_gap::PLACE,
                fill_the_gap_extras::POINTS,
            ],
            Box::new(move |files| fill_the_gap::board(files, rows, cols)),
        ),
        Template::FillTheGapWith { extra, path } => (
            path,
            fill_the_gap_extras::PREFABS,
            Box::new(move |files| fill_the_gap_extras::board(files, extra)),
        ),
        Template::LinesToFill { path } => (
            path,
            &[lines_to_fill::FLOOR_TILE],
            Box::new(|files| lines_to_fill::board(files, Start::Levels)),
        ),
        Template::LinesLevel { path } => (
            path,
            &[lines_to_fill::FLOOR_TILE],
            Box::new(|files| lines_to_fill::board(files, Start::Painted)),
        ),
        Template::WordSearch { path, side } => (
            path,
            &[word_search::LETTER_TILE],
            Box::new(move |files| word_search::board(files, side)),
        ),
        Template::Screen { path } => {
            let path = data_path(&here.join(path), "ui")?;
            return Ok((register(screen::plan(&path)?), path));
        }
    };
    let path = data_path(&here.join(path), "rgs")?;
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
    let name = listing::name_of(&path).to_owned();
    let build = move |files: &ResourceManager| Ok(with_own_variant(build(files)?, &name));
    Ok((register(add_scene(job, path.clone(), build)), path))
}

/// The web and Android know only the files in the registry.
fn register(job: Job) -> Job {
    job.send(|editor| {
        editor.engine.resource_manager.update_or_load_registry();
        Ok(Message::ForceSync)
    })
}

/// Names the board's variant after its file, so that it keeps its own progress.
fn with_own_variant(mut scene: Scene, name: &str) -> Scene {
    if PUZZLES.iter().all(|puzzle| !puzzle.opens_unlisted(name)) {
        for script in scene
            .graph
            .linear_iter_mut()
            .flat_map(|node| node.scripts_mut())
        {
            script.set_field("variant", Box::new(name.to_owned()), &mut |_| {});
        }
    }
    scene
}

fn add_scene(
    job: Job,
    path: PathBuf,
    build: impl FnOnce(&ResourceManager) -> Result<Scene> + 'static,
) -> Job {
    let file = path.clone();
    let made = job.open_with(path.clone(), |editor| {
        let resources = &editor.engine.resource_manager;
        resources.update_or_load_registry();
        Ok(Message::AddScene {
            scene: build(resources)?,
            path,
        })
    });
    // The engine writes a scene that it has loaded a little differently from a new one.
    made.save().close().open(file).save()
}

/// `path` as the engine wants it: relative to the project.
fn data_path(path: &Path, ending: &str) -> Result<PathBuf> {
    let relative = (path.strip_prefix(env::current_dir()?).ok())
        .filter(|path| path.starts_with("data"))
        .filter(|path| !path.components().any(|part| part == Component::ParentDir))
        .with_context(|| format!("{} is not inside the data folder", path.display()))?;
    ensure!(
        relative
            .extension()
            .is_some_and(|extension| extension == ending),
        "its name must end in .{ending}"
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
