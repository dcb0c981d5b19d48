//! What an executor gives the game, so that `cfg` stays out of the shell and the puzzles.

use super::mirror::Mirror;
use fyrox::{core::log::Log, window::Window};
pub use quintet_rules::save::{MemoryStorage, Storage, StorageError};

/// A device, as the game sees it. What a device lacks, it leaves at the default.
pub trait Platform {
    /// Where saves are kept.
    fn storage(&self) -> Box<dyn Storage>;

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
        block: 512,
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
pub(super) struct Nowhere;

impl Platform for Nowhere {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(MemoryStorage::default())
    }
}
