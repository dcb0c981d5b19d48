//! A slot's game, held as the text that storage has.

use std::rc::Rc;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::{History, Rules};

const NULL: &str = "null";

/// One JSON value. It is not read until it is resumed, so that a bad game spoils only its slot
/// and a long one costs the others nothing but a copy. Cloning is cheap.
#[derive(Clone)]
pub(super) struct GameText(Rc<String>);

impl GameText {
    pub(super) fn of<R: Rules>(game: &History<R>) -> Option<Self> {
        game.to_json().ok().map(Self::from_json)
    }

    /// `json` must be well formed, as it goes into a document unchecked.
    pub(super) fn from_json(json: String) -> Self {
        Self(Rc::new(json))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether it stands for a damaged game that was dropped.
    pub(super) fn is_null(&self) -> bool {
        self.as_str() == NULL
    }

    /// The game, if it could have been played.
    pub(super) fn replay<R: Rules>(&self) -> Option<History<R>> {
        serde_json::from_str(&self.0).ok()
    }

    /// For comparing games without their rules, however their texts are laid out.
    pub(super) fn to_value(&self) -> Value {
        self.0.parse().unwrap_or_default()
    }
}

impl Default for GameText {
    fn default() -> Self {
        Self::from_json(NULL.to_owned())
    }
}

impl<'de> Deserialize<'de> for GameText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Value::deserialize(deserializer).map(|game| Self::from_json(game.to_string()))
    }
}
