//! Passes each button and text to the picker or the list editor, and keeps what they show.

use super::{Action, Part, WordSearchBoard, own::Editor, picker::Picker};
use crate::{
    kit::{Request, Services},
    ui::{Facts, State},
};

#[derive(Clone, Debug)]
pub struct Menus {
    /// The picker as it opens.
    start: Picker,
    picker: Picker,
    editor: Option<Editor>,
    /// Worked out as they change, since a report comes every second.
    pub facts: Facts,
    awaits_pictures: bool,
}

impl Menus {
    pub fn new(picker: Picker) -> Self {
        Self {
            start: picker.clone(),
            picker,
            editor: None,
            facts: Facts::default(),
            awaits_pictures: false,
        }
    }

    pub(super) fn press(&mut self, action: Action, value: usize, services: &mut Services) {
        match action {
            Action::Picker => (self.picker, self.editor) = (self.start.clone(), None),
            Action::OwnWords => self.editor = Some(self.picker.edit_list(services)),
            Action::NewList | Action::CopyTheme => {
                let editor = self.editor.insert(self.picker.new_list(services));
                match self.picker.theme_as_list() {
                    Some(Ok(text)) => editor.offer(&text, services),
                    Some(Err(fault)) => return services.stage.refuse(fault),
                    None => {}
                }
                (services.stage).ask(Request::OpenDialog(Action::OwnWords.into()));
            }
            _ => {
                self.picker.press(action, value, services);
                if let Some(editor) = &mut self.editor {
                    editor.press(action, value, services);
                }
            }
        }
    }

    pub fn take_typed(&mut self, text: &str, services: &mut Services) {
        if let Some(editor) = &mut self.editor {
            editor.take_typed(text, services);
        }
    }

    /// A file, or another app's text, is a new list.
    pub fn take_offer(&mut self, text: &str, services: &mut Services) {
        let mut editor = self.picker.new_list(services);
        if let Some(open) = self.editor.take() {
            editor.keep_choices_of(open);
        }
        self.editor.insert(editor).offer(text, services);
    }

    /// No dialog is open, so no report need carry their long lists.
    pub fn close(&mut self) {
        (self.editor, self.facts) = (None, Facts::default());
    }

    /// Says whether the themes' pictures have just arrived.
    pub fn take_pictures(&mut self, script: &WordSearchBoard, services: &mut Services) -> bool {
        let have_arrived = self.awaits_pictures && !services.lists.is_loading();
        if have_arrived {
            self.refresh(script, services);
        }
        have_arrived
    }

    pub fn refresh(&mut self, script: &WordSearchBoard, services: &mut Services) {
        let picker = self.picker.refresh(script, services);
        self.awaits_pictures = services.lists.is_loading();
        let editor = self.editor.as_ref();
        let editor = editor.map(|editor| editor.facts(*script.own_words, &services.text));
        self.facts = Facts::default()
            .part(Part::Choices, picker)
            .part(Part::Editor, editor.unwrap_or_else(|| State::Hidden.into()));
    }
}
