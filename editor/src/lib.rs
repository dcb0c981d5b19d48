//! The Fyrox editor with Quintet's scripts, nodes, widgets and templates, and a bench that knows
//! the rules.

mod bench;
pub mod check;
pub mod headless;
mod listing;
pub mod play;
mod rooms;
pub mod screen;
mod steady_saves;
pub mod templates;
mod viewport;

use anyhow::{Result, ensure};
use fyrox::{core::log::Log, event_loop::EventLoop, renderer::QualitySettings};
use fyroxed_base::{Editor, StartupData, settings::Settings};
use quintet_game::{
    platform::Nowhere,
    puzzles::{PUZZLES, SUBJECTS},
    study,
};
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
    with_bench(files).run(event_loop);
    Ok(())
}

fn with_bench(scenes: Vec<PathBuf>) -> Editor {
    let mut editor = with_game(scenes);
    editor.add_editor_plugin(bench::Bench::default());
    editor.add_editor_plugin(bench::Templates::default());
    editor.add_editor_plugin(play::PlayButton);
    editor
}

fn with_game(scenes: Vec<PathBuf>) -> Editor {
    // These are only the first settings: a designer's own, in `settings.ron`, replace them.
    let mut settings = Settings::default();
    settings.debugging.show_bounds = false;
    settings.debugging.show_camera_bounds = false;
    settings.graphics.draw_grid = false;
    // The viewport is drawn again as the game draws it, so the engine's effects would be wasted.
    settings.graphics.quality = QualitySettings::low();
    // Half a cell, since the tiles of a board with an even side stand on the halves.
    let snap = &mut settings.move_mode_settings;
    (
        snap.grid_snapping,
        snap.x_snap_step,
        snap.y_snap_step,
        snap.z_snap_step,
    ) = (true, 0.5, 0.01, 0.5);
    play::add_profile(&mut settings.build);
    // The graphics driver's remarks would fill the log on every frame.
    Log::set_log_warning(false);
    (settings.log.log_info, settings.log.log_warning) = (false, false);
    let start = StartupData {
        working_directory: PathBuf::new(),
        scenes,
        named_objects: false,
    };
    let mut editor = Editor::new_with_settings(Some(start), settings);
    editor.add_game_plugin(quintet_game::plugin(Nowhere));
    study::register_editors(SUBJECTS, &editor.property_editors);
    editor.add_editor_plugin(steady_saves::SteadySaves);
    editor
}
