//! Vibration.

/// Holds buzzes until the end of the frame, so that scripts need no access to the device.
#[derive(Default)]
pub struct Haptics {
    due: Vec<u32>,
}

impl Haptics {
    pub(super) fn buzz(&mut self, milliseconds: u32) {
        self.due.push(milliseconds);
    }

    /// Each in milliseconds.
    pub fn take_due(&mut self) -> impl Iterator<Item = u32> {
        self.due.drain(..)
    }
}
