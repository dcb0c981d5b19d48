//! Every word on screen, through Fluent.

use super::ui::facts::{Facts, Value};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fyrox::core::log::Log;
use quintet_rules::word_search::Language;

type Bundle = FluentBundle<FluentResource>;

/// The interface's messages in one language.
pub struct Text {
    language: Language,
    /// That language's messages, then the English ones for any that it lacks.
    bundles: Vec<Bundle>,
}

impl Text {
    /// The messages of `en.ftl`. A line that does not parse is logged and left out.
    pub fn english() -> Self {
        Self::new(Language::English)
    }

    pub(crate) fn new(language: Language) -> Self {
        let mut languages = vec![language, Language::English];
        languages.dedup();
        Self {
            language,
            bundles: languages.into_iter().map(bundle).collect(),
        }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// Message `id`, with the values in `scopes` as its arguments. Later scopes win.
    pub fn format(&self, id: &str, scopes: &[&Facts]) -> String {
        self.find(id, scopes).unwrap_or_else(|| {
            Log::err(format!("en.ftl has no message named {id}"));
            id.to_owned()
        })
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
                Value::Message { id, otherwise } => {
                    args.set(*name, self.find(id, &[]).unwrap_or(otherwise.clone()));
                }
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

/// The first of the system's languages that the game has, from tags such as `pt-BR` or `de_AT`.
pub(super) fn best_language(tags: &[String]) -> Language {
    let known = |tag: &String| Language::from_code(tag.split(['-', '_']).next()?);
    tags.iter().find_map(known).unwrap_or_default()
}

/// Built in, so that a message can be shown when nothing else will load.
fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../../data/shell/text/en.ftl"),
        Language::Spanish => include_str!("../../../data/shell/text/es.ftl"),
        Language::French => include_str!("../../../data/shell/text/fr.ftl"),
        Language::German => include_str!("../../../data/shell/text/de.ftl"),
        Language::Italian => include_str!("../../../data/shell/text/it.ftl"),
        Language::Portuguese => include_str!("../../../data/shell/text/pt.ftl"),
        Language::Turkish => include_str!("../../../data/shell/text/tr.ftl"),
        Language::Russian => include_str!("../../../data/shell/text/ru.ftl"),
    }
}

fn bundle(language: Language) -> Bundle {
    let code = language.code();
    let resource =
        FluentResource::try_new(source(language).to_owned()).unwrap_or_else(|(rest, errors)| {
            Log::err(format!("{code}.ftl has errors: {errors:?}"));
            rest
        });
    let mut bundle = FluentBundle::new(vec![code.parse().unwrap_or_default()]);
    // The font has no glyphs for the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(match language {
        Language::English => |value, _| group_digits(value, ','),
        Language::French | Language::Russian => |value, _| group_digits(value, '\u{a0}'),
        _ => |value, _| group_digits(value, '.'),
    }));
    bundle.add_resource_overriding(resource);
    bundle
}

/// Writes 1240 as 1,240. Fluent for Rust does not group digits itself.
fn group_digits(value: &FluentValue, separator: char) -> Option<String> {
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
            (Language::Russian, 1, "1 ход"),
            (Language::Russian, 3, "3 хода"),
            (Language::Russian, 11, "11 ходов"),
            (Language::Russian, 1021, "1\u{a0}021 ход"),
            (Language::German, 1, "1 Zug"),
            (Language::German, 1240, "1.240 Züge"),
            (Language::French, 0, "0 coup"),
            (Language::French, 2, "2 coups"),
        ] {
            let facts = Facts::default().number("moves", moves);
            let said = Text::new(language).format("moves-spoken", &[&facts]);
            assert_eq!(said, expected);
        }
    }

    #[test]
    fn every_language_has_every_message() {
        let lines = source(Language::English).lines();
        let ids: Vec<_> = lines
            .filter(|line| line.starts_with(char::is_alphabetic))
            .filter_map(|line| line.split(' ').next())
            .collect();
        assert!(ids.contains(&"title"));
        for language in Language::ALL {
            let bundle = bundle(language);
            let missing: Vec<_> = ids.iter().filter(|id| !bundle.has_message(id)).collect();
            assert!(missing.is_empty(), "{language:?} lacks {missing:?}");
        }
    }

    #[test]
    fn the_first_known_language_of_the_system_is_taken() {
        for (tags, code) in [
            (&["pt-BR", "en"][..], "pt"),
            (&["ja-JP", "de_AT", "fr"], "de"),
            (&["C"], "en"),
            (&[], "en"),
        ] {
            let tags: Vec<_> = tags.iter().map(|tag| tag.to_string()).collect();
            assert_eq!(best_language(&tags).code(), code);
        }
    }
}
