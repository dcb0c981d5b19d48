//! Short messages to the player, shown one at a time until they are tapped away.

use super::{services::Services, ui::facts::Facts};
use quintet_rules::save::Notice;
use std::collections::VecDeque;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// The answer to what the player did last. It goes before the others, and with the next action.
    pub reply: Option<String>,
}

impl Notices {
    pub fn post(&mut self, services: &Services, message: &str, facts: &Facts) {
        let text = services.text.format(message, &[facts]);
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    /// Picks up what the board and the saves have to say.
    pub fn update(&mut self, services: &mut Services) {
        if let Some(message) = services.stage.remark.take() {
            self.post(services, message, &Facts::default());
        }
        for notice in services.saves.take_notices() {
            let (message, document) = match notice {
                Notice::Damaged { name } => ("notice-damaged", Some(name)),
                Notice::Newer { name } => ("notice-newer", Some(name)),
                Notice::StorageFailed => ("notice-storage", None),
            };
            // A document is named after its puzzle, or "settings", and so is the title's message.
            let title = document.map(|name| services.text.format(&name, &[]));
            let facts = Facts::default().text("title", title.unwrap_or_default());
            self.post(services, message, &facts);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.reply
            .as_ref()
            .or(self.waiting.front())
            .map(String::as_str)
    }

    pub fn dismiss(&mut self) {
        if self.reply.take().is_none() {
            self.waiting.pop_front();
        }
    }
}
