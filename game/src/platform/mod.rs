//! What an executor gives the game, so that `cfg` stays out of the shell and the puzzles.

mod block;
mod folder;
mod key;
pub mod mirror;
mod task;

pub use folder::FolderStorage;
pub use key::Key;
pub(crate) use task::Task;

use self::{block::NATIVE_BLOCK, mirror::Mirror};
use fyrox::{core::log::Log, window::Window};
pub use quintet_rules::{
    Day, Moment,
    save::{MAX_BACKUP_BYTES, MemoryStorage, Storage, StorageError},
};

/// A device, as the game sees it. What a device lacks, it leaves at the default.
pub trait Platform {
    /// Where saves are kept.
    fn storage(&self) -> Box<dyn Storage>;

    /// Asks the system never to delete the saves. Called once there is progress in them.
    fn keep_saves(&self) {}

    /// Whether the system deletes them anyway after some days away, as Safari does.
    fn may_lose_saves(&self) -> bool {
        false
    }

    /// Whether sound stops as the focus leaves the window, for want of a sign that it is minimised.
    fn is_silent_unfocused(&self) -> bool {
        false
    }

    /// How sound reaches the speakers, if it does.
    fn speakers(&self) -> Option<Speakers> {
        None
    }

    /// Buzzes once.
    fn vibrate(&self, _milliseconds: u32) {}

    /// The edges that a cut-out, a system bar or a system gesture takes.
    fn safe_area(&self) -> Insets {
        Insets::default()
    }

    /// An address that the player has asked for since the last call, such as `#/lights-out/12`.
    fn take_address(&mut self) -> Option<String> {
        None
    }

    /// Whether the platform edits text itself, where the mirror has a `textbox`.
    fn has_text_entry(&self) -> bool {
        false
    }

    /// That text, if it has changed since the last call.
    fn take_text(&mut self) -> Option<String> {
        None
    }

    /// Whether text is entered with a `paste` button, for want of any other way to paste.
    fn has_clipboard(&self) -> bool {
        false
    }

    /// The text on that clipboard, if there is any.
    fn clipboard_text(&self) -> Option<String> {
        None
    }

    /// The time and the zone. Asked in every frame.
    fn now(&self) -> Moment {
        Moment::default()
    }

    /// The system's languages as tags such as `pt-BR`, the preferred one first. Asked once.
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether the system asks for less motion. Asked in every frame.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// The web address that a link's `#/…` follows.
    fn site(&self) -> String {
        option_env!("QUINTET_SITE").unwrap_or_default().to_owned()
    }

    /// Whether it runs the errands that save and open a file.
    fn has_files(&self) -> bool {
        false
    }

    /// Runs an errand, and says how it went. With no answer the player has cancelled it, or the
    /// answer comes later through [`Self::take_news`].
    fn run(&mut self, errand: Errand) -> Option<Answer> {
        Some(match errand {
            Errand::Paste => Answer::Pasted(self.clipboard_text().unwrap_or_default()),
            _ => Answer::Refused,
        })
    }

    /// The oldest thing that has happened outside the game's window and has not been taken yet.
    fn take_news(&mut self) -> Option<News> {
        None
    }

    /// Answers the Back key on the hub, where the game has nothing to go back to.
    fn leave(&self) {}

    /// Receives a description of the screen whenever it changes.
    fn show_mirror(&mut self, _mirror: &Mirror) {}

    /// Called before each frame, for a platform whose drawing surface does not follow its window.
    fn fit_surface(&self, _window: &Window) {}

    /// Tells the player that the game's own screens cannot be loaded.
    fn give_up(&self, reason: &str) {
        Log::err(reason);
    }
}

/// Text on its way out of the game, or into it.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    /// Puts text on the clipboard.
    Copy(String),
    /// Offers text to the system's share sheet, or copies it where there is none.
    Share(String),
    Paste,
    /// Lets the player save `text` as a file, with `name` as the suggestion.
    SaveFile {
        name: String,
        text: String,
    },
    /// Lets the player choose a file. One byte past [`MAX_BACKUP_BYTES`] is enough to read.
    OpenFile,
}

/// What came of an [`Errand`].
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Copied,
    Pasted(String),
    Saved,
    Opened(Vec<u8>),
    /// The system did not allow it.
    Refused,
}

/// What a platform tells the game by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Answer(Answer),
    /// Another window has written to the saves.
    Stored,
    /// The browser's Back has led to this [`Mirror::depth`].
    BackTo(usize),
    /// A key that the game's window did not get.
    Key(Key),
    /// The mirror's element with this `key` has taken the focus.
    Focused(String),
    /// A screen reader has activated the element with this `key`.
    Activated(String),
}

/// How to open the audio device.
#[derive(Clone, Copy, Debug)]
pub struct Speakers {
    /// Samples per channel mixed at a time. Fewer answer a touch sooner.
    pub block: usize,
    /// Whether the device may only be opened as a touch or click ends, as in a browser.
    pub needs_gesture: bool,
}

impl Speakers {
    /// For a platform that mixes on a thread of its own.
    pub const NATIVE: Self = Self {
        block: NATIVE_BLOCK,
        needs_gesture: false,
    };
}

/// Distances from the window's edges, in density-independent pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// No device at all.
pub struct Nowhere;

impl Platform for Nowhere {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(MemoryStorage::default())
    }
}
