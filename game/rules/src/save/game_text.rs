//! A slot's game, held as the text that storage has.

use std::{cell::OnceCell, rc::Rc};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, value::RawValue};

use crate::{History, Rules};

/// One JSON value. It is not read until it is resumed, so that a bad game spoils only its slot
/// and a long one costs the others nothing but a copy. Cloning is cheap.
#[derive(Clone, Default)]
pub(super) struct GameText(Rc<Text>);

#[derive(Default)]
struct Text {
    json: Box<RawValue>,
    moves: OnceCell<u32>,
}

impl GameText {
    fn new(json: Box<RawValue>) -> Self {
        let moves = OnceCell::new();
        Self(Rc::new(Text { json, moves }))
    }

    pub(super) fn of<R: Rules>(game: &History<R>) -> Option<Self> {
        let text = Self::new(RawValue::from_string(game.to_json().ok()?).ok()?);
        text.0.moves.get_or_init(|| game.moves());
        Some(text)
    }

    pub(super) fn as_str(&self) -> &str {
        self.0.json.get()
    }

    /// Whether it stands for a damaged game that was dropped.
    pub(super) fn is_null(&self) -> bool {
        self.as_str() == RawValue::NULL.get()
    }

    /// The game, if it could have been played.
    pub(super) fn replay<R: Rules>(&self) -> Option<History<R>> {
        serde_json::from_str(self.as_str()).ok()
    }

    /// What [`History::moves`] would say, without the puzzle's rules.
    pub(super) fn moves(&self) -> u32 {
        *self.0.moves.get_or_init(|| {
            let game = self.to_value();
            let latest_first = steps_in_effect(&game).iter().rev();
            latest_first.take_while(|step| *step != "reset").count() as u32
        })
    }

    /// For comparing games without their rules, however their texts are laid out.
    pub(super) fn to_value(&self) -> Value {
        self.as_str().parse().unwrap_or_default()
    }
}

pub(super) fn steps(game: &Value) -> &[Value] {
    game["steps"].as_array().map_or(&[], Vec::as_slice)
}

pub(super) fn steps_in_effect(game: &Value) -> &[Value] {
    let cursor = game["cursor"].as_u64().unwrap_or(0);
    steps(game).get(..cursor as usize).unwrap_or_default()
}

impl Serialize for GameText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.json.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for GameText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Box::deserialize(deserializer).map(Self::new)
    }
}
