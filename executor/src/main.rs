//! Quintet for the desktop.

use directories::ProjectDirs;
use fyrox::{core::log::Log, dpi::LogicalSize, event_loop::EventLoop, window::WindowAttributes};
use quintet_game::{
    Platform,
    shell::{
        folder::FolderStorage,
        mirror::Mirror,
        platform::{Speakers, Storage},
    },
};
use std::{
    env,
    error::Error,
    fs,
    path::PathBuf,
    process::{self, ExitCode},
};

struct Desktop {
    saves: PathBuf,
    /// Where to write a description of the screen, for scripts and tests.
    mirror_file: Option<PathBuf>,
}

impl Platform for Desktop {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(FolderStorage(self.saves.clone()))
    }

    fn speakers(&self) -> Option<Speakers> {
        Some(Speakers::NATIVE)
    }

    fn show_mirror(&mut self, mirror: &Mirror) {
        if let (Some(path), Ok(json)) = (&self.mirror_file, serde_json::to_string(mirror)) {
            Log::verify(fs::write(path, json));
        }
    }

    fn give_up(&self, reason: &str) {
        eprintln!("Quintet cannot start: {reason}");
        process::exit(1);
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Quintet cannot start: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let here = env::current_dir()?;
    // Options are variables, because the engine ignores `--override-scene` beside any other flag.
    let option = |name| {
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(|path| here.join(path))
    };
    let desktop = Desktop {
        saves: option("QUINTET_HOME")
            .or_else(|| Some(ProjectDirs::from("", "", "quintet")?.data_dir().to_owned()))
            .ok_or("there is no home folder for saves. Set QUINTET_HOME to a folder")?,
        mirror_file: option("QUINTET_MIRROR"),
    };

    // The engine reads `data` from the working folder.
    let project = (here.ancestors())
        .find(|folder| folder.join("data/resources.registry").is_file())
        .ok_or("its data folder is not here. Run it from the project's folder")?;
    env::set_current_dir(project)?;

    let window = WindowAttributes::default()
        .with_inner_size(LogicalSize::new(430, 800))
        .with_min_inner_size(LogicalSize::new(320, 320));
    let event_loop =
        EventLoop::new().map_err(|error| format!("no window can be opened ({error})"))?;
    quintet_game::executor(Some(event_loop), window, desktop).run();
    Ok(())
}
