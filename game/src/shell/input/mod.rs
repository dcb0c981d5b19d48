//! What the player does, from the window's events to messages for the board and intents.

mod fingers;
mod keyboard;
mod pointer;
mod queue;
mod text_entry;

use self::{
    fingers::Fingers,
    queue::{Pending, Queue},
    text_entry::TextEntry,
};
use super::{access::Access, inbox, intent::Intent, screens::Screens, travel::Travel};
use crate::{
    motion::Tweens,
    platform::{Key, News},
    ui::Viewport,
};
use fyrox::event::TouchPhase;

#[derive(Default)]
pub struct Input {
    pub queue: Queue,
    pub text: TextEntry,
    fingers: Fingers,
}

/// What input may touch. Anything else it asks for in `intents`.
pub struct Reach<'a> {
    pub travel: &'a Travel,
    pub screens: &'a mut Screens,
    pub access: &'a mut Access,
    pub tweens: &'a mut Tweens,
    pub viewport: &'a Viewport,
    pub intents: Vec<Intent>,
}

impl Input {
    /// Stops after anything that may commit, so that scripts have applied one move before the
    /// next is aimed. The rest waits a frame, and nothing is dropped.
    pub fn dispatch(&mut self, mut reach: Reach) -> Vec<Intent> {
        // What is meant for a dialog must not reach the board behind it.
        let waits = reach.screens.is_incomplete() && !reach.travel.is_under_way();
        while !waits && let Some(pending) = self.queue.pop() {
            let may_commit = match &pending {
                Pending::Pointer(event) => event.phase == TouchPhase::Ended,
                other => matches!(other, Pending::News(_)),
            };
            match pending {
                Pending::Interruption => self.cancel(&mut reach),
                Pending::News(News::Answer(answer)) => reach.intents.push(Intent::Answer(answer)),
                Pending::News(News::Stored) => reach.intents.push(Intent::Reread),
                Pending::News(News::Languages) => reach.intents.push(Intent::FollowLanguage),
                Pending::News(News::Edited(text)) => {
                    self.text
                        .replace(&text, reach.screens, reach.travel.board());
                }
                Pending::News(News::Received(text)) => reach.intents.push(Intent::Receive(text)),
                Pending::News(News::Unreadable) => reach.intents.push(inbox::unreadable()),
                Pending::News(News::BackTo(depth)) => reach.intents.push(Intent::BackTo(depth)),
                // One level gives way to the next by itself, and must not swallow this.
                Pending::News(News::Key(Key::Back)) if reach.travel.is_under_way() => {
                    reach.intents.push(Intent::BackTo(0));
                }
                _ if reach.travel.is_under_way() => continue,
                Pending::Wheel(position, distance) => fingers::roll(position, distance, &mut reach),
                Pending::Pointer(event) => self.fingers.take(event, &mut reach),
                Pending::News(News::Key(key)) => {
                    let is_typing = self.text.has_keys(reach.access.focus());
                    keyboard::take_key(key, is_typing, &mut reach);
                }
                Pending::News(News::Focused(key)) => keyboard::take_focus(&key, false, &mut reach),
                Pending::News(News::Activated(key)) => keyboard::take_focus(&key, true, &mut reach),
            }
            if may_commit {
                break;
            }
        }
        reach.intents
    }

    /// Takes every finger off what it holds. Nothing is committed.
    pub fn cancel(&mut self, reach: &mut Reach) {
        self.fingers.cancel(reach);
    }
}
