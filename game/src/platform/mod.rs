//! What an executor gives the game, so that `cfg` stays out of the shell and the puzzles.

mod block;
mod folder;
mod key;
pub mod mirror;
#[cfg(feature = "reader")]
mod reader;
mod speakers;
mod task;

pub use folder::FolderStorage;
pub use key::Key;
#[cfg(feature = "reader")]
pub use reader::Reader;
pub use speakers::{Output, Render, Speakers};
pub(crate) use task::Task;

use self::mirror::Mirror;
use fyrox::{core::log::Log, window::Window};
pub use quintet_rules::{
    Day, Moment,
    save::{MAX_BACKUP_BYTES, MemoryStorage, Storage, StorageError},
};

/// A device, as the game sees it. What a device lacks, it leaves at the default.
pub trait Platform {
    /// Where saves are kept.
    fn storage(&self) -> Box<dyn Storage>;

    /// Whether the build has kept the engine's nodes and widgets that no scene or screen uses.
    fn has_whole_engine(&self) -> bool {
        true
    }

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

    /// Whether the game has left the foreground, though its window may still be there.
    fn is_paused(&self) -> bool {
        false
    }

    /// How sound reaches the speakers, if it does.
    fn speakers(&self) -> Option<Speakers> {
        None
    }

    /// Sends what `render` makes to those speakers.
    fn play(&self, render: Render) -> Option<Output> {
        self.speakers()?.play(render)
    }

    /// Whether the game's music is to give way to another app's. Asked in every frame.
    fn others_play_music(&self) -> bool {
        false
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

    fn typing(&self) -> Typing {
        Typing::InGame
    }

    /// Opens the dialog of [`Typing::Apart`], which ends in [`News::Edited`].
    fn edit_text(&self, _title: &str, _text: &str) {}

    /// The text in the field of [`Typing::OverGame`], if it has changed since the last call.
    fn take_text(&mut self) -> Option<String> {
        None
    }

    /// What the `paste` button of [`Typing::Apart`] pastes.
    fn clipboard_text(&self) -> Option<String> {
        None
    }

    /// The time and the zone. Asked in every frame.
    fn now(&self) -> Moment {
        Moment::default()
    }

    /// The system's languages as tags such as `pt-BR`, the preferred one first. Asked at the
    /// start, and after [`News::Languages`].
    fn languages(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether the system asks for less motion. Asked in every frame.
    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    /// The background of what was on show while the game loaded, as `0xRRGGBB`. The first screen
    /// fades in from it.
    fn splash_color(&self) -> Option<u32> {
        None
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

    /// Whether the window shows a frame until it is drawn over, so that a part can be drawn alone.
    fn keeps_picture(&self) -> bool {
        false
    }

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
    /// Takes a self-contained page towards a printer: prints it, saves and opens it, or shares it,
    /// as a file called `name`. Success needs no answer.
    Print {
        name: String,
        html: String,
    },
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
    /// The platform's dialog has closed with this text.
    Edited(String),
    /// Another app has shared this text or file with the game.
    Received(Vec<u8>),
    /// It has shared a file that cannot be read.
    Unreadable,
    /// The system's languages may have changed.
    Languages,
    /// The browser's Back has led to this [`Mirror::depth`].
    BackTo(usize),
    /// A key that the game's window did not get.
    Key(Key),
    /// The mirror's element with this `key` has taken the focus.
    Focused(String),
    /// A screen reader has activated the element with this `key`.
    Activated(String),
}

/// Where the text of a dialog's text box is edited.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Typing {
    /// In the engine's own text box, which needs a keyboard.
    #[default]
    InGame,
    /// In a field that the platform lays over the mirror's `textbox`.
    OverGame,
    /// In a dialog of the platform's, which a tap on the box opens.
    Apart,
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
