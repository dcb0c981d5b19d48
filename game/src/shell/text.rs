//! Every word on screen, through Fluent.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fyrox::core::log::Log;

use super::ui::facts::{Facts, Value};

/// Built in, so that a message can be shown when nothing else will load.
const ENGLISH: &str = include_str!("../../../data/shell/text/en.ftl");

/// The interface's messages in one language.
pub struct Text {
    bundle: FluentBundle<FluentResource>,
}

impl Text {
    /// The messages of `en.ftl`. A line that does not parse is logged and left out.
    pub fn english() -> Self {
        let resource =
            FluentResource::try_new(ENGLISH.to_owned()).unwrap_or_else(|(rest, errors)| {
                Log::err(format!("en.ftl has errors: {errors:?}"));
                rest
            });
        let mut bundle = FluentBundle::new(vec!["en".parse().unwrap_or_default()]);
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| group_digits(value)));
        bundle.add_resource_overriding(resource);
        Self { bundle }
    }

    /// Message `words` if there is one, and otherwise the words as a designer typed them.
    pub(crate) fn message_or_itself(&self, words: &str) -> String {
        if self.bundle.has_message(words) {
            self.format(words, &[])
        } else {
            words.to_owned()
        }
    }

    /// Message `id`, with the values in `scopes` as its arguments. Later scopes win.
    pub fn format(&self, id: &str, scopes: &[&Facts]) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|found| found.value()) else {
            Log::err(format!("en.ftl has no message named {id}"));
            return id.to_owned();
        };
        let mut args = FluentArgs::new();
        for (name, value) in scopes.iter().flat_map(|facts| facts.values()) {
            match value {
                Value::Number(number) => args.set(*name, *number),
                Value::Text(text) => args.set(*name, text.as_str()),
            }
        }
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&args), &mut errors);
        if !errors.is_empty() {
            Log::err(format!("Message {id} has errors: {errors:?}"));
        }
        text.into_owned()
    }
}

/// Writes 1240 as 1,240. Fluent for Rust does not group digits itself.
fn group_digits(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let mut digits = number.as_string().into_owned();
    for place in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(place, ',');
    }
    Some(digits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_counted() {
        let text = Text::english();
        for (moves, expected) in [
            (1, "1 move"),
            (999, "999 moves"),
            (1240, "1,240 moves"),
            (123_456, "123,456 moves"),
            (1_234_567, "1,234,567 moves"),
        ] {
            let facts = Facts::default().number("moves", moves);
            assert_eq!(text.format("moves-spoken", &[&facts]), expected);
        }
    }
}
