//! The theme reader, and the themes that ship.

use std::fs;

use proptest::prelude::*;
use quintet_rules::word_search::{Language::*, *};

use crate::{common::seeded, lists::many_words};

const SMALL: &str =
    "# Fruit\ncolors: #E4F6DF #FDE8E2\n\n[de] Obst\nApfel, Birne\nKiwi\n[en] Fruits\nFig\n";

/// The six themes of the brief, by name.
pub fn shipped() -> [(&'static str, Theme); 6] {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/word-search/themes");
    [
        "fruits",
        "animals",
        "countries",
        "vegetables",
        "music",
        "computer",
    ]
    .map(|name| {
        let text = fs::read_to_string(format!("{folder}/{name}.txt")).unwrap();
        (
            name,
            Theme::parse(&text).unwrap_or_else(|why| panic!("{name}: {why}")),
        )
    })
}

#[test]
fn shipped_themes_have_enough_words_in_every_language() {
    for (name, theme) in shipped() {
        let fewest = if matches!(name, "animals" | "countries") {
            60
        } else {
            30
        };
        for language in Language::ALL {
            assert!(
                theme.words(language).len() >= fewest,
                "{name} in {language:?}"
            );
        }
    }
}

#[test]
fn a_theme_may_lack_languages_or_colours() {
    let theme = Theme::parse(SMALL).unwrap();
    assert_eq!(
        theme.colors(),
        Some([[0xE4, 0xF6, 0xDF], [0xFD, 0xE8, 0xE2]])
    );
    assert!(theme.languages().eq([English, German]));
    assert_eq!(
        (theme.title(German), theme.words(German).len()),
        (Some("Obst"), 3)
    );
    assert_eq!((theme.title(French), theme.words(French).len()), (None, 0));
    assert_eq!(Theme::parse("[en] Fruits\nFig").unwrap().colors(), None);
}

#[test]
fn a_theme_reads_alike_however_it_was_saved() {
    let messy = "\u{feff}\"# Fruit\";;\r\n Colours : e4f6df, #fde8e2 # pale\r;;\r\n\"[ DE ]\u{a0}Obst\";;\r\n\
                 - Apfel;\"Birne\"\tAPFEL # again\r\nKiwi,\r\n[en]Fruits\r\n1. Fig";
    assert_eq!(Theme::parse(messy), Theme::parse(SMALL));
}

#[test]
fn faults_name_their_line() {
    let too_many = format!("[en] A\n{}", many_words(MAX_WORDS + 1));
    let table = [
        ("\nFig", 2, ThemeFault::MissingHeading),
        ("colors: #E4F6DF", 1, ThemeFault::BadColors),
        ("colors: red green", 1, ThemeFault::BadColors),
        (
            "colors: 000000 000000\ncolors: 000000 000000",
            2,
            ThemeFault::RepeatedColors,
        ),
        ("[en Fruits", 1, ThemeFault::BadHeading),
        ("[en]\nFig", 1, ThemeFault::BadHeading),
        ("[xx] Fruit", 1, ThemeFault::UnknownLanguage("xx".into())),
        (
            "[en] A\nFig\n[en] B",
            3,
            ThemeFault::RepeatedLanguage(English),
        ),
        ("[en] A\n[de] B\nApfel", 1, ThemeFault::NoWords),
        (&too_many, MAX_WORDS + 2, ThemeFault::TooManyWords),
    ];
    for (text, line, fault) in table {
        assert_eq!(Theme::parse(text), Err(ThemeError { line, fault }));
    }
    assert_eq!(
        Theme::parse("[en] Music\r\n\r\nHarp, MP3")
            .unwrap_err()
            .to_string(),
        "line 3: \"MP3\" cannot be used: '3' is not a letter of this language"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_edit_gives_a_theme_or_a_line_of_the_text(at in 0..SMALL.len(), edit in "[\\[\\]#:\n ]?.{0,4}") {
        let text = format!("{}{edit}{}", &SMALL[..at], &SMALL[at + 1..]);
        match Theme::parse(&text) {
            Ok(theme) => prop_assert!(theme.languages().all(|l| !theme.words(l).is_empty())),
            Err(error) => prop_assert!((1..=14).contains(&error.line)),
        }
    }
}

#[test]
fn one_language_can_be_read_without_the_others() {
    let text = "[en] Space\nMars, Moon\n[de] All\nMond\nR2D2\n";
    let english = Theme::parse_in(text, &[Language::English]).unwrap();
    assert_eq!(english.words(Language::English).len(), 2);
    assert_eq!(english.title(Language::German), Some("All"));
    assert!(english.words(Language::German).is_empty());
    let fault = Theme::parse_in(text, &[Language::German]).unwrap_err();
    assert_eq!(fault.line, 5);
    assert_eq!(Theme::parse_in("Mars", &[]), Theme::parse("Mars"));
}
