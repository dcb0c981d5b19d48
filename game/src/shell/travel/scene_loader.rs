//! Reads the scene that a route wants, and makes it ready to play.

use super::board_list::BoardList;
use crate::{
    draw,
    kit::{Choice, MAIN_VARIANT, Puzzle, Refusal, first_broken, levels, read_file, shaders_of},
    platform::Task,
    shell::{
        slim,
        wardrobe::{self, Outfit},
    },
};
use fyrox::{
    asset::io::ResourceIo,
    core::futures::future::join,
    plugin::PluginContext,
    scene::{Scene, SceneLoader},
};
use quintet_rules::{looks::Looks, order::Order, save::Saves};
use std::sync::Arc;

pub enum Wanted {
    File(String),
    /// The scene of a puzzle's mode, of one of the boards that it lists, or for a link's board.
    Board(&'static Puzzle, Choice),
    /// A level of a puzzle that has a scene for each.
    Level {
        puzzle: &'static Puzzle,
        level: u32,
        /// Whether the player named it, so that no other will do.
        exact: bool,
    },
}

/// Which file a scene is in, and what is to be played on it.
#[derive(Default)]
pub struct Booking {
    pub path: String,
    pub choice: Choice,
    /// Where each level is a scene.
    pub last_level: Option<u32>,
    pub list: BoardList,
}

pub struct Loaded {
    pub scene: Scene,
    pub booking: Booking,
    pub outfit: Outfit,
}

impl Wanted {
    pub fn of(puzzle: &'static Puzzle, choice: Choice, saves: &mut Saves) -> Self {
        if !(puzzle.scene_per_level && choice.occasion.is_usual()) {
            return Self::Board(puzzle, choice);
        }
        let resumed = || levels::to_resume(saves, puzzle.name, MAIN_VARIANT);
        Self::Level {
            puzzle,
            level: choice.level.unwrap_or_else(resumed),
            exact: choice.level.is_some(),
        }
    }

    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        match self {
            Self::File(_) => None,
            Self::Board(puzzle, _) | Self::Level { puzzle, .. } => Some(puzzle),
        }
    }

    /// Uses the loader itself, because `ctx.load_scene` panics on a path outside the project.
    pub fn load(self, saves: &mut Saves, ctx: &PluginContext) -> Task<Result<Loaded, Refusal>> {
        let resources = ctx.resource_manager.clone();
        let nodes = ctx.serialization_context.clone();
        let types = ctx.dyn_type_constructors.clone();
        let looks = self.puzzle().map(Puzzle::looks_path);
        let chosen = self
            .puzzle()
            .and_then(|puzzle| wardrobe::chosen(puzzle, saves));
        let read = async move {
            let io = resources.resource_io();
            // A puzzle plays without its looks. `editor check` says what is wrong with them.
            let looks = async { read_file(io.clone(), looks?, Looks::parse).await.ok() };
            let (booking, looks) = join(self.book(io.clone()), looks).await;
            let (booking, outfit) = (booking?, Outfit::new(looks.unwrap_or_default(), chosen));
            let path = &booking.path;
            let (loader, _) = SceneLoader::from_file(path, &*io, nodes, types, resources)
                .await
                .map_err(|error| Refusal::unreadable(path, error))?;
            let scene = loader.finish().await;
            shaders_of(&scene.graph).await;
            Ok(Loaded {
                scene,
                booking,
                outfit,
            })
        };
        Task::spawn(read, ctx)
    }

    async fn book(self, io: Arc<dyn ResourceIo>) -> Result<Booking, Refusal> {
        let mut booking = Booking::default();
        match self {
            Self::File(path) => booking.path = path,
            // Any level will do as a stage for the board of a link.
            Self::Board(puzzle, choice) if puzzle.scene_per_level => {
                let order = read_file(io, puzzle.list_path(), Order::parse).await?;
                booking.path = puzzle.listed_path(order.scene(1).unwrap_or_default());
                booking.choice = choice;
            }
            Self::Board(puzzle, choice) => {
                let mut mode = choice.mode;
                booking.list = match choice.occasion.link().map(|link| link.scene()) {
                    // The usual scene stands in for one that a link names and this game lacks.
                    Some(scene) => {
                        mode = scene.and_then(|scene| puzzle.mode_named(scene));
                        (BoardList::read(io, puzzle, scene).await).unwrap_or_default()
                    }
                    None => BoardList::read(io, puzzle, choice.board.as_deref()).await?,
                };
                booking.path =
                    (booking.list.scene(puzzle)).unwrap_or_else(|| puzzle.scene_for(mode));
                booking.choice = choice;
            }
            Self::Level {
                puzzle,
                level,
                exact,
            } => {
                let order = read_file(io, puzzle.list_path(), Order::parse).await?;
                let last = order.last();
                // Whoever has solved them all starts over.
                let level = if exact || level <= last { level } else { 1 };
                let name =
                    (order.scene(level)).ok_or_else(|| Refusal::missing("missing-level", last))?;
                booking.path = puzzle.listed_path(name);
                (booking.choice, booking.last_level) = (Choice::level(Some(level)), Some(last));
            }
        }
        Ok(booking)
    }
}

impl Loaded {
    /// Finds whose scene it is and fits it to a link's or a day's board, or says why it cannot be played.
    pub fn prepare(&mut self, puzzles: &'static [Puzzle]) -> Result<&'static Puzzle, Refusal> {
        let (graph, path) = (&mut self.scene.graph, &self.booking.path);
        graph.update_hierarchical_data();
        if let Some(broken) = first_broken(graph) {
            return Err(Refusal::file(path, broken));
        }
        let puzzle = (graph.linear_iter())
            .filter(|node| node.is_globally_enabled())
            .find_map(|node| puzzles.iter().find(|puzzle| (puzzle.is_board)(node)))
            .ok_or_else(|| Refusal::file(path, "no node has a board script"))?;
        draw::lens::camera(graph).ok_or_else(|| Refusal::file(path, "it has no camera"))?;
        let occasion = &self.booking.choice.occasion;
        if !occasion.is_usual() {
            (puzzle.restage)(graph, occasion).map_err(|fault| Refusal::of(fault, path))?;
        }
        if draw::stage::has_engine_nodes(graph) {
            slim::read_postponed();
        }
        draw::dye::scene(&mut self.scene, &self.outfit.own());
        // An empty world still takes time to step, and the published game has no solver.
        let graph = &mut self.scene.graph;
        let has_bodies =
            (graph.linear_iter()).any(|node| node.is_rigid_body() || node.is_rigid_body2d());
        *graph.physics.enabled &= has_bodies;
        *graph.physics2d.enabled &= has_bodies;
        Ok(puzzle)
    }
}
