//! Every word on screen, through Fluent.

use super::{Facts, Language, facts::Value};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fyrox::core::log::Log;

pub(super) type Bundle = FluentBundle<FluentResource>;

/// The interface's messages in one language.
pub struct Text {
    language: &'static Language,
    /// That language's messages, then the English ones for any that it lacks.
    bundles: Vec<Bundle>,
}

impl Text {
    /// The messages of `en.ftl`. A line that does not parse is logged and left out.
    pub fn english() -> Self {
        Self::new(Language::english())
    }

    pub(crate) fn new(language: &'static Language) -> Self {
        let mut languages = vec![language, Language::english()];
        languages.dedup();
        Self {
            language,
            bundles: languages.into_iter().map(bundle).collect(),
        }
    }

    pub(crate) fn language(&self) -> &'static Language {
        self.language
    }

    /// Message `id`, with the values in `scopes` as its arguments. Later scopes win.
    pub fn format(&self, id: &str, scopes: &[&Facts]) -> String {
        self.find(id, scopes).unwrap_or_else(|| {
            Log::err(format!("en.ftl has no message named {id}"));
            id.to_owned()
        })
    }

    /// Whether there is a message named `id`.
    pub fn has(&self, id: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.has_message(id))
    }

    /// Like [`Self::format`], for a message that need not exist.
    pub(crate) fn find(&self, id: &str, scopes: &[&Facts]) -> Option<String> {
        let (bundle, pattern) = (self.bundles.iter())
            .find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)))?;
        let mut args = FluentArgs::new();
        for (name, value) in scopes.iter().flat_map(|facts| facts.values()) {
            match value {
                Value::Number(number) => args.set(*name, *number),
                Value::Text(text) => args.set(*name, text.as_str()),
                Value::Message(id) => args.set(*name, self.find(id, &[]).unwrap_or(id.clone())),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        if !errors.is_empty() {
            Log::err(format!("Message {id} has errors: {errors:?}"));
        }
        Some(text.into_owned())
    }
}

fn bundle(language: &Language) -> Bundle {
    let code = language.code;
    let resource =
        FluentResource::try_new(language.messages.to_owned()).unwrap_or_else(|(rest, errors)| {
            Log::err(format!("{code}.ftl has errors: {errors:?}"));
            rest
        });
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
    // The font has no glyphs for the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    (language.group_digits)(&mut bundle);
    bundle.add_resource_overriding(resource);
    bundle
}

/// Writes 1240 as 1,240. Fluent for Rust does not group digits itself.
pub(super) fn group_digits(value: &FluentValue, separator: char) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    let mut digits = number.as_string().into_owned();
    for place in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(place, separator);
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

    #[test]
    fn each_language_has_its_own_plurals_and_digits() {
        for (language, moves, expected) in [
            ("ru", 1, "1 ход"),
            ("ru", 3, "3 хода"),
            ("ru", 11, "11 ходов"),
            ("ru", 1021, "1\u{a0}021 ход"),
            ("de", 1, "1 Zug"),
            ("de", 1240, "1.240 Züge"),
            ("fr", 0, "0 coup"),
            ("fr", 2, "2 coups"),
        ] {
            let facts = Facts::default().number("moves", moves);
            let said =
                Text::new(Language::from_code(language).unwrap()).format("moves-spoken", &[&facts]);
            assert_eq!(said, expected);
        }
    }

    #[test]
    fn every_language_has_every_message() {
        let lines = Language::english().messages.lines();
        let ids: Vec<_> = lines
            .filter(|line| line.starts_with(char::is_alphabetic))
            .filter_map(|line| line.split(' ').next())
            .collect();
        assert!(ids.contains(&"title"));
        for language in crate::ui::LANGUAGES {
            let bundle = bundle(language);
            let missing: Vec<_> = ids.iter().filter(|id| !bundle.has_message(id)).collect();
            assert!(missing.is_empty(), "{} lacks {missing:?}", language.code);
        }
    }
}
