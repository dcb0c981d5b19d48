//! The board's part of the mirror. A move changes few targets, and only those are described again.

use super::{
    Subject,
    survey::{Entry, keyed, kind_of},
};
use crate::{
    draw::lens::Lens,
    kit::{Gesture, Target},
    platform::mirror::Element,
    shell::travel::OpenBoard,
    ui::{Language, Text},
};

#[derive(Default)]
pub struct BoardElements {
    /// What all of them depend on: the lens, the language, and whether the game is on.
    setting: Option<(Lens, &'static Language, bool)>,
    targets: Vec<Target>,
    /// One for each target that has a message.
    entries: Vec<Entry>,
}

impl BoardElements {
    pub fn follow(&mut self, board: Option<&OpenBoard>, text: &Text) -> Vec<Entry> {
        let Some((board, lens)) = board.and_then(|board| Some((board, board.lens?))) else {
            return Vec::new();
        };
        let describe = |(index, target): (usize, &Target)| {
            let label = text.format(target.message, &[&target.facts]);
            let is_control = !matches!(target.gesture, Gesture::None | Gesture::Inert);
            let role = if is_control { "button" } else { "img" };
            let element = Element::new(role, label, target.area(&lens));
            let element = (target.data.iter()).fold(element, |element, (name, value)| {
                element.with_data(name, value)
            });
            let subject = (is_control && board.is_playing()).then_some(Subject::Target(index));
            (element, subject)
        };
        let targets = board.targets();
        let has_message = |target: &Target| !target.message.is_empty();
        let described = (targets.iter().enumerate()).filter(|(_, target)| has_message(target));

        let setting = Some((lens, text.language(), board.is_playing()));
        let is_same_board = std::mem::replace(&mut self.setting, setting) == setting
            && (targets.iter().map(has_message)).eq(self.targets.iter().map(has_message));
        let mut needs_keys = !is_same_board;
        if is_same_board {
            for (entry, (index, target)) in self.entries.iter_mut().zip(described) {
                if *target != self.targets[index] {
                    self.targets[index] = target.clone();
                    let (before, _) = std::mem::replace(entry, describe((index, target)));
                    needs_keys |= kind_of(&before) != kind_of(&entry.0);
                    entry.0.key = before.key;
                }
            }
        } else {
            self.targets = targets.to_vec();
            self.entries = described.map(describe).collect();
        }
        if needs_keys {
            self.entries = keyed("board", std::mem::take(&mut self.entries));
        }
        self.entries.clone()
    }
}
