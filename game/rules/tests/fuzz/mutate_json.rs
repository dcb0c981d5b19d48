//! Damage that keeps JSON well formed, and mostly keeps each value's type.

use serde_json::{Value, json};

use crate::{dice::Dice, mutate_bytes};

#[rustfmt::skip]
const NUMBERS: &[i64] = &[
    0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 16, 20, 39, 40, 41, 100, 127, 128, 255, 256, 32_767, 1_000_000,
    -1, -2, -40, -128, -32_768, u32::MAX as i64 - 1, u32::MAX as i64, i64::MAX,
];

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "", "reset", "playing", "finished", "unplayed", "tap", "up", "left", "tile", "wall", "socket",
    "piece", "actor", "control", "number", "backdrop", "#####", "1 5 7", "ru", "tr", "@daily",
    "2000-01-01", "9999-12-31", "seconds/own", "version", "slots", "game", "pattern", "found",
];

/// The text of `json` after changes to its structure or, less often, its bytes.
pub fn mutated(json: &Value, dice: &mut Dice) -> Vec<u8> {
    if dice.one_in(4) {
        let text = if dice.one_in(4) {
            format!("{json:#}")
        } else {
            json.to_string()
        };
        return mutate_bytes::mutated(text.as_bytes(), dice);
    }
    let mut mutant = json.clone();
    for _ in 0..dice.changes() {
        let mut skip = dice.below(nodes(&mutant).len());
        change(node_mut(&mut mutant, &mut skip).unwrap(), json, dice);
    }
    mutant.to_string().into()
}

fn change(node: &mut Value, original: &Value, dice: &mut Dice) {
    match node {
        _ if dice.one_in(12) => *node = (*dice.pick(&nodes(original))).clone(),
        _ if dice.one_in(20) => {
            let strangers = [json!(null), json!([]), json!({}), json!(0.5), json!(-1e300)];
            *node = dice.pick(&strangers).clone();
        }
        Value::Null => *node = json!(dice.pick(NUMBERS)),
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(number) if dice.one_in(2) => {
            let near = number.as_i64().unwrap_or(0);
            *node = json!(near.saturating_add(*dice.pick(&[-2, -1, 1, 2])));
        }
        Value::Number(_) => *node = json!(dice.pick(NUMBERS)),
        Value::String(_) if dice.one_in(3) => *node = json!(dice.pick(WORDS)),
        Value::String(text) => *text = mutate_bytes::mutated_text(text, dice),
        Value::Array(items) if !items.is_empty() => change_items(items, dice),
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(dice.below(fields.len())).unwrap().clone();
            let value = fields[&key].clone();
            match dice.below(4) {
                0 => fields.remove(&key),
                1 => fields.insert(dice.pick(WORDS).to_string(), value),
                2 => fields.insert(dice.pick(WORDS).to_string(), json!(dice.pick(WORDS))),
                _ => fields.insert(mutate_bytes::mutated_text(&key, dice), value),
            };
        }
        Value::Array(_) | Value::Object(_) => *node = json!([dice.pick(NUMBERS)]),
    }
}

fn change_items(items: &mut Vec<Value>, dice: &mut Dice) {
    let (one, other) = (dice.below(items.len()), dice.below(items.len()));
    match dice.below(5) {
        0 => drop(items.remove(one)),
        1 => items.truncate(one),
        2 => items.swap(one, other),
        // Copies that differ a little get past the checks for repeats.
        _ => {
            for _ in 0..*dice.pick(&[1, 1, 1, 2, 10]) {
                let mut copy = items[one].clone();
                let mut skip = dice.below(nodes(&copy).len());
                change(node_mut(&mut copy, &mut skip).unwrap(), &items[one], dice);
                items.insert(other, copy);
            }
        }
    }
}

/// `json` and every value within it.
fn nodes(json: &Value) -> Vec<&Value> {
    let mut found = vec![json];
    let mut next = 0;
    while let Some(&node) = found.get(next) {
        match node {
            Value::Array(items) => found.extend(items),
            Value::Object(fields) => found.extend(fields.values()),
            _ => {}
        }
        next += 1;
    }
    found
}

/// The value that comes after `skip` others, depth first.
fn node_mut<'a>(json: &'a mut Value, skip: &mut usize) -> Option<&'a mut Value> {
    if *skip == 0 {
        return Some(json);
    }
    *skip -= 1;
    match json {
        Value::Array(items) => items.iter_mut().find_map(|item| node_mut(item, skip)),
        Value::Object(fields) => fields.values_mut().find_map(|field| node_mut(field, skip)),
        _ => None,
    }
}
