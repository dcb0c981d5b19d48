//! Text to copy by hand, where the game may not use the clipboard.

use super::{Desk, Dialog, dialog::NoAction};

pub struct CopyText(pub String);

impl Dialog for CopyText {
    const NAME: &'static str = "copy-text";
    const NEEDS: &'static [(&'static str, usize)] = &[("text-entry", 1)];
    type Action = NoAction;

    fn open(desk: &mut Desk) -> Self {
        Self(desk.device.platform.site())
    }

    fn offered_text(&self) -> Option<&str> {
        Some(&self.0)
    }
}
