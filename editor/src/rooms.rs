//! How much of a phone's screen each puzzle's HUD leaves to its board.

use fyrox::{
    asset::io::FsResourceIo,
    core::{futures::executor::block_on, math::Rect, visitor::error::VisitError},
    engine::Engine,
    gui::UserInterface,
};
use quintet_game::{kit::Puzzle, puzzles::PUZZLES, study::board_area};
use std::path::Path;

pub struct Rooms(Vec<(&'static Puzzle, Option<Rect<f32>>)>);

pub fn load_screen(path: &Path, engine: &Engine) -> Result<UserInterface, VisitError> {
    let (widgets, types) = (
        engine.widget_constructors.clone(),
        engine.dyn_type_constructors.clone(),
    );
    let loading = UserInterface::load_from_file_ex(
        path,
        widgets,
        types,
        engine.resource_manager.clone(),
        &FsResourceIo,
    );
    Ok(block_on(loading)?.0)
}

impl Rooms {
    pub fn measure(engine: &Engine) -> Self {
        let room = |puzzle: &Puzzle| {
            board_area(load_screen(format!("data/{}/hud.ui", puzzle.name).as_ref(), engine).ok()?)
        };
        Self(
            PUZZLES
                .iter()
                .map(|puzzle| (puzzle, room(puzzle)))
                .collect(),
        )
    }

    pub fn of(&self, puzzle: &Puzzle) -> Option<Rect<f32>> {
        self.0.iter().find(|(found, _)| *found == puzzle)?.1
    }
}
