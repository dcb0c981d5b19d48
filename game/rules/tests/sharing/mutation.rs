//! Damage to texts and to JSON.

use serde_json::{Value, json};

/// Each shorter beginning of `text`, and `text` with each character replaced by each of `marks`.
pub fn damaged_texts<'a>(text: &'a str, marks: &'a str) -> impl Iterator<Item = String> + 'a {
    text.char_indices().flat_map(move |(at, old)| {
        let (before, after) = (&text[..at], &text[at + old.len_utf8()..]);
        let changed = marks
            .chars()
            .map(move |mark| format!("{before}{mark}{after}"));
        changed.chain([before.to_owned()])
    })
}

/// Copies of `json`, each with one value at any depth replaced, dropped or repeated.
pub fn mutants(json: &Value) -> Vec<Value> {
    let mut found = vec![Value::Null];
    match json {
        Value::Null | Value::Bool(_) => found.extend([json!(true), json!(false), json!(3)]),
        Value::Number(_) => {
            let whole = [-40, -1, 0, 1, 2, 13, 40, 255, 32_767, i64::from(u32::MAX)];
            found.extend(whole.map(Value::from));
            found.push(json!(1e300));
        }
        Value::String(text) => {
            found.extend([json!(""), json!(text.repeat(40))]);
            found.extend(damaged_texts(text, "#.0").map(Value::from));
        }
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                let with =
                    |middle: &[Value]| [&items[..index], middle, &items[index + 1..]].concat();
                found.extend([with(&[]), with(&[item.clone(), item.clone()])].map(Value::from));
                found.extend(mutants(item).into_iter().map(|new| with(&[new]).into()));
            }
        }
        Value::Object(fields) => {
            for (key, field) in fields {
                found.extend(mutants(field).into_iter().map(|new| {
                    let mut copy = json.clone();
                    copy[key] = new;
                    copy
                }));
            }
        }
    }
    found
}
