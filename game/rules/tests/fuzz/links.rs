//! Links, pasted with damage or packed around a changed board.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};
use quintet_rules::{
    History, Phase, blue, fill_the_gap, lights_out, lines_to_fill,
    link::{Link, LinkError, Shared, find_address},
    word_search,
};
use serde_json::Value;

use crate::{
    campaign,
    dice::Dice,
    mutate_bytes, mutate_json,
    player::{Puzzle, play_from},
    samples,
};

const LINKS_V1: &str = include_str!("../fixtures/links-v1.txt");

fn payload(address: &str) -> Value {
    let data = URL_SAFE_NO_PAD.decode(address.rsplit('/').next().unwrap());
    serde_json::from_slice(&decompress_to_vec_zlib(&data.unwrap()).unwrap()).unwrap()
}

/// `start_of` takes what is to be played from a board, and may try the rest of it.
fn fuzz_boards<T: Shared + 'static, R: Puzzle + 'static>(
    cases: u64,
    boards: impl IntoIterator<Item = T>,
    start_of: fn(T) -> R,
) {
    let prefix = format!("#/shared/{}/1/", T::PUZZLE);
    let released = LINKS_V1.lines().filter(|line| line.starts_with(&prefix));
    let made = (boards.into_iter()).map(|board| Link::new(&board, Some("a")).unwrap().to_string());
    let addresses = released.map(str::to_owned).chain(made);
    let payloads: Vec<Value> = addresses.map(|address| payload(&address)).collect();

    let mutate = move |dice: &mut Dice| mutate_json::mutated(dice.pick(&payloads), dice);
    let reader = format!("{} links", T::PUZZLE);
    campaign::run(&reader, cases, mutate, move |json, dice| {
        let data = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json, 1));
        let Ok(board) = Link::parse(&format!("{prefix}{data}")).and_then(|link| link.board::<T>())
        else {
            return false;
        };
        let shared_on = Link::new(&board, None).and_then(|link| link.board::<T>());
        let start = start_of(board);
        assert_eq!(start.phase(), Phase::Playing);
        match shared_on {
            Ok(again) => assert_eq!(start_of(again), start),
            Err(why) => assert_eq!(why, LinkError::TooLong),
        }
        play_from(start, dice);
        true
    });
}

#[test]
fn pasted_text() {
    let addresses: Vec<&str> = LINKS_V1.lines().collect();
    let fingerprint = |address: &&str| Link::parse(address).unwrap().fingerprint();
    let fingerprints: Vec<String> = addresses.iter().map(fingerprint).collect();
    let mutate = move |dice: &mut Dice| {
        let message = format!("Try \"https://example.org/{}\".", dice.pick(&addresses));
        mutate_bytes::mutated(message.as_bytes(), dice)
    };
    campaign::run("pasted links", 2_000, mutate, move |bytes, _| {
        let text = String::from_utf8_lossy(bytes);
        let Ok(link) = Link::parse(find_address(&text).unwrap_or(&text)) else {
            return false;
        };
        assert_eq!(Link::parse(&link.to_string()).as_ref(), Ok(&link));
        // The checksum is short enough to miss a change now and then.
        fingerprints.contains(&link.fingerprint())
    });
}

#[test]
fn lights_out() {
    let boards = [".x./xxx/.x.", "2../.22/.22 three wrap x++/+-|/+*+"].map(samples::lights);
    fuzz_boards::<lights_out::SharedBoard, _>(1_000, boards, |board| board.start);
}

#[test]
fn blue() {
    let boards = blue::mechanics::NAMES.iter().copied().map(samples::blue);
    fuzz_boards(600, boards, |board| board.start);
}

#[test]
fn lines_to_fill() {
    let boards = [samples::lines("21111/11011/11111/11113")];
    fuzz_boards::<lines_to_fill::SharedBoard, _>(1_000, boards, |board| board.start);
}

#[test]
fn word_search() {
    let boards = [samples::words(
        "ёжик, лиса, волк",
        word_search::Language::Russian,
        6,
    )];
    fuzz_boards(600, boards, |board| board.start);
}

#[test]
fn fill_the_gap() {
    let deal_from_its_own_set = |board: fill_the_gap::SharedBoard| {
        let (dealer, mut game) = (samples::dealer(&board), History::new(board.start));
        for _ in 0..=fill_the_gap::DOCK_PLACES {
            if let Some(placement) = game.current().hint() {
                game.play(dealer.make_move(game.current(), placement))
                    .unwrap();
            }
        }
        game.start().clone()
    };
    fuzz_boards(400, [samples::gap(7, 8)], deal_from_its_own_set);
}
