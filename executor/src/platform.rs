//! The computer, as the game sees it.

use crate::{clipboard::Clipboard, files::Files, motion, screen_reader::ScreenReader};
use chrono::Local;
use fyrox::{core::log::Log, event_loop::EventLoopProxy};
use quintet_game::{
    Platform,
    platform::{Answer, Errand, FolderStorage, Moment, News, Speakers, Storage, mirror::Mirror},
};
use std::{fs, path::PathBuf, process};

/// What the command line and the environment ask for.
pub struct Options {
    pub route: Option<String>,
    pub saves: PathBuf,
    /// Where to write a description of the screen, for scripts and tests.
    pub mirror_file: Option<PathBuf>,
}

pub struct Desktop {
    options: Options,
    clipboard: Clipboard,
    files: Files,
    screen_reader: ScreenReader,
    reduced_motion: bool,
}

impl Desktop {
    pub fn new(options: Options, screen_reader: ScreenReader, game: EventLoopProxy<()>) -> Self {
        Self {
            options,
            clipboard: Clipboard::default(),
            files: Files::new(game),
            screen_reader,
            reduced_motion: motion::is_reduced(),
        }
    }
}

impl Platform for Desktop {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(FolderStorage::open(self.options.saves.clone()))
    }

    fn speakers(&self) -> Option<Speakers> {
        Some(Speakers::NATIVE)
    }

    /// Wayland never tells a window that it is minimised.
    fn is_silent_unfocused(&self) -> bool {
        true
    }

    fn take_address(&mut self) -> Option<String> {
        self.options.route.take()
    }

    fn now(&self) -> Moment {
        let now = Local::now();
        Moment {
            unix_seconds: now.timestamp(),
            utc_offset: now.offset().local_minus_utc(),
        }
    }

    fn languages(&self) -> Vec<String> {
        sys_locale::get_locales().collect()
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    fn has_files(&self) -> bool {
        true
    }

    fn run(&mut self, errand: Errand) -> Option<Answer> {
        match errand {
            Errand::Copy(text) | Errand::Share(text) => return Some(self.clipboard.copy(text)),
            Errand::Paste => return Some(self.clipboard.paste()),
            Errand::SaveFile { name, text } => self.files.save(name, text),
            Errand::OpenFile => self.files.open(),
            Errand::Print { name, html } => self.files.save_and_show(name, html),
        }
        None
    }

    fn take_news(&mut self) -> Option<News> {
        (self.files.take_answer().map(News::Answer)).or_else(|| self.screen_reader.take_news())
    }

    fn show_mirror(&mut self, mirror: &Mirror) {
        self.screen_reader.show(mirror);
        if let Some(path) = &self.options.mirror_file
            && let Ok(json) = serde_json::to_string(mirror)
        {
            Log::verify(fs::write(path, json));
        }
    }

    fn give_up(&self, reason: &str) {
        eprintln!("Quintet cannot start: {reason}");
        process::exit(1);
    }
}
