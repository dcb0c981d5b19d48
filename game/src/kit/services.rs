//! What the plugin offers to scripts.

use super::{Stage, haptics::Haptics, lists::Lists};
use crate::{
    audio::Audio,
    motion::{Clock, Tweens},
    ui::Text,
};
use fyrox::script::PluginsRefMut;
use quintet_rules::save::{MemoryStorage, Saves};

pub struct Services {
    pub tweens: Tweens,
    pub clock: Clock,
    pub audio: Audio,
    pub haptics: Haptics,
    pub saves: Saves,
    pub stage: Stage,
    pub text: Text,
    pub lists: Lists,
    /// The web address that a link follows.
    pub site: String,
}

/// The plugin implements this for a script's list of plugins, so that the kit need not name it.
pub trait Host {
    fn services(&mut self) -> &mut Services;
}

/// Silent, in English, and with saves kept in memory.
impl Default for Services {
    fn default() -> Self {
        Self {
            tweens: Tweens::default(),
            clock: Clock::default(),
            audio: Audio::default(),
            haptics: Haptics::default(),
            saves: Saves::new(Box::new(MemoryStorage::default())),
            stage: Stage::default(),
            text: Text::english(),
            lists: Lists::default(),
            site: String::new(),
        }
    }
}

impl Services {
    /// The services, from a script's context.
    pub fn of<'a>(plugins: &'a mut PluginsRefMut) -> &'a mut Self {
        plugins.services()
    }

    /// Buzzes, unless the player has turned that off.
    pub fn vibrate(&mut self, milliseconds: u32) {
        if milliseconds > 0 && self.saves.settings().vibration {
            self.haptics.buzz(milliseconds);
        }
    }

    /// Whether colours are to be told apart by symbols too.
    pub fn shows_symbols(&mut self) -> bool {
        self.saves.preferences().symbols
    }
}
