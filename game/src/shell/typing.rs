//! Text entry.
//!
//! A dialog with a panel whose id is `text-entry` edits [`super::stage::Stage::typed`]. On the
//! desktop the engine's text box does the work. That needs a keyboard and a clipboard that it does
//! not get in a browser, so there the page lays a real `<textarea>` over the panel. Android
//! has no on-screen keyboard for it, so there a `paste` button fills it.

use super::{
    Shell,
    screens::Screen,
    stage::{Command, TYPED},
    ui::facts::Facts,
};
use fyrox::{
    event::WindowEvent, keyboard::NamedKey, plugin::PluginContext, utils::translate_event,
};

pub const ENTRY: &str = "text-entry";

impl Shell {
    /// The open screen that takes text.
    pub(super) fn typing_screen(&self) -> Option<Screen> {
        let mut open = self.screens.layers().filter(|(_, layer)| layer.is_open());
        open.find(|(_, layer)| layer.area(ENTRY).is_some())
            .map(|(screen, _)| screen)
    }

    pub(super) fn pass_to_text_box(&mut self, event: &WindowEvent) {
        // Tab is the shell's, as is any key once the focus has left the box.
        if let WindowEvent::KeyboardInput { event, .. } = event
            && (event.logical_key == NamedKey::Tab || !self.is_typing())
        {
            return;
        }
        if let Some(layer) = self
            .typing
            .and_then(|screen| self.screens.layer_mut(screen))
            && !self.services.platform.has_text_entry()
            && let Some(mut text_box) = layer.text_box()
            && let Some(event) = translate_event(event)
        {
            text_box.feed(&event);
            self.rest.stir();
        }
    }

    /// Replaces the text, since a player with no keyboard could not delete the old one.
    pub(super) fn paste(&mut self, ctx: &PluginContext) {
        let copied = self.services.platform.clipboard_text();
        let Some(copied) = copied.filter(|text| !text.trim().is_empty()) else {
            let facts = Facts::default();
            return self.notices.post(&self.services, "paste-nothing", &facts);
        };
        // The text box would run a spreadsheet's cells together.
        let text = copied.replace("\r\n", "\n").replace(['\r', '\t'], "\n");
        let layer = self.typing.and_then(|open| self.screens.layer_mut(open));
        if let Some(mut text_box) = layer.and_then(|layer| layer.text_box()) {
            text_box.fill(&text);
        }
        self.set_typed(text, ctx);
    }

    /// Tells the board when the text has changed.
    pub(super) fn follow_typing(&mut self, ctx: &PluginContext) {
        let screen = self.typing_screen();
        let just_opened = std::mem::replace(&mut self.typing, screen) != screen;
        let Some(layer) = screen.and_then(|screen| self.screens.layer_mut(screen)) else {
            return;
        };
        let typed = &self.services.stage.typed;
        let text = if self.services.platform.has_text_entry() {
            self.services.platform.take_text()
        } else if just_opened {
            if let Some(mut text_box) = layer.text_box() {
                text_box.fill(typed);
            }
            self.rest.stir();
            None
        } else {
            layer.text_box().and_then(|text_box| text_box.text())
        };
        if let Some(text) = text {
            self.set_typed(text, ctx);
        }
    }

    fn set_typed(&mut self, text: String, ctx: &PluginContext) {
        if text != self.services.stage.typed {
            self.services.stage.typed = text;
            self.tell_board(Command::Button(TYPED.to_owned(), None), ctx);
            self.rest.stir();
        }
    }
}
