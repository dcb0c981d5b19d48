//! The latest insets, carried from Java's main thread to the game's.

use crate::activity::Activity;
use fyrox::{core::parking_lot::Mutex, event_loop::EventLoopProxy};
use quintet_game::platform::Insets;
use std::{mem, sync::Arc};

/// Clones share one measurement.
#[derive(Clone, Debug)]
pub struct SafeArea {
    activity: Activity,
    game: EventLoopProxy<()>,
    latest: Arc<Mutex<Insets>>,
}

impl SafeArea {
    pub fn new(activity: Activity, game: EventLoopProxy<()>) -> Self {
        Self {
            activity,
            game,
            latest: Arc::default(),
        }
    }

    pub fn insets(&self) -> Insets {
        *self.latest.lock()
    }

    /// Measures again, and wakes the game if the answer is new.
    pub fn refresh(&self) {
        let (game, latest) = (self.game.clone(), self.latest.clone());
        self.activity.measure_insets(move |insets| {
            if mem::replace(&mut *latest.lock(), insets) != insets {
                // It fails only once the game has ended.
                let _ = game.send_event(());
            }
        });
    }
}
