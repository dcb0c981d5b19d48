//! Quintet for the desktop.
// Otherwise Windows opens a console beside the game.
#![windows_subsystem = "windows"]

mod clipboard;
mod data;
mod files;
mod motion;
mod platform;
mod screen_reader;

use clap::Parser;
use directories::ProjectDirs;
use fyrox::{dpi::LogicalSize, event_loop::EventLoop, window::WindowAttributes};
use platform::{Desktop, Options};
use quintet_game::puzzles::PUZZLES;
use screen_reader::ScreenReader;
use std::{env, error::Error, process::ExitCode};

/// Five puzzles: Lights Out, Blue, Lines to Fill, Word Search and Fill the Gap.
#[derive(Parser)]
#[command(name = "quintet", version, after_help = ENVIRONMENT)]
struct Args {
    /// Where to start, such as blue/7, word-search/fruits/de, daily/lights-out or a shared link
    #[arg(value_parser = route)]
    route: Option<String>,
    /// Play this scene, and keep saves in memory
    // The engine reads this flag itself, and only if it stands alone.
    #[arg(short, long, value_name = "FILE", conflicts_with = "route")]
    override_scene: Option<String>,
}

const ENVIRONMENT: &str = "\
Environment:
  QUINTET_HOME    The folder for saves [default: your data folder]
  QUINTET_MIRROR  A file to describe the screen in, as JSON";

fn route(typed: &str) -> Result<String, String> {
    // A whole link, as copied from a browser, will do.
    let route = typed.rsplit('#').next().unwrap_or(typed);
    let names: Vec<_> = PUZZLES.iter().map(|puzzle| puzzle.name).collect();
    (quintet_game::is_route(route).then(|| route.to_owned())).ok_or_else(|| {
        format!(
            "it leads to no puzzle or level. The puzzles are {}",
            names.join(", ")
        )
    })
}

fn main() -> ExitCode {
    #[cfg(windows)]
    join_console();
    match run(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("Quintet cannot start: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Lets `--help` and errors reach the terminal that started the game, if one did.
#[cfg(windows)]
fn join_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it has no preconditions, and fails harmlessly where there is no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let here = env::current_dir()?;
    // Options are variables, because the engine ignores `--override-scene` beside any other flag.
    let option = |name| {
        env::var_os(name)
            .filter(|value| !value.is_empty())
            .map(|path| here.join(path))
    };
    let options = Options {
        route: args.route,
        saves: option("QUINTET_HOME")
            .or_else(|| Some(ProjectDirs::from("", "", "quintet")?.data_dir().to_owned()))
            .ok_or("there is no home folder for saves. Set QUINTET_HOME to a folder")?,
        mirror_file: option("QUINTET_MIRROR"),
    };

    let window = WindowAttributes::default()
        .with_visible(false)
        .with_inner_size(LogicalSize::new(430, 800))
        .with_min_inner_size(LogicalSize::new(320, 320));
    let event_loop = EventLoop::new()
        .map_err(|_| "there is no display to open a window on. Check DISPLAY or WAYLAND_DISPLAY")?;
    let _unpacked =
        data::enter(&here).map_err(|error| format!("its data could not be unpacked ({error})"))?;
    let screen_reader = ScreenReader::new(event_loop.create_proxy());
    let desktop = Desktop::new(options, screen_reader.clone(), event_loop.create_proxy());
    let mut executor = quintet_game::executor(Some(event_loop), window, desktop);
    executor.add_plugin(screen_reader);
    executor.run();
    Ok(())
}
