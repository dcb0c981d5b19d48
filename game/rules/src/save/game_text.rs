//! A slot's game, held as the text that storage has.

use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, value::RawValue};

use crate::{History, Rules};

/// One JSON value. It is not read until it is resumed, so that a bad game spoils only its slot
/// and a long one costs the others nothing but a copy. Cloning is cheap.
#[derive(Clone, Default)]
pub(super) struct GameText(Rc<Box<RawValue>>);

impl GameText {
    pub(super) fn of<R: Rules>(game: &History<R>) -> Option<Self> {
        let json = RawValue::from_string(game.to_json().ok()?).ok()?;
        Some(Self(json.into()))
    }

    pub(super) fn as_str(&self) -> &str {
        self.0.get()
    }

    /// Whether it stands for a damaged game that was dropped.
    pub(super) fn is_null(&self) -> bool {
        self.as_str() == RawValue::NULL.get()
    }

    /// The game, if it could have been played.
    pub(super) fn replay<R: Rules>(&self) -> Option<History<R>> {
        serde_json::from_str(self.as_str()).ok()
    }

    /// For comparing games without their rules, however their texts are laid out.
    pub(super) fn to_value(&self) -> Value {
        self.as_str().parse().unwrap_or_default()
    }
}

impl Serialize for GameText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Box::deserialize(deserializer).map(|json| Self(Rc::new(json)))
    }
}
