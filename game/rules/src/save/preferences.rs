//! Language, sight and motion.

use serde_json::{Map, Value};

use super::{Saves, format::SettingsSave};

// Keys of the settings document.
const LANGUAGE: &str = "language";
const SYMBOLS: &str = "symbols";
const REDUCED_MOTION: &str = "reduced_motion";
const WARNED_OF_LOSS: &str = "warned_of_loss";

/// How the game presents itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// The code of the interface's language. `None` follows the system.
    pub language: Option<String>,
    /// Whether symbols tell apart what colours do.
    pub symbols: bool,
    /// Whether motion is reduced. `None` follows the system.
    pub reduced_motion: Option<bool>,
    /// Whether the player has been told that this browser deletes saves.
    pub warned_of_loss: bool,
}

impl Preferences {
    fn from_save(save: &SettingsSave) -> Self {
        let stored = |key: &str| save.others.get(key);
        Self {
            language: stored(LANGUAGE).and_then(Value::as_str).map(str::to_owned),
            symbols: stored(SYMBOLS).and_then(Value::as_bool).unwrap_or(false),
            reduced_motion: stored(REDUCED_MOTION).and_then(Value::as_bool),
            warned_of_loss: stored(WARNED_OF_LOSS)
                .and_then(Value::as_bool)
                .unwrap_or(false),
        }
    }

    /// `None` is stored as `null`. Were it left out, a merge would bring the old choice back.
    fn into_fields(self) -> [(&'static str, Value); 4] {
        [
            (LANGUAGE, self.language.into()),
            (SYMBOLS, self.symbols.into()),
            (REDUCED_MOTION, self.reduced_motion.into()),
            (WARNED_OF_LOSS, self.warned_of_loss.into()),
        ]
    }
}

impl Saves {
    /// The player's preferences, with defaults for those never changed.
    pub fn preferences(&mut self) -> Preferences {
        let (document, _) = self.settings_document();
        Preferences::from_save(document.contents())
    }

    /// Saves the preferences that differ from [`preferences`](Self::preferences).
    pub fn set_preferences(&mut self, preferences: Preferences) {
        let old = self.preferences().into_fields();
        let changed = preferences
            .into_fields()
            .into_iter()
            .filter(|field| !old.contains(field));
        let change = SettingsSave {
            others: Map::from_iter(changed.map(|(key, value)| (key.to_owned(), value))),
            ..SettingsSave::default()
        };
        let (document, backend) = self.settings_document();
        document.save(&change, backend);
    }
}
