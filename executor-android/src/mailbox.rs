//! What Java's threads leave for the game's. It is static, as a native method is handed no state.

use fyrox::{core::parking_lot::Mutex, event_loop::EventLoopProxy};
use quintet_game::platform::{Insets, News};
use std::{
    collections::VecDeque,
    sync::{LazyLock, OnceLock},
    time::SystemTime,
};

#[derive(Default)]
pub struct Mailbox {
    pub news: VecDeque<News>,
    /// A route to open.
    pub address: Option<String>,
    pub insets: Insets,
    pub is_paused: bool,
    pub resumed: Option<SystemTime>,
    pub is_destroyed: bool,
    pub others_play_music: bool,
}

pub static MAILBOX: LazyLock<Mutex<Mailbox>> = LazyLock::new(Mutex::default);
static GAME: OnceLock<EventLoopProxy<()>> = OnceLock::new();

/// What came before this waits for the game's first update.
pub fn connect(game: EventLoopProxy<()>) {
    GAME.get_or_init(|| game);
}

pub fn deliver(change: impl FnOnce(&mut Mailbox)) {
    change(&mut MAILBOX.lock());
    if let Some(game) = GAME.get() {
        // It fails only once the game has ended.
        let _ = game.send_event(());
    }
}

pub fn report(news: News) {
    deliver(|mailbox| mailbox.news.push_back(news));
}
