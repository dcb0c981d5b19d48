//! A pretend phone.

use fyrox::core::parking_lot::Mutex;
use quintet_game::{
    Platform,
    platform::{
        Answer, Errand, FolderStorage, Insets, Moment, News, Speakers, Storage, Typing,
        mirror::Mirror,
    },
};
use std::{collections::VecDeque, path::PathBuf, sync::Arc};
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
    editing: Option<String>,
    others_play_music: bool,
    /// A device with a clipboard edits text in a dialog, as Android does.
    clipboard: Option<String>,
    copied: String,
    printed: Option<(String, String)>,
    news: VecDeque<News>,
    now: Moment,
    blocks_clipboard: bool,
    is_silent_unfocused: bool,
    may_lose_saves: bool,
    times_kept: u32,
    languages: Vec<String>,
    prefers_reduced_motion: bool,
    times_left: u32,
    speakers: Option<Speakers>,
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

    /// Sends its sound to the computer's audio device.
    pub fn connect_speakers(&self) {
        self.state.lock().speakers = Some(Speakers::NATIVE);
    }

    /// Gives it a clipboard that holds `text`, and has it edit text in a dialog.
    pub fn copy(&self, text: &str) {
        self.state.lock().clipboard = Some(text.to_owned());
    }

    /// What that dialog was last opened with.
    pub fn take_editing(&self) -> Option<String> {
        self.state.lock().editing.take()
    }

    pub fn set_others_play_music(&self, playing: bool) {
        self.state.lock().others_play_music = playing;
    }

    /// What the game last put on the clipboard.
    pub fn copied(&self) -> String {
        self.state.lock().copied.clone()
    }

    /// The file name and the HTML of what the game has printed since the last call.
    pub fn take_printed(&self) -> Option<(String, String)> {
        self.state.lock().printed.take()
    }

    /// Has it go silent without the focus, as the desktop does.
    pub fn silence_unfocused(&self) {
        self.state.lock().is_silent_unfocused = true;
    }

    /// Refuses the clipboard to the game, as a page on plain HTTP is, and every other errand.
    pub fn block_clipboard(&self) {
        self.state.lock().blocks_clipboard = true;
    }

    /// Has it warn that it deletes saves, as Safari does.
    pub fn endanger_saves(&self) {
        self.state.lock().may_lose_saves = true;
    }

    /// How often the game has asked for its saves to be kept.
    pub fn times_kept(&self) -> u32 {
        self.state.lock().times_kept
    }

    /// Sets its calendar to a date such as `2026-12-25`, before the next has begun anywhere.
    pub fn set_date(&self, date: &str) {
        self.set_time(date, 9);
    }

    /// Sets its clock to an hour of that date. It is in UTC.
    pub fn set_time(&self, date: &str, hour: u32) {
        self.state.lock().now = Moment::in_utc(date.parse().expect("a date"), hour * 3600);
    }

    /// Sets the system's language. A running game follows [`News::Languages`].
    pub fn set_language(&self, tag: &str) {
        self.state.lock().languages = vec![tag.to_owned()];
    }

    pub fn set_reduced_motion(&self, reduced: bool) {
        self.state.lock().prefers_reduced_motion = reduced;
    }

    /// Has it tell the game `news`, at its next update.
    pub fn report(&self, news: News) {
        self.state.lock().news.push_back(news);
    }

    /// How often the game has asked to leave the screen.
    pub fn times_left(&self) -> u32 {
        self.state.lock().times_left
    }

    /// The length of each vibration since the last call.
    pub fn take_vibrations(&self) -> Vec<u32> {
        std::mem::take(&mut self.state.lock().vibrations)
    }

    /// Has the game open `address`.
    pub fn ask_for(&self, address: &str) {
        self.state.lock().address = Some(address.to_owned());
    }

    pub(crate) fn enter_text(&self, text: &str) {
        match self.typing() {
            Typing::Apart => self.report(News::Edited(text.to_owned())),
            _ => self.state.lock().text = Some(text.to_owned()),
        }
    }

    /// What the game last showed.
    pub fn mirror(&self) -> Mirror {
        self.state.lock().mirror.clone()
    }
}

impl Platform for Device {
    /// As in a browser.
    fn has_whole_engine(&self) -> bool {
        false
    }

    fn storage(&self) -> Box<dyn Storage> {
        Box::new(FolderStorage(self.saves()))
    }

    fn speakers(&self) -> Option<Speakers> {
        self.state.lock().speakers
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

    fn typing(&self) -> Typing {
        match self.state.lock().clipboard {
            Some(_) => Typing::Apart,
            None => Typing::OverGame,
        }
    }

    fn edit_text(&self, _title: &str, text: &str) {
        self.state.lock().editing = Some(text.to_owned());
    }

    fn others_play_music(&self) -> bool {
        self.state.lock().others_play_music
    }

    fn clipboard_text(&self) -> Option<String> {
        self.state.lock().clipboard.clone()
    }

    fn now(&self) -> Moment {
        self.state.lock().now
    }

    fn is_silent_unfocused(&self) -> bool {
        self.state.lock().is_silent_unfocused
    }

    fn keep_saves(&self) {
        self.state.lock().times_kept += 1;
    }

    fn may_lose_saves(&self) -> bool {
        self.state.lock().may_lose_saves
    }

    fn languages(&self) -> Vec<String> {
        self.state.lock().languages.clone()
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.state.lock().prefers_reduced_motion
    }

    fn run(&mut self, errand: Errand) -> Option<Answer> {
        let mut state = self.state.lock();
        Some(match errand {
            _ if state.blocks_clipboard => Answer::Refused,
            Errand::Copy(text) | Errand::Share(text) => {
                state.copied = text;
                Answer::Copied
            }
            Errand::Paste => Answer::Pasted(state.clipboard.clone().unwrap_or_default()),
            Errand::SaveFile { .. } | Errand::OpenFile => Answer::Refused,
            Errand::Print { name, html } => {
                state.printed = Some((name, html));
                return None;
            }
        })
    }

    fn take_news(&mut self) -> Option<News> {
        self.state.lock().news.pop_front()
    }

    fn leave(&self) {
        self.state.lock().times_left += 1;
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
