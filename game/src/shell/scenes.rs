//! Reads the scene that a route wants.

use super::{
    board::read_file,
    boards::Boards,
    draw, levels,
    puzzle::Puzzle,
    stage::{Choice, MAIN_VARIANT},
};
use fyrox::{
    core::task::AsyncTask,
    plugin::PluginContext,
    scene::{Scene, SceneLoader},
};
use quintet_rules::{order::Order, save::Saves};

pub enum Wanted {
    File(String),
    /// The scene of a puzzle's mode, or of one of the boards that it lists.
    Board(&'static Puzzle, Choice),
    /// A stage for the board of a link: the scene that it names, or any if there is none such.
    Shared(&'static Puzzle, Option<String>),
    /// A level of a puzzle that has a scene for each.
    Level {
        puzzle: &'static Puzzle,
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
    pub boards: Boards,
}

impl Wanted {
    /// `level`, or the one where play stopped.
    pub fn level(puzzle: &'static Puzzle, level: Option<u32>, saves: &mut Saves) -> Self {
        Self::Level {
            puzzle,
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
        let mut boards = Boards::default();
        let (path, level) = match wanted {
            Wanted::File(path) => (path, None),
            Wanted::Shared(puzzle, _) if puzzle.scene_per_level => {
                let order = read_file(io.clone(), puzzle.list_path(), Order::parse).await?;
                (puzzle.listed_path(order.scene(1).unwrap_or_default()), None)
            }
            Wanted::Shared(puzzle, scene) => {
                let scene = scene.as_deref();
                boards = (Boards::read(io.clone(), puzzle, scene).await).unwrap_or_default();
                let mode = scene.and_then(|scene| puzzle.mode_named(scene));
                (
                    boards
                        .scene(puzzle)
                        .unwrap_or_else(|| puzzle.scene_for(mode)),
                    None,
                )
            }
            Wanted::Board(puzzle, choice) => {
                boards = Boards::read(io.clone(), puzzle, choice.board.as_deref()).await?;
                (
                    boards
                        .scene(puzzle)
                        .unwrap_or_else(|| puzzle.scene_for(choice.mode)),
                    None,
                )
            }
            Wanted::Level {
                puzzle,
                level,
                exact,
            } => {
                let list = puzzle.list_path();
                let order = read_file(io.clone(), list, Order::parse).await?;
                let last = order.last();
                // Whoever has solved them all starts over.
                let level = if exact || level <= last { level } else { 1 };
                let name =
                    (order.scene(level)).ok_or_else(|| format!("its last level is {last}"))?;
                (puzzle.listed_path(name), Some((level, last)))
            }
        };
        let (loader, _) = SceneLoader::from_file(&path, &*io, nodes, types, resources)
            .await
            .map_err(|error| format!("{path}: it could not be read ({error})"))?;
        let scene = loader.finish().await;
        draw::shaders_of(&scene.graph).await;
        Ok(Loaded {
            scene,
            path,
            level,
            boards,
        })
    }
}
