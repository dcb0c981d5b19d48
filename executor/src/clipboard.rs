//! The system's clipboard.

use fyrox::{
    core::log::Log,
    gui::copypasta::{ClipboardContext, ClipboardProvider},
};
use quintet_game::platform::Answer;

/// Opened at its first use and then kept: under X11, copied text lasts only as long as its owner.
#[derive(Default)]
pub struct Clipboard(Option<ClipboardContext>);

impl Clipboard {
    pub fn copy(&mut self, text: String) -> Answer {
        match self.open().map(|clipboard| clipboard.set_contents(text)) {
            Some(Ok(())) => Answer::Copied,
            _ => Answer::Refused,
        }
    }

    pub fn paste(&mut self) -> Answer {
        // Some systems report a clipboard that holds no text as an error.
        self.open().map_or(Answer::Refused, |clipboard| {
            Answer::Pasted(clipboard.get_contents().unwrap_or_default())
        })
    }

    fn open(&mut self) -> Option<&mut ClipboardContext> {
        if self.0.is_none() {
            self.0 = ClipboardContext::new()
                .inspect_err(|error| Log::err(format!("Could not open the clipboard: {error}")))
                .ok();
        }
        self.0.as_mut()
    }
}
