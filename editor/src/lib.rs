//! The Fyrox editor with Quintet's scripts, nodes, widgets and templates.

pub mod headless;
mod preview;
pub mod templates;

use anyhow::{Result, ensure};
use fyrox::{core::log::Log, event_loop::EventLoop};
use fyroxed_base::{Editor, StartupData, settings::Settings};
use quintet_game::{Game, puzzles::PUZZLES};
use std::path::PathBuf;

/// Opens the editor's window on `files`, or on the first puzzle's scene.
pub fn open(mut files: Vec<PathBuf>) -> Result<()> {
    if files.is_empty() {
        files.push(PUZZLES[0].scene_path().into());
    }
    for file in &files {
        ensure!(file.is_file(), "there is no file at {}", file.display());
    }
    let event_loop = EventLoop::new()?;
    let mut editor = with_game(files);
    editor.add_editor_plugin(preview::Preview);
    editor.run(event_loop);
    Ok(())
}

fn with_game(scenes: Vec<PathBuf>) -> Editor {
    // These are only the first settings: a designer's own, in `settings.ron`, replace them.
    let mut settings = Settings::default();
    settings.debugging.show_bounds = false;
    settings.debugging.show_camera_bounds = false;
    settings.graphics.draw_grid = false;
    // The graphics driver's remarks would fill the log on every frame.
    Log::set_log_warning(false);
    let start = StartupData {
        working_directory: PathBuf::new(),
        scenes,
        named_objects: false,
    };
    let mut editor = Editor::new_with_settings(Some(start), settings);
    editor.add_game_plugin(Game::default());
    editor
}
