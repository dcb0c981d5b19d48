//! Sound and vibration.

use super::{Saves, format::SettingsSave};

/// What the settings screen changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The volume of music, in percent.
    pub music: u8,
    /// The volume of effects, in percent.
    pub effects: u8,
    /// Whether the device vibrates.
    pub vibration: bool,
}

const FULL_VOLUME: u8 = 100;

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 60,
            effects: 80,
            vibration: true,
        }
    }
}

impl Settings {
    pub(super) fn from_save(save: &SettingsSave) -> Self {
        let default = Self::default();
        Self {
            music: save.music.unwrap_or(default.music).min(FULL_VOLUME),
            effects: save.effects.unwrap_or(default.effects).min(FULL_VOLUME),
            vibration: save.vibration.unwrap_or(default.vibration),
        }
    }

    /// Only what differs, so that saving it leaves another window's changes alone.
    pub(super) fn changes_since(&self, old: &Self) -> SettingsSave {
        SettingsSave {
            music: (self.music != old.music).then_some(self.music),
            effects: (self.effects != old.effects).then_some(self.effects),
            vibration: (self.vibration != old.vibration).then_some(self.vibration),
            ..SettingsSave::default()
        }
    }
}

impl Saves {
    /// The player's settings, with defaults for those never changed.
    pub fn settings(&mut self) -> Settings {
        let (document, _) = self.settings_document();
        Settings::from_save(document.contents())
    }

    /// Saves the settings that differ from [`settings`](Self::settings).
    pub fn set_settings(&mut self, settings: Settings) {
        let change = settings.changes_since(&self.settings());
        let (document, backend) = self.settings_document();
        document.save(&change, backend);
    }
}
