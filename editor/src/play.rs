//! The Play button. The editor's program holds the whole game, so a designer waits for no build.

use anyhow::Result;
use fyrox::{core::log::Log, dpi::LogicalSize, event_loop::EventLoop, window::WindowAttributes};
use fyroxed_base::{
    Editor, message::Message, plugin::EditorPlugin, settings::build::BuildSettings,
};
use quintet_game::{
    Platform,
    platform::{MemoryStorage, Speakers, Storage},
};
use std::env;

/// The name of the build profile. The engine's own profiles build and run the desktop game.
const PROFILE: &str = "Quintet";

/// A device with no saves but those in its memory.
struct Trial;

impl Platform for Trial {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(MemoryStorage::default())
    }

    fn speakers(&self) -> Option<Speakers> {
        Some(Speakers::NATIVE)
    }
}

/// Plays the scene of `--override-scene`, which the engine reads from the command line itself.
pub fn run() -> Result<()> {
    let window = WindowAttributes::default().with_inner_size(LogicalSize::new(390, 844));
    quintet_game::executor(Some(EventLoop::new()?), window, Trial).run();
    Ok(())
}

/// Puts our profile first, which selects it.
pub(crate) fn add_profile(settings: &mut BuildSettings) {
    let mut profile = settings.profiles[0].clone();
    profile.name = PROFILE.into();
    // The editor refuses to play without a build step.
    profile.build_commands[0].args = vec!["--version".into()];
    profile.run_command.args.clear();
    profile.run_command.skip_passthrough_marker = true;
    settings.profiles.insert(0, profile);
}

/// Points the profile at this program as Play is pressed, since the settings outlive a build folder.
pub(crate) struct PlayButton;

impl EditorPlugin for PlayButton {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if !matches!(
            message,
            Message::SwitchToBuildMode { .. } | Message::SwitchMode
        ) {
            return;
        }
        let program = match env::current_exe() {
            Ok(program) => program.to_string_lossy().into_owned(),
            Err(error) => return Log::err(format!("The editor cannot find itself: {error}")),
        };
        for profile in editor
            .settings
            .build
            .profiles
            .iter_mut()
            .filter(|profile| profile.name == PROFILE)
        {
            for step in profile
                .build_commands
                .iter_mut()
                .chain([&mut profile.run_command])
            {
                step.command.clone_from(&program);
            }
        }
    }
}
