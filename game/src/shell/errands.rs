//! Text on its way through the clipboard and files, and what the player is told of that.

use super::{
    device::Device,
    dialogs::{copy_text::CopyText, paste_text::PasteText},
    intent::Intent,
    notices::Message,
};
use crate::platform::{Answer, Errand, Typing};

/// The messages for how an errand may end.
#[derive(Clone, Copy)]
pub struct Replies {
    /// For one that takes text away.
    pub done: &'static str,
    pub refused: &'static str,
}

impl Replies {
    pub const FILE: Self = Self {
        done: "backup-saved",
        refused: "backup-file-refused",
    };

    pub const PRINT: Self = Self {
        done: "worksheet-saved",
        refused: "worksheet-refused",
    };

    pub const fn clipboard(done: &'static str) -> Self {
        Self {
            done,
            refused: "clipboard-refused",
        }
    }
}

/// Remembers the last errand, since its answer may come many frames later.
pub struct Errands {
    replies: Replies,
    /// Has the player do it, if the system will not.
    by_hand: Option<Intent>,
}

impl Default for Errands {
    fn default() -> Self {
        Self {
            // Android answers for a file even if it has since killed the game that asked.
            replies: Replies::FILE,
            by_hand: None,
        }
    }
}

impl Errands {
    pub fn send(
        &mut self,
        errand: Errand,
        replies: Replies,
        device: &mut Device,
    ) -> Option<Answer> {
        self.replies = replies;
        self.by_hand = match &errand {
            // The engine's text box needs the very clipboard that has failed.
            _ if device.platform.typing() != Typing::OverGame => None,
            Errand::Copy(text) | Errand::Share(text) => Some(Intent::open(CopyText(text.clone()))),
            Errand::Paste => Some(Intent::open(PasteText)),
            Errand::SaveFile { .. } | Errand::OpenFile | Errand::Print { .. } => None,
        };
        device.platform.run(errand)
    }

    pub fn done(&mut self) -> Intent {
        self.by_hand = None;
        Intent::Reply(Message::plain(self.replies.done))
    }

    pub fn refused(&mut self) -> Intent {
        (self.by_hand.take()).unwrap_or(Intent::Reply(Message::plain(self.replies.refused)))
    }
}
