//! The Fyrox editor with Quintet's scripts, nodes, widgets and templates.

pub mod headless;
mod preview;
pub mod templates;

use anyhow::{Result, ensure};
use fyrox::{
    core::{algebra::Vector3, make_relative_path},
    event_loop::EventLoop,
};
use fyroxed_base::{
    Editor, StartupData,
    settings::scene::{SceneCameraSettings, SceneSettings},
};
use quintet_game::{Game, puzzles::PUZZLES};
use std::{f32::consts::PI, path::PathBuf};

/// Opens the editor's window on `files`, or on the first puzzle's scene.
pub fn open(mut files: Vec<PathBuf>) -> Result<()> {
    if files.is_empty() {
        files.push(PUZZLES[0].scene_path().into());
    }
    let event_loop = EventLoop::new()?;
    let mut editor = with_game(files.clone());
    for file in files {
        ensure!(file.is_file(), "there is no file at {}", file.display());
        let views = &mut editor.settings.scene_settings;
        views
            .entry(make_relative_path(file)?)
            .or_insert_with(players_view);
    }
    editor.add_editor_plugin(preview::PaintedLights);
    editor.run(event_loop);
    Ok(())
}

fn with_game(scenes: Vec<PathBuf>) -> Editor {
    let mut editor = Editor::new(Some(StartupData {
        working_directory: PathBuf::new(),
        scenes,
        named_objects: false,
    }));
    editor.add_game_plugin(Game::default());
    editor
}

/// The editor's own first view is level with the board, from inside it.
fn players_view() -> SceneSettings {
    SceneSettings {
        camera_settings: SceneCameraSettings {
            position: Vector3::new(0.0, 3.0, 1.9),
            yaw: PI,
            pitch: PI / 3.0,
            ..Default::default()
        },
        ..Default::default()
    }
}
