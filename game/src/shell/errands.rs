//! Text on its way through the clipboard and files, and what the player is told of that.

use super::{device::Device, intent::Intent, notices::Message};
use crate::platform::{Answer, Errand};

/// The messages for how an errand may end.
#[derive(Clone, Copy)]
pub struct Replies {
    /// For one that takes text away.
    pub done: &'static str,
    pub refused: &'static str,
}

impl Replies {
    pub const fn clipboard(done: &'static str) -> Self {
        Self {
            done,
            refused: "clipboard-refused",
        }
    }
}

/// Remembers the last errand's replies, since its answer may come many frames later.
pub struct Errands(Replies);

impl Default for Errands {
    fn default() -> Self {
        Self(Replies::clipboard(""))
    }
}

impl Errands {
    pub fn send(
        &mut self,
        errand: Errand,
        replies: Replies,
        device: &mut Device,
    ) -> Option<Answer> {
        self.0 = replies;
        device.platform.run(errand)
    }

    pub fn done(&self) -> Intent {
        Intent::Reply(Message::plain(self.0.done))
    }

    pub fn refused(&self) -> Intent {
        Intent::Reply(Message::plain(self.0.refused))
    }
}
