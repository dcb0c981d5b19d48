//! Short messages to the player, shown one at a time until they are tapped away.

use crate::ui::{Facts, Text};
use quintet_rules::save::{Notice, Saves};
use std::collections::VecDeque;

/// A Fluent message with its arguments.
#[derive(PartialEq)]
pub struct Message {
    id: &'static str,
    facts: Facts,
}

impl Message {
    pub fn new(id: &'static str, facts: Facts) -> Self {
        Self { id, facts }
    }

    pub fn plain(id: &'static str) -> Self {
        Self::new(id, Facts::default())
    }
}

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<Message>,
    /// The answer to what the player did last. It goes before the others, and with the next action.
    reply: Option<Message>,
    /// Good news, which waits for a card or a dialog rather than cover a board.
    held: Option<Message>,
    /// Whether the reply, and the first of those waiting, have been on screen.
    seen: [bool; 2],
}

impl Notices {
    pub fn post(&mut self, message: Message) {
        if !self.waiting.contains(&message) {
            self.waiting.push_back(message);
        }
    }

    pub fn reply(&mut self, message: Message) {
        (self.reply, self.seen[0]) = (Some(message), false);
    }

    pub fn hold(&mut self, message: Message) {
        self.held = Some(message);
    }

    pub fn release(&mut self) {
        if self.reply.is_none()
            && let Some(message) = self.held.take()
        {
            self.reply(message);
        }
    }

    pub fn drop_reply(&mut self) {
        self.reply = None;
    }

    /// Picks up what the saves have to say.
    pub fn take_from(&mut self, saves: &mut Saves) {
        // A document is named after its puzzle, or "settings", and so is the title's message.
        let about = |id, name: &str| Message::new(id, Facts::default().message("title", name));
        for notice in saves.take_notices() {
            self.post(match notice {
                Notice::Damaged { name } => about("notice-damaged", &name),
                Notice::Newer { name } => about("notice-newer", &name),
                Notice::StorageFailed => Message::plain("notice-storage"),
            });
        }
    }

    pub fn is_showing(&self) -> bool {
        self.reply.is_some() || !self.waiting.is_empty()
    }

    /// Takes it as seen.
    pub fn show(&mut self, text: &Text) -> Option<String> {
        let Message { id, facts } = self.reply.as_ref().or(self.waiting.front())?;
        self.seen[usize::from(self.reply.is_none())] = true;
        Some(text.format(id, &[facts]))
    }

    pub fn dismiss(&mut self) {
        if self.reply.take().is_none() {
            self.waiting.pop_front();
            self.seen[1] = false;
        }
    }

    /// Drops those that have been seen, as the player goes elsewhere.
    pub fn leave_behind(&mut self) {
        let [reply, first] = std::mem::take(&mut self.seen);
        self.held = None;
        self.reply.take_if(|_| reply);
        self.waiting.pop_front_if(|_| first);
    }
}
