//! Keeps a browser from deleting the saves, or says that it will.

use super::{
    device::Device,
    notices::{Message, Notices},
    travel::Travel,
};
use quintet_rules::save::Saves;

#[derive(Default)]
pub struct Safekeeping {
    has_progress: bool,
}

impl Safekeeping {
    /// Firefox puts the request to the player, so it waits until there is something to keep.
    pub fn note_progress(&mut self, device: &Device) {
        if !std::mem::replace(&mut self.has_progress, true) {
            device.platform.keep_saves();
        }
    }

    /// Warns once, on the hub, where a backup is two taps away and no game is interrupted.
    pub fn warn(&self, travel: &Travel, device: &Device, saves: &mut Saves, notices: &mut Notices) {
        let is_on_hub = travel.board().is_none() && !travel.is_under_way();
        if !(self.has_progress && is_on_hub) {
            return;
        }
        let mut preferences = saves.preferences();
        if !preferences.warned_of_loss && device.platform.may_lose_saves() {
            notices.reply(Message::plain("notice-loss"));
            preferences.warned_of_loss = true;
            saves.set_preferences(preferences);
        }
    }
}
