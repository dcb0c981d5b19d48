//! Lights Out's boards with three states, wrapping and patterns, played through their scenes.

use quintet_harness::{Device, Player, Screen, enter_project};
use quintet_rules::{Cell, Rules, lights_out::SharedBoard, link::Link};
use std::{collections::BTreeSet, fs};

const BOARDS: [&str; 3] = ["three", "wrap", "shapes"];
const CORNER: Cell = Cell::new(0, 0);

fn play(address: &str) -> (Device, Player) {
    enter_project();
    let device = Device::default();
    let player = Player::start(&device, address);
    (device, player)
}

fn link(board: &str, scene: &str) -> String {
    let start = board.parse().unwrap();
    Link::new(&SharedBoard { start }, Some(scene))
        .unwrap()
        .to_string()
}

#[test]
fn each_lesson_is_captioned_needs_its_rule_and_leads_on() {
    let (_device, player) = play("");
    for (name, words) in BOARDS.into_iter().zip(["Count", "edge", "shape"]) {
        player.visit(&format!("#/lights-out/{name}/1"));
        let screen = player.screen();
        assert!(
            screen
                .elements
                .iter()
                .any(|element| element.label.contains(words) && !element.data.contains_key("row"))
        );
        let (board, solution) = (screen.board(), screen.solution());
        let shape = board.shape();
        let uses_rule = |&cell: &Cell| {
            board.light(cell) == 2
                || shape.wraps_at(cell)
                || shape.wiring().pattern(cell) != Default::default()
        };
        assert!(solution.iter().any(uses_rule), "{name}");
        player.solve();
        assert_eq!(player.screen().value("stars"), 3);
        player.tap("next");
        assert_eq!(player.screen().address, format!("#/lights-out/{name}/2"));
    }
}

#[test]
fn a_game_is_undone_resumed_shared_and_won_by_hints_and_keys() {
    for name in BOARDS {
        let (device, player) = play(&format!("#/lights-out/{name}/20"));
        let start = player.screen().board();
        assert!(!start.shape().wiring().is_classic());
        let pressed = start.play(&CORNER).unwrap().0;
        player.tap_cell(CORNER);
        player.tap_cell(CORNER);
        player.tap("undo");
        drop(player);

        let player = Player::start(&device, "#/");
        player.tap("lights-out");
        assert_eq!(player.screen().board(), pressed);
        for id in ["menu", "share", "dismiss"] {
            player.tap(id);
        }
        player.finish();
        assert_eq!(player.screen().data["phase"], "won");

        assert!(device.copied().starts_with("#/shared/lights-out/2/"));
        player.visit(&device.copied());
        assert_eq!(player.screen().board(), start);
    }
}

#[test]
fn a_link_brings_its_own_rules_and_a_screen_reader_hears_them() {
    let board = "2../.22/.22 three wrap x++/+-+/+++";
    let (_device, player) = play(&link(board, "wrap"));
    let screen = player.screen();
    assert_eq!(screen.board().to_string(), board);
    for (cell, ending) in [
        (CORNER, "double, diagonal cross, reaches over the edge"),
        (Cell::new(1, 1), "double, horizontal"),
    ] {
        let label = &screen.cell(cell).label;
        assert!(label.ends_with(ending), "{label}");
    }

    player.visit(&link(board, "diamond"));
    assert!(player.screen().notice().unwrap().contains("wiring.rgs"));
}

#[test]
fn each_rule_is_drawn_and_a_double_light_differs_in_more_than_colour() {
    let (_device, player) = play("");
    let places = |board| {
        player.visit(&link(board, "three"));
        player.settle();
        BTreeSet::from_iter(player.picture().0.iter().map(|vertex| vertex[..3].to_vec()))
    };
    let boards = [
        "xxx",
        "xxx three",
        "222 three",
        "xxx wrap",
        "xxx -*-",
        "xxx *-*",
    ];
    assert_eq!(BTreeSet::from(boards.map(places)).len(), boards.len());
}

#[test]
fn each_rule_adds_a_sound_that_outlasts_the_click() {
    enter_project();
    let device = Device::default();
    fs::create_dir(device.saves()).unwrap();
    fs::write(
        device.saves().join("settings.json"),
        r#"{"version":1,"music":0}"#,
    )
    .unwrap();
    let player = Player::start(&device, "");
    for rules in ["", " three", " wrap", " -++/+++/+++"] {
        player.visit(&link(&format!(".x./xxx/.x.{rules}"), "three"));
        player.listen(2.0);
        player.tap_cell(CORNER);
        let tail = player.listen(0.3).split_off(2 * 4410);
        let loudest = tail.into_iter().map(f32::abs).fold(0.0, f32::max);
        assert_eq!(loudest > 0.01, !rules.is_empty(), "{rules}: {loudest}");
    }
}
