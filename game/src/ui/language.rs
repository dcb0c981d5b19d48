//! The languages of the interface. Those of Word Search's words are a list of their own.

use super::text::{Bundle, group_digits};

/// One translation of the interface.
pub struct Language {
    /// As in ISO 639-1. It names the file in `data/shell/text`, and the choice in a save.
    pub code: &'static str,
    /// What its speakers call it.
    pub name: &'static str,
    /// Fluent takes a formatter only as a plain function, so each language has its own.
    pub(super) group_digits: fn(&mut Bundle),
    /// Built in, so that a message can be shown when nothing else will load.
    pub(super) messages: &'static str,
}

macro_rules! language {
    ($code:literal, $name:literal, $thousands:literal) => {
        Language {
            code: $code,
            name: $name,
            group_digits: |bundle| {
                bundle.set_formatter(Some(|value, _| group_digits(value, $thousands)));
            },
            messages: include_str!(concat!("../../../data/shell/text/", $code, ".ftl")),
        }
    };
}

/// Each with what it puts between thousands, in the menu's order. The first stands in for a message that another lacks.
pub static LANGUAGES: &[Language] = &[
    language!("en", "English", ','),
    language!("es", "Español", '.'),
    language!("fr", "Français", '\u{a0}'),
    language!("de", "Deutsch", '.'),
    language!("it", "Italiano", '.'),
    language!("pt", "Português", '.'),
    language!("tr", "Türkçe", '.'),
    language!("ru", "Русский", '\u{a0}'),
];

impl Language {
    pub(crate) fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub(crate) fn from_code(code: &str) -> Option<&'static Self> {
        (LANGUAGES.iter()).find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// The first that the game has, of the system's tags such as `pt-BR` or `de_AT`.
    pub(crate) fn best_of(tags: &[String]) -> &'static Self {
        let known = |tag: &String| Self::from_code(tag.split(['-', '_']).next()?);
        tags.iter().find_map(known).unwrap_or(Self::english())
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_known_language_of_the_system_is_taken() {
        for (tags, code) in [
            (&["pt-BR", "en"][..], "pt"),
            (&["ja-JP", "de_AT", "fr"], "de"),
            (&["C"], "en"),
            (&[], "en"),
        ] {
            let tags: Vec<_> = tags.iter().map(|tag| tag.to_string()).collect();
            assert_eq!(Language::best_of(&tags).code, code);
        }
    }
}
