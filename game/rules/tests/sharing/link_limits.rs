//! Links that are damaged, or made to do harm.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use proptest::prelude::*;
use quintet_rules::{
    History, Phase, Rules, blue, fill_the_gap, lights_out, lines_to_fill,
    link::{Link, LinkError, MAX_LINK_BYTES, Shared, find_address},
    word_search::{self, Language},
};
use serde_json::{Value, json};

use crate::{
    links::{LIGHTS_WITH_HOLE, LINES_LEVEL, LINKS_V1},
    mutation::{damaged_texts, mutants},
    samples,
};

/// A well-formed link around any text.
pub fn forged(puzzle: &str, json: &str) -> Result<Link, LinkError> {
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), 1));
    Link::parse(&format!("#/shared/{puzzle}/1/{data}"))
}

fn opened<T: Shared>(board: &Value) -> Result<T, LinkError> {
    forged(
        T::PUZZLE,
        &json!({ "puzzle": T::PUZZLE, "board": board }).to_string(),
    )?
    .board()
}

fn assert_refused<T: Shared>(sound: &T, changes: &[(&str, Value)]) {
    let sound = serde_json::to_value(sound).unwrap();
    assert!(opened::<T>(&sound).is_ok());
    for (pointer, value) in changes {
        let mut board = sound.clone();
        *board.pointer_mut(pointer).unwrap() = value.clone();
        assert_eq!(
            opened::<T>(&board).err(),
            Some(LinkError::Damaged),
            "{pointer}: {value}"
        );
    }
}

/// Plays each mutant that opens, and checks that some do and some do not.
fn play_mutants<T: Shared>(board: &T, play: impl Fn(T)) {
    let mutants = mutants(&serde_json::to_value(board).unwrap());
    let played = mutants
        .iter()
        .filter_map(|mutant| opened(mutant).ok())
        .map(play)
        .count();
    assert!((1..mutants.len()).contains(&played), "{}", T::PUZZLE);
}

fn follow_hints<R: Rules>(start: R, hint: impl Fn(&R) -> Option<R::Move>) {
    let mut game = History::new(start);
    assert_eq!(game.phase(), Phase::Playing);
    for _ in 0..7 {
        let Some(next) = hint(game.current()) else {
            break;
        };
        game.play(next).unwrap();
    }
}

#[test]
fn a_cut_or_changed_link_is_refused_or_is_the_same_board() {
    for address in LINKS_V1.lines() {
        let fingerprint = Link::parse(address).unwrap().fingerprint();
        for text in damaged_texts(address, "Aaz29-_/#= é") {
            if let Ok(link) = Link::parse(&text) {
                assert_eq!(link.fingerprint(), fingerprint, "{text}");
                assert_eq!(
                    link.puzzle(),
                    text.trim_start_matches(['#', '/', ' '])
                        .split('/')
                        .nth(1)
                        .unwrap()
                );
            }
        }
    }
}

#[test]
fn each_fault_has_its_error() {
    let address = LINKS_V1.lines().next().unwrap();
    for (text, error) in [
        (address.replace("lights-out", "blue"), LinkError::Damaged),
        (address.replace("/1/", "/0/"), LinkError::Damaged),
        (address.replace("/1/", "/3/any/thing/"), LinkError::Newer),
        (
            address.to_owned() + &"A".repeat(MAX_LINK_BYTES),
            LinkError::TooLong,
        ),
    ] {
        assert_eq!(Link::parse(&text), Err(error));
    }
    let as_blue = Link::parse(address).unwrap().board::<blue::SharedBoard>();
    assert_eq!(as_blue, Err(LinkError::Damaged));
    assert_eq!(forged("blue", &"[".repeat(50_000)), Err(LinkError::Damaged));
    assert_eq!(
        forged("blue", r#"{"puzzle":"blue","scene":"\n","board":0}"#),
        Err(LinkError::Damaged)
    );
    assert_eq!(
        Link::new(&samples::lights(".."), None),
        Err(LinkError::Damaged)
    );
}

#[test]
fn one_byte_past_the_limit_is_refused_before_it_is_unpacked() {
    let parse = |bytes| Link::parse(&format!("{:!<bytes$}", "#/shared/blue/1/"));
    assert_eq!(parse(MAX_LINK_BYTES), Err(LinkError::Damaged));
    let message = parse(MAX_LINK_BYTES + 1).unwrap_err().to_string();
    assert!(message.ends_with("the limit is 8 KB"), "{message}");
}

#[test]
fn a_board_opens_up_to_its_largest_side_and_no_further() {
    fn assert_largest<T: Shared>(side: usize, board: impl Fn(usize, usize) -> Value) {
        assert!(opened::<T>(&board(side, side)).is_ok(), "{}", T::PUZZLE);
        for (rows, cols) in [(side + 1, side), (side, side + 1), (side + 1, side + 1)] {
            assert_eq!(
                opened::<T>(&board(rows, cols)).err(),
                Some(LinkError::Damaged)
            );
        }
    }
    let grid = |cell: &str, rows, cols| vec![cell.repeat(cols); rows];
    assert_largest::<lights_out::SharedBoard>(
        9,
        |rows, cols| json!({ "start": grid("x", rows, cols).join("/") }),
    );
    assert_largest::<lines_to_fill::SharedBoard>(12, |rows, cols| {
        let level = grid("1", rows, cols).join("/").replacen('1', "2", 1);
        json!({ "start": { "level": level, "lines": [[[0, 0]]] } })
    });
    assert_largest::<word_search::SharedBoard>(20, |rows, cols| {
        let mut rows = grid("Z", rows, cols);
        rows[0].replace_range(..3, "FIG");
        let word = json!({ "spelling": "Fig", "from": [0, 0], "to": [0, 2] });
        json!({ "start": { "language": "en", "rows": rows, "words": [word] } })
    });
    assert_largest::<fill_the_gap::SharedBoard>(16, |rows, cols| {
        let mut board = serde_json::to_value(samples::gap(7, 8)).unwrap();
        board["start"]["rows"] = json!(grid(". ", rows, cols));
        board
    });
}

#[test]
fn a_zip_bomb_is_not_unpacked() {
    let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; 5_000_000], 9));
    let address = format!("#/shared/blue/1/{data}");
    assert!(address.len() < MAX_LINK_BYTES);
    assert_eq!(Link::parse(&address), Err(LinkError::TooLong));
}

#[test]
fn only_an_unplayed_start_within_the_limits_opens() {
    assert_refused(
        &samples::lights("xx"),
        &[("/start", json!("..")), ("/start", json!("x."))],
    );
    assert_refused(
        &samples::lines("211"),
        &[
            ("/start/lines/0", json!([[0, 0], [0, 1]])),
            ("/start/level", json!("2")),
        ],
    );
    let word = json!({ "spelling": "Bär", "from": [0, 0], "to": [0, 2] });
    let start = json!({ "language": "de", "rows": ["BÄR", "TSE", "LIH"], "words": [word] });
    let found = json!({ "spelling": "Bär", "from": [0, 0], "to": [0, 2], "found": true });
    assert_refused::<word_search::SharedBoard>(
        &opened(&json!({ "start": start, "title": "ü".repeat(80) })).unwrap(),
        &[
            ("/title", json!("ü".repeat(81))),
            ("/title", json!("a\nb")),
            ("/start/words", json!([])),
            ("/start/words/0", found),
            ("/start/words/0/spelling", json!(" ")),
            ("/start/words/0/spelling", json!("a".repeat(61))),
        ],
    );
    let gap = samples::gap(7, 8);
    assert_refused(
        &gap,
        &[
            ("/start/score", json!(1)),
            ("/start/deal", json!(1)),
            ("/start/dock/1", Value::Null),
            (
                "/start/rows",
                json!([
                    "0 0 0 0 0",
                    "0 0 0 0 0",
                    "0 0 0 0 0",
                    "0 0 0 0 0",
                    "0 0 0 0 0"
                ]),
            ),
            (
                "/start/rows",
                json!([". . . .", ". . . .", ". . . .", ". . . ."]),
            ),
            ("/families", json!([])),
            ("/families", json!(vec![gap.families[0]; 101])),
            ("/families/0/weight", json!(u32::MAX)),
        ],
    );
    assert_refused(
        &samples::blue("merge"),
        &[
            ("/figures", json!([])),
            ("/figures/0/0", json!("a".repeat(201))),
            ("/figures/0/3/0", json!(-201)),
            ("/figures/0/4/1", json!(201)),
            ("/figures/0/5", json!(1e300)),
            ("/spacing", json!(0)),
            ("/beat_seconds", json!(-1)),
            ("/payoff_seconds", json!(11)),
            ("/nudge", json!("\u{0}")),
        ],
    );
}

#[test]
fn mutated_lights_out_and_lines_to_fill_play_or_are_refused() {
    play_mutants(&samples::lights(LIGHTS_WITH_HOLE), |board| {
        follow_hints(board.start, lights_out::Board::hint)
    });
    play_mutants(&samples::lines(LINES_LEVEL), |board| {
        follow_hints(board.start, |now: &lines_to_fill::Board| {
            Some(now.hint()?.stroke(now))
        });
    });
}

#[test]
fn mutated_word_search_and_fill_the_gap_play_or_are_refused() {
    play_mutants(
        &samples::words("Bär, Reh, Löwe", Language::German, 5),
        |board| {
            follow_hints(board.start, |now| Some(now.words()[now.hint()?].span));
        },
    );
    play_mutants(&samples::gap(7, 8), |board| {
        let dealer = samples::dealer(&board);
        follow_hints(board.start, |now: &fill_the_gap::Board| {
            Some(dealer.make_move(now, now.hint()?))
        });
    });
}

/// `blue/mutations.rs` covers the layouts of every mechanic.
#[test]
fn mutated_blue_plays_or_is_refused() {
    for name in ["merge", "fans"] {
        play_mutants(&samples::blue(name), |board| {
            let mut search = blue::Search::new(&board.start);
            search.advance(500);
            follow_hints(board.start, |now| {
                let allowed = || now.moves().into_iter().find(|next| now.play(next).is_ok());
                let next = search.next_move(now).or_else(allowed);
                next.filter(|_| now.phase() == Phase::Playing)
            });
        });
    }
}

proptest! {
    #![proptest_config(crate::common::seeded())]

    #[test]
    fn random_text_is_no_link(text in ".{0,9}(#/shared/blue/1/)?[a-zA-Z0-9_/-]{0,40}.{0,9}") {
        prop_assert!(Link::parse(&text).is_err());
        prop_assert!(find_address(&text).is_none_or(|address| Link::parse(address).is_err()));
    }
}
