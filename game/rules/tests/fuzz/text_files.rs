//! The files that designers and players write: level packs, lists of scenes, words and themes.
//! The samples are in the shipped files' forms, so that retuning those changes no case.

use std::fmt::Write;

use quintet_rules::{
    lines_to_fill::{self, Pack},
    order::Order,
    word_search::{
        self, GenerateError, Language, Layout, OwnList, Plan, Reading, Theme, Word, WordList,
    },
};

use crate::{campaign, dice::Dice, mutate_bytes, player::play_from};

const PACKS: &[&str] = &[
    "# Easy\nlevel 1\n2111\n0001\n\nlevel 2 # Two lines\n21111\n11011\n11113\n",
    "\u{feff}Level 1:\r\n2,1,1\r\n1,1,3\r\nlevel\r\n[[2, 1], [1, 1]]\r\n",
    "level 1\n211111111111\n111111111111\n111101111411\n111111111111\n311111111115\n",
];

const ORDERS: &[&str] = &[
    "# Touch\ncross\nmerge.rgs\n\n# Mastery\nknot # Hard\n",
    "\u{feff}lights-out: Classic 5×5\r\nlarge-7x7: Large 7×7\r\nFa\u{308}cher\r\n",
];

const THEMES: &[&str] = &[
    "# Fruits\ncolors: #E4F6DF #FDE8E2\n\n[en] Fruits\nApple, Fig, Star fruit # Rare\n\n\
     [de] Obst\nSüßkirsche, Apfel\nBirne\n",
    "[ru] Звери\nЁжик; Лиса\n[tr] Meyve\nİncir, Kayısı\n[fr] Cœur\nŒuf, Mûre\n[es] A\nPiña\n",
];

const WORD_LISTS: &[&[u8]] = &[
    include_bytes!("../fixtures/word-lists/notepad.txt"),
    include_bytes!("../fixtures/word-lists/old-mac.txt"),
    include_bytes!("../fixtures/word-lists/pasted.txt"),
    include_bytes!("../fixtures/word-lists/plain.txt"),
    include_bytes!("../fixtures/word-lists/sentence.txt"),
    include_bytes!("../fixtures/word-lists/spreadsheet.csv"),
    "aaa, aaaa, aba, abab, star, rats, level\nStraße, ёжик, İncir, Œuf".as_bytes(),
    "Space:\n\nWord,Clue\nmoon (n.),Night\ncomet,\"Icy,\n\"\"long\"\"\"\nWeek 2\nżółw/a,猫"
        .as_bytes(),
    "#separator:tab\n#tags column:3\n<b>γάτα</b>\tcat&#33;\ta\nder Hund, -e\t/hʊnt/\tb".as_bytes(),
    "# Pets\n| a | b |\n|--|--|\n1. perro – dog; gato = cat\ncat v. 猫\nthe 12".as_bytes(),
];

fn fuzz_text<Sample: AsRef<[u8]> + Sync>(
    reader: &str,
    cases: u64,
    samples: &'static [Sample],
    consume: fn(&str, &mut Dice) -> bool,
) {
    let mutate = |dice: &mut Dice| mutate_bytes::mutated(dice.pick(samples).as_ref(), dice);
    campaign::run(reader, cases, mutate, move |bytes, dice| {
        consume(&String::from_utf8_lossy(bytes), dice)
    });
}

fn assert_is_a_line(line: usize, text: &str) {
    let is_end = |mark: &char| mark.is_control() || "\u{2028}\u{2029}".contains(*mark);
    assert!((1..=text.chars().filter(is_end).count() + 1).contains(&line));
}

fn hide_and_find(words: &[Word], language: Language, dice: &mut Dice) {
    let plan = Plan {
        side: *dice.pick(&[3, 5, 8, 12, word_search::MAX_SIDE]),
        words: *dice.pick(&[1, 6, u8::MAX]),
        backwards: dice.one_in(2),
    };
    match word_search::generate(words, language, plan, dice.below(1_000) as u32) {
        Ok(start) => play_from(start, dice),
        Err(why) => assert_eq!(why, GenerateError::NoWordFits),
    }
}

#[test]
fn level_packs() {
    fuzz_text("level packs", 1_000, PACKS, |text, dice| {
        let read = Pack::parse(text).inspect_err(|error| assert_is_a_line(error.line, text));
        let Ok(pack) = read else { return false };
        let written = pack.levels().iter().fold(String::new(), |mut text, level| {
            writeln!(text, "level/{level}").unwrap();
            text
        });
        assert_eq!(Pack::parse(&written.replace('/', "\n")).as_ref(), Ok(&pack));
        play_from(
            lines_to_fill::Board::new(dice.pick(pack.levels()).clone()),
            dice,
        );
        true
    });
}

#[test]
fn lists_of_scenes() {
    fuzz_text("lists of scenes", 3_000, ORDERS, |text, _| {
        let Ok(order) = Order::parse(text) else {
            return false;
        };
        for (level, entry) in (1..).zip(order.entries()) {
            assert_eq!(order.scene(level), Some(entry.name.as_str()));
            assert!(!entry.name.contains(['/', '\\', '.']), "a name is no path");
            assert!(!entry.title.is_empty());
            assert_is_a_line(entry.line, text);
        }
        true
    });
}

#[test]
fn word_lists() {
    fuzz_text("word lists", 600, WORD_LISTS, |text, dice| {
        let language = *dice.pick(&Language::ALL);
        let Ok(list) = WordList::parse(text, language, word_search::MAX_SIDE) else {
            return false;
        };
        hide_and_find(list.words(), language, dice);
        !list.words().is_empty()
    });
}

#[test]
fn own_lists() {
    fuzz_text("own lists", 3_000, WORD_LISTS, |text, dice| {
        let layouts = [
            Layout::Phrases,
            Layout::Spaces,
            Layout::WordThenClue,
            Layout::ClueThenWord,
        ];
        let reading = Reading {
            layout: dice.one_in(2).then(|| *dice.pick(&layouts)),
            ..*dice.pick(&[Reading::default(), Reading::VERSION_1])
        };
        let Ok(list) = OwnList::read(text, reading) else {
            return false;
        };
        for entry in &list.left_out {
            assert_is_a_line(entry.line, text);
        }
        for word in &list.words {
            assert!(word.tiles.chars().all(word_search::is_tile));
        }
        assert_eq!(OwnList::read(text, list.reading).as_ref(), Ok(&list));
        !list.words.is_empty()
    });
}

#[test]
fn themes() {
    fuzz_text("themes", 1_000, THEMES, |text, dice| {
        let read = Theme::parse(text).inspect_err(|error| assert_is_a_line(error.line, text));
        let Ok(theme) = read else { return false };
        for language in theme.languages() {
            assert!(theme.title(language).is_some_and(|title| !title.is_empty()));
            assert!(!theme.words(language).is_empty());
        }
        let language = *dice.pick(&Language::ALL);
        hide_and_find(theme.words(language), language, dice);
        true
    });
}
