//! A list of one's own: its rounds, and grids that hide all of each.

use proptest::prelude::*;
use quintet_rules::{
    Cell, History, Phase, Rules,
    link::Link,
    word_search::{
        Board, Choices, Directions, Language, Prompt, Refusal, SharedBoard, Shows, Span, Style,
        Word, hide_all,
    },
};
use std::collections::BTreeSet;

const DIRECTIONS: [Directions; 3] = [Directions::Straight, Directions::Forward, Directions::All];

fn words(text: &str) -> Vec<Word> {
    let word = |entry: &str| {
        let (spelling, clue) = entry.split_once('=').unzip();
        let spelling = spelling.unwrap_or(entry).trim();
        Word {
            spelling: spelling.into(),
            tiles: spelling.replace([' ', '-'], "").to_uppercase(),
            clue: clue.map(Into::into),
        }
    };
    text.split(',').map(word).collect()
}

fn board(text: &str, language: Language, seed: u32) -> Board {
    hide_all(&words(text), language, 10, Directions::All, seed).unwrap()
}

fn index_of(board: &Board, tiles: &str) -> usize {
    let mut words = board.words().iter();
    words.position(|word| word.tiles == tiles).unwrap()
}

/// Every place that spells `tiles`, found without the generator's own search.
fn places(board: &Board, tiles: &str) -> Vec<Span> {
    let cells = || Cell::square(board.side());
    let first = tiles.chars().next().unwrap();
    let starts = cells().filter(|cell| board.letter(*cell) == first);
    let spans = starts.flat_map(|from| cells().filter_map(move |to| Span::between(from, to)));
    let spells = |span: &Span| span.cells().map(|at| board.letter(at)).eq(tiles.chars());
    spans.filter(spells).collect()
}

fn filler(board: &Board) -> String {
    let spans = board.words().iter().flat_map(|word| word.span.cells());
    let taken: BTreeSet<_> = spans.collect();
    let free = Cell::square(board.side()).filter(|cell| !taken.contains(cell));
    free.map(|cell| board.letter(cell)).collect()
}

fn assert_hides(board: &Board, words: &[Word], directions: Directions) {
    let tiles = |tiles: &String| tiles.clone();
    let hidden: BTreeSet<_> = (board.words().iter().map(|word| tiles(&word.tiles))).collect();
    assert_eq!(
        hidden,
        words.iter().map(|word| tiles(&word.tiles)).collect()
    );
    let mut game = History::new(board.clone());
    for (index, word) in board.words().iter().enumerate() {
        assert_eq!(game.play(word.span), Ok(index));
        let Span { from, to } = word.span;
        let (down, right) = (to.row.cmp(&from.row) as i8, to.col.cmp(&from.col) as i8);
        match directions {
            Directions::Straight => assert!(matches!((down, right), (0, 1) | (1, 0))),
            Directions::Forward => assert!(right == 1 || (down, right) == (1, 0)),
            Directions::All => {}
        }
        for place in places(board, &word.tiles) {
            let holds = |span: Span| place.cells().all(|at| span.cells().any(|own| own == at));
            assert!(board.words().iter().any(|word| holds(word.span)));
        }
    }
    assert_eq!(game.phase(), Phase::Won);
    let stored = serde_json::to_string(board).unwrap();
    assert_eq!(&serde_json::from_str::<Board>(&stored).unwrap(), board);
}

#[test]
fn families_reversals_and_short_words_are_all_hidden() {
    for text in [
        "play,playing,played,star,rats",
        "ox,go,cat",
        "a1,aa,aaa,aaaa,level,eve",
        "an,at,in,is,it,of,on,no,to,up,we,me,he,be,do,go,so,my,by,and,the,that,then,than,into",
    ] {
        for (seed, directions) in (0..30).zip(DIRECTIONS.iter().cycle()) {
            let words = words(text);
            let side = Choices::default().rounds(&words, 10, 40)[0].side;
            let board = hide_all(&words, Language::English, side, *directions, seed).unwrap();
            assert_hides(&board, &words, *directions);
        }
    }
    let board = board("ox,go,cat", Language::English, 1);
    assert_eq!(["OX", "GO"].map(|word| places(&board, word).len()), [1, 1]);
}

#[test]
fn a_word_within_another_points_to_its_own_place() {
    let board = board("play,playing", Language::English, 3);
    let (play, playing) = (index_of(&board, "PLAY"), index_of(&board, "PLAYING"));
    let long = board.words()[playing].span;
    let part = Span::between(long.from, long.cells().nth(3).unwrap()).unwrap();
    assert_eq!(board.play(&part), Err(Refusal::Elsewhere(play)));
    let (board, _) = board.play(&board.words()[play].span).unwrap();
    assert_eq!(board.play(&part), Err(Refusal::AlreadyFound(play)));
}

#[test]
fn no_unusual_tile_gives_its_word_away() {
    for (text, language, unusual) in [
        ("żółw,łoś,gęś", Language::English, "ŻÓŁŚĘ"),
        ("blåbær,rødkål", Language::German, "ÅÆØ"),
        ("mp3,html5,usb", Language::English, "35"),
        ("con mèo,trường học,quả táo", Language::English, "ÈƯỜỌẢÁ"),
    ] {
        for seed in 0..20 {
            let filler = filler(&board(text, language, seed));
            for tile in unusual.chars() {
                assert!(filler.matches(tile).count() >= 2, "{tile} in {filler}");
            }
            let is_known = |tile: char| tile.is_ascii_uppercase() || unusual.contains(tile);
            assert!(filler.chars().all(is_known), "{filler}");
        }
    }
}

#[test]
fn the_grid_grows_to_fit_and_a_long_list_has_even_rounds() {
    let fives = |count| -> String {
        let word = |number: u32| format!("w{number:04}");
        (0..count).map(word).collect::<Vec<_>>().join(",")
    };
    for (text, side, most, expected) in [
        ("cat,dog".into(), None, 40, vec![(2, 10)]),
        ("photosynthesis,leaf".into(), None, 40, vec![(2, 14)]),
        (fives(20), None, 40, vec![(20, 13)]),
        (fives(41), None, 40, vec![(21, 14), (20, 13)]),
        (fives(20), None, 15, vec![(10, 10), (10, 10)]),
        (fives(20), Some(10), 40, vec![(10, 10), (10, 10)]),
        ("cat,dog".into(), Some(6), 40, vec![(2, 6)]),
        ("photosynthesis,leaf".into(), Some(8), 40, vec![(2, 14)]),
    ] {
        let choices = Choices {
            side,
            ..Choices::default()
        };
        let rounds = choices.rounds(&words(&text), 10, most);
        let rounds = rounds.iter().map(|round| (round.words.len(), round.side));
        assert_eq!(rounds.collect::<Vec<_>>(), expected, "{text}");
    }
}

#[test]
fn a_style_changes_what_is_shown_and_travels_in_a_link() {
    let plain = board("ICE CREAM=Cold and sweet,Paris", Language::English, 5);
    let styled = |lower_case, shows| plain.clone().styled(Style { lower_case, shows });
    for (lower_case, shows, expected) in [
        (
            false,
            Shows::Words,
            ["ICE CREAM", "Paris"].map(|word| Prompt::Word(word.into())),
        ),
        (
            true,
            Shows::Words,
            ["ice cream", "Paris"].map(|word| Prompt::Word(word.into())),
        ),
        (
            false,
            Shows::Clues,
            [Prompt::Clue("Cold and sweet"), Prompt::Word("Paris".into())],
        ),
        (
            false,
            Shows::Lengths,
            [vec![3, 5], vec![5]].map(Prompt::Lengths),
        ),
    ] {
        let start = styled(lower_case, shows);
        assert_eq!([start.prompt(0), start.prompt(1)], expected);
        let faces = start.faces(start.words()[1].span);
        assert_eq!(faces, if lower_case { "paris" } else { "PARIS" });
        let title = Some("Week 4".into());
        let shared = SharedBoard { start, title };
        let link = Link::new(&shared, None).unwrap().to_string();
        assert_eq!(Link::parse(&link).unwrap().board(), Ok(shared));
    }
    let turkish = board("KIZ,İP", Language::Turkish, 1).styled(styled(true, Shows::Words).style());
    let faces = turkish.words().iter().map(|word| turkish.faces(word.span));
    assert_eq!(faces.collect::<Vec<_>>(), ["ip", "kız"]);
}

#[test]
fn a_link_has_the_first_version_that_can_read_it() {
    for (text, version) in [
        ("cat,dog", 1),
        ("cat=It purrs,dog", 2),
        ("ox,dog", 2),
        ("play,playing", 2),
        ("mp3,dog", 2),
    ] {
        let (start, title) = (board(text, Language::English, 1), None);
        let link = Link::new(&SharedBoard { start, title }, None).unwrap();
        let prefix = format!("#/shared/word-search/{version}/");
        assert!(link.to_string().starts_with(&prefix), "{text}");
    }
}

#[test]
fn a_blunt_finger_finds_the_word_that_it_runs_along() {
    let board = board("elephant", Language::English, 2);
    let span = board.words()[0].span;
    let near = |cell: Cell, by: f32| [f32::from(cell.row) + by, f32::from(cell.col) - by];
    let nearest = |from, to| board.nearest(from, to, [1.2; 2]);
    assert_eq!(
        nearest(near(span.from, 0.7), near(span.to, 0.7)),
        Some(span)
    );
    let backwards = nearest(near(span.to, 0.6), near(span.from, -0.6));
    assert_eq!(backwards, Some(span.reversed()));
    assert_eq!(nearest(near(span.from, 1.0), near(span.to, 0.0)), None);
    let (found, _) = board.play(&span).unwrap();
    let [from, to] = [span.from, span.to].map(|end| near(end, 0.0));
    assert_eq!(found.nearest(from, to, [1.2; 2]), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..crate::common::seeded() })]

    #[test]
    fn the_rounds_of_any_list_hide_all_of_it(
        spellings in prop_oneof![
            prop::collection::btree_set("[aeinorstlcdu]{2,9}", 1..90),
            prop::collection::btree_set("[a-z]{9,20}", 1..40),
            prop::collection::btree_set("[a-z]{2,3}", 1..60),
        ],
        side in prop::option::of(Choices::SIDES),
        directions in prop::sample::select(&DIRECTIONS[..]),
        seed: u32,
    ) {
        let words = words(&Vec::from_iter(spellings).join(","));
        let rounds = Choices { side, directions, ..Choices::default() }.rounds(&words, 8, 40);
        prop_assert!(rounds.iter().flat_map(|round| round.words.clone()).eq(0..words.len()));
        for round in rounds {
            let words = &words[round.words];
            let board = hide_all(words, Language::English, round.side, directions, seed).unwrap();
            assert_hides(&board, words, directions);
        }
    }
}
