//! Drives the engine's text box, in a screen that the engine does not feed.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    gui::{
        UiNode, UserInterface,
        copypasta::ClipboardProvider,
        message::{ButtonState, KeyCode, OsEvent},
        text::TextMessage,
        text_box,
        widget::WidgetMessage,
    },
};

/// The text box drops tabs, and so would run a spreadsheet's cells together. It shows this instead.
const TAB_MARK: &str = "¦";

/// It drops lone returns too.
pub fn plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub struct TextBox<'a> {
    ui: &'a mut UserInterface,
    handle: Handle<UiNode>,
}

impl<'a> TextBox<'a> {
    pub fn find(ui: &'a mut UserInterface) -> Option<Self> {
        let handle = ui
            .linear_iter()
            .find_map(|node| node.cast::<text_box::TextBox>())?
            .handle();
        Some(Self { ui, handle })
    }

    pub fn text(&self) -> Option<String> {
        let shown = self.ui[self.handle].cast().map(text_box::TextBox::text)?;
        Some(shown.replace(TAB_MARK, "\t"))
    }

    pub fn fill(&mut self, text: &str) {
        let text = text.replace('\t', TAB_MARK);
        self.ui.send(self.handle, TextMessage::Text(text.clone()));
        self.ui.send(self.handle, WidgetMessage::Focus);
        self.deliver();
        // Focus selects it all, so that one key would wipe it. Setting it again selects nothing.
        self.ui.send(self.handle, TextMessage::Text(text));
        self.deliver();
    }

    pub fn feed(&mut self, event: &OsEvent) {
        if let Some(cells) = self.pasted_cells(event) {
            let text = self.text().unwrap_or_default();
            return self.fill(format!("{text}\n{cells}").trim_start());
        }
        self.ui.process_os_event(event);
        self.deliver();
    }

    /// A paste that has tabs or lone returns.
    fn pasted_cells(&self, event: &OsEvent) -> Option<String> {
        let OsEvent::KeyboardInput {
            button: KeyCode::KeyV,
            state: ButtonState::Pressed,
            ..
        } = event
        else {
            return None;
        };
        let mut clipboard = self
            .ui
            .clipboard_mut()
            .filter(|_| self.ui.keyboard_modifiers().control)?;
        let copied = clipboard.get_contents().ok()?;
        let is_plain = !copied.contains('\t') && (copied.contains('\n') || !copied.contains('\r'));
        (!is_plain).then(|| plain_line_ends(&copied))
    }

    fn deliver(&mut self) {
        while self.ui.poll_message().is_some() {}
        // The box does this in the engine's update, which the screens do without.
        if let Some(text_box) = self.ui[self.handle].cast_mut::<text_box::TextBox>()
            && !text_box.has_focus
        {
            *text_box.caret_visible = false;
        }
        // Several keys can come in one frame, and each needs the lines as the last one left them.
        self.ui.update_layout(self.ui.screen_size());
    }
}
