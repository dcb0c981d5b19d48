//! What the generator promises.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use quintet_rules::{Cell, word_search::*};

use crate::{
    common::{rectangle, seeded},
    scan::{Blocked, check},
    themes::shipped,
};

const PLANS: [Plan; 3] = [plan(8, 7, false), plan(10, 10, true), plan(12, 14, true)];

const fn plan(side: u8, words: u8, backwards: bool) -> Plan {
    Plan {
        side,
        words,
        backwards,
    }
}

fn english(list: &str, plan: Plan, seed: u32) -> Result<Board, GenerateError> {
    let list = WordList::parse(list, Language::English, MAX_SIDE).unwrap();
    generate(list.words(), Language::English, plan, seed)
}

fn listed(board: &Board) -> Vec<&str> {
    board
        .words()
        .iter()
        .map(|word| word.tiles.as_str())
        .collect()
}

fn direction(Span { from, to }: Span) -> (i8, i8) {
    (to.row.cmp(&from.row) as i8, to.col.cmp(&from.col) as i8)
}

fn crossings(board: &Board) -> usize {
    let cells = || board.words().iter().flat_map(|word| word.span.cells());
    cells().count() - cells().collect::<BTreeSet<_>>().len()
}

#[test]
fn shipped_themes_make_full_clean_and_varied_grids() {
    let themes = shipped();
    for language in Language::ALL {
        let blocked = Blocked::of(language);
        for (name, theme) in themes
            .iter()
            .filter(|(_, theme)| theme.title(language).is_some())
        {
            for plan in PLANS {
                let case = format!("{name} in {language:?}, {plan:?}");
                let (mut directions, mut crossed) = (BTreeMap::<_, usize>::new(), 0);
                for seed in 0..20 {
                    let board = generate(theme.words(language), language, plan, seed).unwrap();
                    check(&board, &blocked);
                    assert_eq!(
                        board.words().len(),
                        usize::from(plan.words),
                        "{case}, {seed}"
                    );
                    assert!(crossings(&board) > 0, "{case}, {seed}");
                    crossed += crossings(&board);
                    for word in board.words() {
                        *directions.entry(direction(word.span)).or_default() += 1;
                    }
                }
                assert!(
                    crossed >= 20 * usize::from(plan.words) / 4,
                    "{case}: {crossed}"
                );
                assert!(
                    directions.values().all(|&n| n >= 5),
                    "{case}: {directions:?}"
                );
                if plan.backwards {
                    assert_eq!(directions.len(), 8, "{case}");
                } else {
                    assert!(directions.into_keys().eq([(-1, 1), (0, 1), (1, 0), (1, 1)]));
                }
            }
        }
    }
}

#[test]
fn thousands_of_grids_of_filler_spell_nothing_rude_and_follow_the_language() {
    for (language, commonest) in Language::ALL.into_iter().zip("EEEEAAAОEAОΑ".chars()) {
        let blocked = Blocked::of(language);
        let word = match language {
            Language::Russian | Language::Ukrainian => "кот",
            Language::Greek => "γάτα",
            _ => "hotel",
        };
        let list = WordList::parse(word, language, 8).unwrap();
        let mut counts = BTreeMap::<char, u32>::new();
        for seed in 0..2_000 {
            let board = generate(list.words(), language, PLANS[0], seed).unwrap();
            check(&board, &blocked);
            for cell in rectangle(8, 8) {
                *counts.entry(board.letter(cell)).or_default() += 1;
            }
        }
        assert!(
            counts
                .keys()
                .all(|&tile| language.alphabet().any(|known| known == tile))
        );
        // Polish has more letters, and a flatter spread of them.
        let one_in = if language == Language::Polish { 13 } else { 12 };
        assert!(
            counts[&commonest] > 2_000 * 64 / one_in,
            "{language:?}: {counts:?}"
        );
    }
}

#[test]
fn nested_and_reversed_words_are_never_listed_together() {
    let blocked = Blocked::of(Language::English);
    for seed in 0..200 {
        let list = "grape, grapefruit, star, rats, level, kayak, noon, banana, ana, peacock";
        let board = english(list, PLANS[2], seed).unwrap();
        check(&board, &blocked);
        let has = |word| listed(&board).contains(&word);
        assert!(has("GRAPE") != has("GRAPEFRUIT") && has("STAR") != has("RATS"));
        assert!(["LEVEL", "KAYAK", "NOON", "PEACOCK"].into_iter().all(has));
    }
}

#[test]
fn a_list_as_long_as_the_plan_is_placed_whole_and_sorted() {
    let list = "Zebra, Bär, Biber, Affe, Ötter, Otto, Äffchen";
    let list = WordList::parse(list, Language::German, 8).unwrap();
    for seed in 0..100 {
        let board = generate(list.words(), Language::German, PLANS[0], seed).unwrap();
        assert_eq!(
            listed(&board),
            ["ÄFFCHEN", "AFFE", "BÄR", "BIBER", "ÖTTER", "OTTO", "ZEBRA"]
        );
    }
}

#[test]
fn only_an_impossible_plan_fails() {
    let no_word = Err(GenerateError::NoWordFits);
    assert_eq!(english("", PLANS[0], 0), no_word);
    assert_eq!(english("watermelon", PLANS[0], 0), no_word);
    assert_eq!(english("fig", plan(0, 1, true), 0), no_word);
    assert_eq!(english("fig", plan(8, 0, true), 0), no_word);
    assert_eq!(
        english("fig", plan(21, 1, true), 0),
        Err(GenerateError::TooLarge)
    );
    let crowded = english("fig, oak, elm, yew, bun, cod", plan(3, 255, true), 0).unwrap();
    assert!((1..6).contains(&crowded.words().len()));
}

/// Every platform must make this grid, so that a shared seed is a shared puzzle.
#[test]
fn nearly_every_grid_has_diagonal_words() {
    let is_diagonal = |word: &&Hidden| {
        let (down, right) = direction(word.span);
        down != 0 && right != 0
    };
    let mut diagonals = Vec::new();
    for (_, theme) in shipped() {
        for (seed, language) in
            (0..40).zip(theme.languages().collect::<Vec<_>>().into_iter().cycle())
        {
            for plan in PLANS {
                let board = generate(theme.words(language), language, plan, seed).unwrap();
                diagonals.push(board.words().iter().filter(is_diagonal).count());
            }
        }
    }
    let without = diagonals.iter().filter(|count| **count == 0).count();
    assert!(
        without * 20 <= diagonals.len(),
        "{without} of {}",
        diagonals.len()
    );
}

#[test]
fn a_seed_gives_a_known_grid() {
    let board = english("apple, pear, plum, lemon", PLANS[0], 5).unwrap();
    let row: String = (0..8).map(|col| board.letter(Cell::new(3, col))).collect();
    assert_eq!(row, "LPEARDET");
}

proptest! {
    #![proptest_config(seeded())]

    /// So few letters make words that nest, mirror and spell each other by chance.
    #[test]
    fn lookalike_words_each_appear_once(
        list in "([aest]{3,5},){1,30}", side in 5u8..10, words in 1u8..30, backwards: bool, seed: u32,
    ) {
        let board = english(&list, plan(side, words, backwards), seed).unwrap();
        check(&board, &Blocked::of(Language::English));
        let json = serde_json::to_string(&board).unwrap();
        prop_assert_eq!(serde_json::from_str::<Board>(&json).unwrap(), board);
    }
}
