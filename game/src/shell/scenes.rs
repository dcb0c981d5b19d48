//! Reads the scene that a route wants.

use super::{board::read_file, levels, puzzle::Puzzle, stage::MAIN_VARIANT};
use fyrox::{
    core::task::AsyncTask,
    plugin::PluginContext,
    scene::{Scene, SceneLoader},
};
use quintet_rules::{order::Order, save::Saves};

pub enum Wanted {
    File(String),
    /// A level of a puzzle that has a scene for each.
    Level {
        puzzle: &'static str,
        level: u32,
        /// Whether the player named it, so that no other will do.
        exact: bool,
    },
}

pub struct Loaded {
    pub scene: Scene,
    pub path: String,
    /// Its level and the last one, if it came from a list.
    pub level: Option<(u32, u32)>,
}

impl Wanted {
    /// `level`, or the one where play stopped.
    pub fn level(puzzle: &Puzzle, level: Option<u32>, saves: &mut Saves) -> Self {
        Self::Level {
            puzzle: puzzle.name,
            level: level.unwrap_or_else(|| levels::to_resume(saves, puzzle.name, MAIN_VARIANT)),
            exact: level.is_some(),
        }
    }
}

/// Uses the loader itself, because `ctx.load_scene` panics on a path outside the project.
pub fn read(wanted: Wanted, ctx: &PluginContext) -> impl AsyncTask<Result<Loaded, String>> + use<> {
    let resources = ctx.resource_manager.clone();
    let nodes = ctx.serialization_context.clone();
    let types = ctx.dyn_type_constructors.clone();
    async move {
        let io = resources.resource_io();
        let (path, level) = match wanted {
            Wanted::File(path) => (path, None),
            Wanted::Level {
                puzzle,
                level,
                exact,
            } => {
                let list = format!("data/{puzzle}/levels.txt");
                let order = read_file(io.clone(), list, Order::parse).await?;
                let last = order.last();
                // Whoever has solved them all starts over.
                let level = if exact || level <= last { level } else { 1 };
                let name =
                    (order.scene(level)).ok_or_else(|| format!("its last level is {last}"))?;
                (
                    format!("data/{puzzle}/levels/{name}.rgs"),
                    Some((level, last)),
                )
            }
        };
        let (loader, _) = SceneLoader::from_file(&path, &*io, nodes, types, resources)
            .await
            .map_err(|error| format!("{path}: it could not be read ({error})"))?;
        let scene = loader.finish().await;
        Ok(Loaded { scene, path, level })
    }
}
