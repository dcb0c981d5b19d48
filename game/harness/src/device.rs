//! A pretend phone.

use fyrox::core::parking_lot::Mutex;
use quintet_game::{
    Platform,
    shell::{
        folder::FolderStorage,
        mirror::Mirror,
        platform::{Insets, Storage},
    },
};
use std::{path::PathBuf, sync::Arc};
use tempfile::TempDir;

/// Clones are the same device. Its saves outlive a game, and go when it does.
#[derive(Clone)]
pub struct Device {
    folder: Arc<TempDir>,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    address: Option<String>,
    text: Option<String>,
    insets: Insets,
    mirror: Mirror,
    vibrations: Vec<u32>,
}

impl Default for Device {
    fn default() -> Self {
        Self {
            folder: Arc::new(TempDir::new().expect("a temporary folder")),
            state: Arc::default(),
        }
    }
}

impl Device {
    /// The folder of its saves, which does not exist until something is saved.
    pub fn saves(&self) -> PathBuf {
        self.folder.path().join("saves")
    }

    pub fn set_insets(&self, insets: Insets) {
        self.state.lock().insets = insets;
    }

    /// The length of each vibration since the last call.
    pub fn take_vibrations(&self) -> Vec<u32> {
        std::mem::take(&mut self.state.lock().vibrations)
    }

    pub(crate) fn ask_for(&self, address: &str) {
        self.state.lock().address = Some(address.to_owned());
    }

    pub(crate) fn enter_text(&self, text: &str) {
        self.state.lock().text = Some(text.to_owned());
    }

    pub(crate) fn mirror(&self) -> Mirror {
        self.state.lock().mirror.clone()
    }
}

impl Platform for Device {
    fn storage(&self) -> Box<dyn Storage> {
        Box::new(FolderStorage(self.saves()))
    }

    fn vibrate(&self, milliseconds: u32) {
        self.state.lock().vibrations.push(milliseconds);
    }

    fn safe_area(&self) -> Insets {
        self.state.lock().insets
    }

    fn take_address(&mut self) -> Option<String> {
        self.state.lock().address.take()
    }

    fn has_text_entry(&self) -> bool {
        true
    }

    fn take_text(&mut self) -> Option<String> {
        self.state.lock().text.take()
    }

    fn show_mirror(&mut self, mirror: &Mirror) {
        self.state.lock().mirror = mirror.clone();
    }

    fn give_up(&self, reason: &str) {
        panic!("{reason}");
    }
}
