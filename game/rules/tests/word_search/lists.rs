//! A player's own list.

use std::{collections::BTreeSet, fs};

use proptest::prelude::*;
use quintet_rules::word_search::*;

use crate::common::seeded;

fn english(text: &str) -> Result<WordList, ListError> {
    WordList::parse(text, Language::English, 8)
}

/// `count` different words, one to a line.
pub fn many_words(count: usize) -> String {
    let letter = |n: usize| char::from(b'a' + (n % 26) as u8);
    let word = |n| [letter(n), letter(n / 26), letter(n / 676), '\n'];
    (0..count).flat_map(word).collect()
}

#[test]
fn lists_as_people_save_them_read_alike() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/word-lists");
    for name in [
        "plain.txt",
        "notepad.txt",
        "old-mac.txt",
        "spreadsheet.csv",
        "pasted.txt",
        "sentence.txt",
    ] {
        let text = fs::read_to_string(format!("{folder}/{name}")).unwrap();
        let list = WordList::parse(&text, Language::French, 10).unwrap();
        let spellings: Vec<_> = list.words().iter().map(|word| &word.spelling).collect();
        assert_eq!(
            spellings,
            ["Pêche", "Mûre", "Citron vert", "Pomme d'api", "Kiwi"],
            "{name}"
        );
        assert_eq!(list.rejected(), [], "{name}");
    }
}

#[test]
fn what_cannot_be_used_is_named_once_and_never_interpreted() {
    let list =
        english("ox\nwatermelon, ox, fig\n3D\n1984\n# note\n[de] Obst\n<b>hi</b>\n{$x}").unwrap();
    let rejected: Vec<_> = list
        .rejected()
        .iter()
        .map(|r| (r.text.as_str(), r.fault))
        .collect();
    let expected = [
        ("ox", WordFault::TooShort),
        ("watermelon", WordFault::TooLong { longest: 8 }),
        ("3D", WordFault::Letter('3')),
        ("1984", WordFault::Letter('1')),
        ("# note", WordFault::Letter('#')),
        ("[de] Obst", WordFault::Letter('[')),
        ("<b>hi</b>", WordFault::Letter('<')),
        ("{$x}", WordFault::Letter('{')),
    ];
    assert_eq!(rejected, expected);
    assert_eq!(list.words().len(), 1);
    assert_eq!(english(" \r\n,;\n"), Ok(WordList::default()));
}

#[test]
fn the_limit_counts_different_entries_and_names_the_line() {
    let full = many_words(MAX_WORDS).repeat(2);
    assert_eq!(english(&full).unwrap().words().len(), MAX_WORDS);
    let error = english(&many_words(MAX_WORDS + 9).replace('\n', "\r\n")).unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 5001: the list is past the limit of 5000 words"
    );
}

#[test]
fn a_list_of_too_many_bytes_is_refused_before_its_words_are_counted() {
    let padded = |bytes: usize| format!("fig{}", " ".repeat(bytes - 3));
    assert_eq!(english(&padded(MAX_LIST_BYTES)).unwrap().words().len(), 1);
    let error = english(&(many_words(MAX_WORDS + 1) + &padded(MAX_LIST_BYTES))).unwrap_err();
    assert_eq!(error.to_string(), "the list is past the limit of 250 KB");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_gives_distinct_words_that_fit(
        text in "([a-zA-ZßñİıёйÄ\u{301}]{1,6}|[-,;\t\r\n \"'.)1•]{1,3}|.){0,40}",
        language in prop::sample::select(&Language::ALL),
        longest: u8,
    ) {
        let list = WordList::parse(&text, language, longest).unwrap();
        let mut seen = BTreeSet::new();
        for Word { spelling, tiles, .. } in list.words() {
            prop_assert!(seen.insert(tiles));
            prop_assert!((3..=longest.min(MAX_SIDE).into()).contains(&tiles.chars().count()));
            prop_assert!(tiles.chars().all(|tile| language.alphabet().any(|known| known == tile)));
            prop_assert_eq!(&language.tiles(spelling).unwrap(), tiles);
            prop_assert_eq!(spelling.trim(), spelling);
        }
    }
}
