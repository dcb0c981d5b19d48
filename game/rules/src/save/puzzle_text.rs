//! Reads and writes a puzzle's document without parsing its games, which are nearly all of it.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, Map, Value};

use super::{
    format::{self, PuzzleSave, Unusable},
    game_text::GameText,
};

const SLOTS: &str = "slots";
const GAME: &str = "game";

const JSON_SPACE: [char; 4] = [' ', '\t', '\n', '\r'];

pub(super) fn decode(text: &str) -> Result<PuzzleSave, Unusable> {
    let Some((fields, games)) = split_off_games(text) else {
        // It is damaged or has another shape, as a newer version's may.
        return format::decode_whole(text);
    };
    let mut save: PuzzleSave = format::decode_fields(fields)?;
    for (slot, game) in save.slots.iter_mut().zip(games) {
        slot.game = game;
    }
    Ok(save)
}

pub(super) fn encode(save: &PuzzleSave) -> serde_json::Result<String> {
    let games = save.slots.iter().map(|slot| slot.game.as_str().len());
    let heads = save.slots.iter().map(serde_json::to_string);
    let heads: Vec<String> = heads.collect::<Result<_, _>>()?;
    let punctuation = format!(r#","{SLOTS}":[]"#).len() + heads.len() * r#","game":,"#.len();

    let mut text = format::encode_whole(save)?;
    text.reserve_exact(games.chain(heads.iter().map(String::len)).sum::<usize>() + punctuation);
    reopen_for(SLOTS, &mut text);
    text.push('[');
    for (index, (slot, head)) in save.slots.iter().zip(heads).enumerate() {
        if index > 0 {
            text.push(',');
        }
        text.push_str(&head);
        reopen_for(GAME, &mut text);
        text.extend([slot.game.as_str(), "}"]);
    }
    text.push_str("]}");
    Ok(text)
}

/// Begins one more field in the object that `text` ends with.
fn reopen_for(key: &str, text: &mut String) {
    text.pop();
    text.extend([",\"", key, "\":"]);
}

/// The document's fields with no game in any slot, and the game of each slot.
fn split_off_games(text: &str) -> Option<(Map<String, Value>, Vec<GameText>)> {
    let (mut reader, mut games) = (Reader(text), Vec::new());
    let fields = reader.object(|reader, key| {
        if key != SLOTS {
            return reader.value();
        }
        let slots = reader.list(['[', ']'], read_slot)?;
        let heads: Vec<Value>;
        (heads, games) = slots.into_iter().unzip();
        Some(heads.into())
    })?;
    let is_all = reader.0.trim_start_matches(JSON_SPACE).is_empty();
    is_all.then_some((fields, games))
}

fn read_slot(reader: &mut Reader) -> Option<(Value, GameText)> {
    let mut game = GameText::default();
    let head = reader.object(|reader, key| {
        if key != GAME {
            return reader.value();
        }
        game = GameText::from_json(reader.value_text()?.to_owned());
        Some(Value::Null)
    })?;
    Some((head.into(), game))
}

/// The text still to be read. It steps over brackets and commas, and leaves values to serde_json.
struct Reader<'a>(&'a str);

impl<'a> Reader<'a> {
    fn value<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut values = Deserializer::from_str(self.0).into_iter();
        let value = values.next()?.ok()?;
        self.0 = &self.0[values.byte_offset()..];
        Some(value)
    }

    fn value_text(&mut self) -> Option<&'a str> {
        let from_value = self.0.trim_start_matches(JSON_SPACE);
        self.value::<IgnoredAny>()?;
        Some(&from_value[..from_value.len() - self.0.len()])
    }

    fn object(
        &mut self,
        mut read_value: impl FnMut(&mut Self, &str) -> Option<Value>,
    ) -> Option<Map<String, Value>> {
        let fields = self.list(['{', '}'], |reader| {
            let key: String = reader.value()?;
            reader.skip(':')?;
            read_value(reader, &key).map(|value| (key, value))
        })?;
        Some(Map::from_iter(fields))
    }

    fn list<T>(
        &mut self,
        [open, close]: [char; 2],
        mut read_item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.skip(open)?;
        let mut items = Vec::new();
        while self.skip(close).is_none() {
            if !items.is_empty() {
                self.skip(',')?;
            }
            items.push(read_item(self)?);
        }
        Some(items)
    }

    fn skip(&mut self, mark: char) -> Option<()> {
        self.0 = self.0.trim_start_matches(JSON_SPACE).strip_prefix(mark)?;
        Some(())
    }
}
