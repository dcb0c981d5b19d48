//! Saves and opens a file through the system's dialogs.

use directories::UserDirs;
use fyrox::{core::log::Log, event_loop::EventLoopProxy};
use quintet_game::platform::{Answer, MAX_BACKUP_BYTES};
use rfd::FileDialog;
use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
    sync::mpsc::{self, Receiver},
    thread,
};

/// A dialog waits on a thread of its own, or the system would take the game's window for hung.
pub struct Files {
    game: EventLoopProxy<()>,
    /// While a dialog is open, where its answer will arrive. A cancelled one answers `None`.
    awaited: Option<Receiver<Option<Answer>>>,
}

impl Files {
    pub fn new(game: EventLoopProxy<()>) -> Self {
        Self {
            game,
            awaited: None,
        }
    }

    pub fn save(&mut self, name: String, text: String) {
        self.save_then(name, text, |_| {});
    }

    /// Also opens the file in the system's program for it. If there is none, it is still saved.
    pub fn save_and_show(&mut self, name: String, text: String) {
        self.save_then(name, text, |path| {
            if let Err(error) = open::that_detached(path) {
                Log::err(format!("Could not show {}: {error}", path.display()));
            }
        });
    }

    pub fn open(&mut self) {
        self.ask(|| {
            let path = dialog().pick_file()?;
            Some(answer(&path, read(&path).map(Answer::Opened)))
        });
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        let answer = self.awaited.as_ref()?.try_recv().ok()?;
        self.awaited = None;
        answer
    }

    fn save_then(&mut self, name: String, text: String, next: fn(&Path)) {
        self.ask(move || {
            let path = dialog().set_file_name(name).save_file()?;
            let written = fs::write(&path, text).inspect(|()| next(&path));
            Some(answer(&path, written.map(|()| Answer::Saved)))
        });
    }

    fn ask(&mut self, errand: impl FnOnce() -> Option<Answer> + Send + 'static) {
        if self.awaited.is_some() {
            return;
        }
        let (sender, receiver) = mpsc::channel();
        self.awaited = Some(receiver);
        let game = self.game.clone();
        thread::spawn(move || {
            // These fail only once the game has ended.
            let _ = sender.send(errand());
            let _ = game.send_event(());
        });
    }
}

/// Left to itself it may start in the working folder, which can be one that the game removes.
fn dialog() -> FileDialog {
    let dialog = FileDialog::new();
    let Some(folders) = UserDirs::new() else {
        return dialog;
    };
    let documents = folders.document_dir().filter(|folder| folder.is_dir());
    dialog.set_directory(documents.unwrap_or(folders.home_dir()))
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let enough = MAX_BACKUP_BYTES as u64 + 1;
    File::open(path)?.take(enough).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn answer(path: &Path, outcome: io::Result<Answer>) -> Answer {
    outcome.unwrap_or_else(|error| {
        Log::err(format!("Could not use {}: {error}", path.display()));
        Answer::Refused
    })
}
