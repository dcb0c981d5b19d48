//! Lines to Fill's pictures, bridges and checkpoints, and its picker of levels.

use quintet_game::platform::{Key, News};
use quintet_harness::{Device, Player, Screen, enter_project, tap_at};
use quintet_rules::{
    Cell,
    lines_to_fill::{Pack, Solving},
};
use std::fs;

fn start(device: &Device, place: &str) -> Player {
    enter_project();
    Player::start(device, &format!("#/lines-to-fill/{place}"))
}

fn pack(board: &str) -> Pack {
    Pack::parse(&fs::read_to_string(format!("data/lines-to-fill/{board}.txt")).unwrap()).unwrap()
}

fn swipe(player: &Player, cells: &[(u8, u8)]) {
    let screen = player.screen();
    let points: Vec<_> = (cells.iter().map(|&(row, col)| screen.at(row, col))).collect();
    player.swipe(&points);
}

fn draw_solution(player: &Player, board: &str, number: u32) {
    let Solving::Solved(lines) = pack(board).level(number).unwrap().solve() else {
        panic!("{board} {number} has no solution");
    };
    for line in lines.iter().filter(|line| line.len() > 1) {
        let cells: Vec<_> = line.iter().map(|cell| (cell.row, cell.col)).collect();
        swipe(player, &cells);
    }
}

fn says(player: &Player, words: &str) -> bool {
    (player.screen().elements.iter()).any(|element| element.label.contains(words))
}

fn pick_level(player: &Player, level: u32) {
    let screen = player.screen();
    let button = screen.labelled("pick-level", &format!("Level {level}"));
    player.send(tap_at(button.centre()));
}

#[test]
fn a_finger_wins_each_board_and_its_last_level_ends_it() {
    let device = Device::default();
    let player = start(&device, "pictures/59");
    draw_solution(&player, "pictures", 59);
    assert_eq!(player.screen().value("level"), 60);
    for board in ["pictures", "checkpoints", "bridges"] {
        let last = pack(board).len() as u32;
        player.visit(&format!("#/lines-to-fill/{board}/{last}"));
        draw_solution(&player, board, last);
        assert_eq!(player.screen().data["phase"], "won");
        assert!(player.screen().is_enabled("again"));
    }
    player.visit("#/");
    player.visit("#/lines-to-fill/bridges");
    assert_eq!(player.screen().value("level"), 1);
    player.visit("#/lines-to-fill/bridges/101");
    assert!(
        player
            .screen()
            .notice()
            .unwrap()
            .contains("last level is 100")
    );
}

#[test]
fn a_picture_is_named_and_coloured_only_once_it_is_filled_even_by_link() {
    let device = Device::default();
    let player = start(&device, "pictures/1");
    let pack = pack("pictures");
    let (level, picture) = (pack.level(1).unwrap(), pack.picture(1).unwrap());
    let color = picture
        .color(level.starts()[0].cell)
        .unwrap()
        .map(i32::from);
    let is_coloured = || {
        let light = [&color[..], &[255]].concat();
        (player.picture().0.iter()).any(|vertex| vertex.ends_with(&light))
    };
    player.tap("menu");
    player.tap("share");
    player.close_dialogs();
    player.visit(device.copied().lines().last().unwrap());
    assert!(player.screen().data.contains_key("shared"));
    assert!(!says(&player, picture.name("en")) && !is_coloured());

    draw_solution(&player, "pictures", 1);
    assert!(says(&player, picture.name("en")) && is_coloured());

    player.tap("menu");
    player.tap("settings");
    player.tap("languages");
    player.send(tap_at(
        player
            .screen()
            .labelled("pick-language", "Deutsch")
            .centre(),
    ));
    player.close_dialogs();
    assert!(says(&player, picture.name("de")));
}

#[test]
fn the_keyboard_crosses_a_bridge_both_ways_and_the_lanes_are_resumed_and_undone() {
    let device = Device::default();
    let player = start(&device, "bridges/1");
    let lanes = || {
        let screen = player.screen();
        ["over", "under"].map(|lane| screen.cell(Cell::new(2, 2)).data[lane].clone())
    };
    let start = player.screen().cell(Cell::new(0, 2)).key.clone();
    player.report(News::Activated(start));
    player.press(&[Key::Down, Key::Down]);
    assert_eq!(player.screen().cells_having("head"), [Cell::new(3, 2)]);
    player.press(&[Key::Up]);
    assert_eq!(lanes(), ["empty", "empty"]);
    player.press(&[Key::Down, Key::Down, Key::Press]);
    assert!(says(&player, "empty; under, top to bottom, line 1"));

    swipe(&player, &[(4, 2), (4, 4), (2, 4), (2, 2)]);
    player.visit("#/");
    player.visit("#/lines-to-fill/bridges");
    assert_eq!(lanes(), ["line-1", "line-1"]);
    player.tap("undo");
    assert_eq!(lanes(), ["empty", "line-1"]);
}

#[test]
fn a_checkpoint_turns_a_line_away_until_its_turn() {
    let device = Device::default();
    let player = start(&device, "checkpoints/1");
    assert!(says(&player, "checkpoint 1 of line 1, next"));
    swipe(&player, &[(0, 0), (0, 3), (1, 3)]);
    assert_eq!(player.screen().cells_having("head"), [Cell::new(0, 3)]);
    assert!(says(&player, "No way on"));

    swipe(&player, &[(0, 0), (3, 0), (3, 3)]);
    assert_eq!(player.screen().cells_having("next"), [Cell::new(1, 3)]);
    player.finish();
    assert_eq!(player.screen().address, "#/lines-to-fill/checkpoints/2");
}

#[test]
fn the_picker_starts_anywhere_and_play_goes_on_from_there() {
    let device = Device::default();
    let player = start(&device, "1");
    player.tap("menu");
    player.tap("levels");
    assert!(!player.screen().is_enabled("leap-earlier"));
    (0..5).for_each(|_| player.tap("leap-later"));
    assert!(says(&player, "Endless") && says(&player, "501–520"));
    player.tap("leap-earlier");
    player.tap("later");
    pick_level(&player, 430);
    draw_solution(&player, "levels", 430);
    player.visit("#/");
    assert!(says(&player, "Level 431"));
    player.tap("lines-to-fill");
    assert_eq!(player.screen().address, "#/lines-to-fill/431");

    player.visit("#/lines-to-fill/pictures/41");
    player.tap("menu");
    player.tap("levels");
    let screen = player.screen();
    assert!(!screen.is_enabled("later") && screen.find("leap-later").is_none());
    player.tap("earlier");
    pick_level(&player, 33);
    assert_eq!(player.screen().address, "#/lines-to-fill/pictures/33");
}
