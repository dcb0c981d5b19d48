//! The text of a dialog that has a `text-entry` panel.
//!
//! On the desktop the engine's text box does the work. That needs a keyboard and a clipboard that
//! it does not get in a browser, so there the page lays a real `<textarea>` over the panel. On
//! Android the text box only shows the text, which a dialog of the system's edits.

use crate::{
    kit::Command,
    platform::Typing,
    shell::{
        access::{Focus, Stop, Subject},
        device::Device,
        screens::{Screen, Screens},
        travel::OpenBoard,
    },
    ui::{Landmark, Text, TextBox, plain_line_ends},
};
use fyrox::{event::WindowEvent, keyboard::NamedKey, utils::translate_event};

#[derive(Default)]
pub struct TextEntry {
    /// For a puzzle's dialog. The board is told of each change.
    for_board: String,
    /// For one of the shell's.
    for_shell: String,
    is_offer: bool,
    is_refilled: bool,
    /// How often the game has set the text, which a field of the platform's must then follow.
    fills: u32,
    /// The open screen that takes text.
    screen: Option<Screen>,
}

impl TextEntry {
    pub fn typed(&self) -> &str {
        if self.is_shells() {
            &self.for_shell
        } else {
            &self.for_board
        }
    }

    pub fn is_read_only(&self) -> bool {
        self.is_shells() && self.is_offer
    }

    /// Sets what the puzzle's box holds.
    pub fn fill(&mut self, text: String) {
        (self.for_board, self.is_refilled) = (text, true);
        self.fills += 1;
    }

    pub fn fills(&self) -> u32 {
        self.fills
    }

    /// Has the shell's next box show `text` to be copied, or else start empty.
    pub fn offer(&mut self, text: Option<&str>) {
        (self.for_shell, self.is_offer) = (text.unwrap_or_default().to_owned(), text.is_some());
    }

    /// Whether a puzzle's box is open.
    pub fn is_puzzles(&self) -> bool {
        self.screen.is_some() && !self.is_shells()
    }

    fn is_shells(&self) -> bool {
        matches!(self.screen, Some(Screen::Dialog(_)))
    }

    /// Whether keys belong to the box.
    pub(super) fn has_keys(&self, focus: &Focus) -> bool {
        let on_entry = |stop: &Stop| matches!(stop.subject, Subject::TextEntry(_));
        self.screen.is_some() && focus.current().is_none_or(on_entry)
    }

    /// Says whether the engine's text box has taken `event`.
    pub fn feed(
        &self,
        event: &WindowEvent,
        screens: &mut Screens,
        focus: &Focus,
        device: &Device,
    ) -> bool {
        // Tab is the shell's, as is any key once the focus has left the box.
        let is_shells = matches!(event, WindowEvent::KeyboardInput { event, .. }
            if event.logical_key == NamedKey::Tab || !self.has_keys(focus));
        if let Some(mut text_box) = self.text_box(screens)
            && !(is_shells || device.platform.typing() == Typing::OverGame)
            && let Some(event) = translate_event(event)
        {
            text_box.feed(&event);
            return true;
        }
        false
    }

    /// Replaces the text with the clipboard's. Says whether that had any.
    pub fn paste(
        &mut self,
        screens: &mut Screens,
        board: Option<&OpenBoard>,
        device: &Device,
    ) -> bool {
        let copied = device.platform.clipboard_text();
        let Some(copied) = copied.filter(|text| !text.trim().is_empty()) else {
            return false;
        };
        self.replace(&copied, screens, board);
        true
    }

    /// Has the platform edit the text, if it does that in a dialog of its own.
    pub fn edit(&self, text: &Text, device: &Device) {
        if let Some(screen) = self.screen {
            (device.platform).edit_text(&screen.text_entry_label(text), self.typed());
        }
    }

    pub(super) fn replace(&mut self, text: &str, screens: &mut Screens, board: Option<&OpenBoard>) {
        let text = plain_line_ends(text);
        if let Some(mut text_box) = self.text_box(screens) {
            text_box.fill(&text);
        }
        self.change(text, board);
    }

    /// Tells the board when the text has changed. Says whether there is anything new to show.
    pub fn follow(
        &mut self,
        screens: &mut Screens,
        board: Option<&OpenBoard>,
        device: &mut Device,
    ) -> bool {
        let screen = (screens.layers())
            .find(|(_, layer)| layer.is_open() && layer.area(Landmark::TextEntry).is_some())
            .map(|(screen, _)| screen);
        let just_opened = std::mem::replace(&mut self.screen, screen) != screen;
        let is_stale = std::mem::take(&mut self.is_refilled) || just_opened;
        let text = match self.text_box(screens) {
            _ if screen.is_none() => None,
            _ if device.platform.typing() == Typing::OverGame => device.platform.take_text(),
            Some(mut text_box) if is_stale => {
                text_box.fill(self.typed());
                return true;
            }
            text_box => text_box.and_then(|text_box| text_box.text()),
        };
        text.is_some_and(|text| self.change(text, board))
    }

    fn change(&mut self, text: String, board: Option<&OpenBoard>) -> bool {
        let is_new = text != self.typed();
        if self.is_shells() {
            self.for_shell = text;
        } else {
            if let Some(board) = board.filter(|_| is_new) {
                board.command(Command::Typed(text.clone()));
            }
            self.for_board = text;
        }
        is_new
    }

    fn text_box<'a>(&self, screens: &'a mut Screens) -> Option<TextBox<'a>> {
        screens.layer_mut(self.screen?)?.text_box()
    }
}
