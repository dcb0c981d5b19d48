//! The boards that the shipped `boards.txt` files add.

use quintet_game::puzzles::PUZZLES;
use quintet_harness::{Device, Player, Screen, enter_project};
use quintet_rules::order::Order;
use std::fs;

#[test]
fn each_is_reached_from_its_menu_and_by_its_address() {
    enter_project();
    let mut reached = 0;
    for puzzle in PUZZLES {
        let list = Order::parse(&fs::read_to_string(puzzle.list_path()).unwrap()).unwrap();
        for entry in list
            .entries()
            .iter()
            .filter(|entry| puzzle.is_extra_board(&entry.name))
        {
            let device = Device::default();
            let player = Player::start(&device, &format!("#/{}", puzzle.name));
            player.tap("menu");
            player.tap("boards");
            let name = format!("{}, ", entry.title);
            let button = loop {
                let mut shown = player.screen().elements.into_iter();
                match shown.find(|button| button.label.starts_with(&name)) {
                    Some(button) => break button,
                    None => player.tap("more-boards"),
                }
            };
            let sketch = format!("data/{}/{}.sketch", puzzle.name, entry.name);
            assert!(std::path::Path::new(&sketch).is_file(), "{sketch}");
            player.swipe(&[button.centre()]);
            let picked = player.screen();
            assert_eq!(picked.data["board"], entry.name.to_lowercase());
            drop(player);
            let reopened = Player::start(&device, &picked.address).screen();
            assert_eq!(
                (reopened.address, reopened.data, reopened.elements),
                (picked.address, picked.data, picked.elements)
            );
            reached += 1;
        }
    }
    assert!(reached > 0);
}

#[test]
fn a_board_keeps_its_own_progress() {
    enter_project();
    let player = Player::start(&Device::default(), "#/lights-out/diamond");
    player.solve();
    player.tap("next");
    assert_eq!(player.screen().address, "#/lights-out/diamond/2");
    for id in ["menu", "boards", "pick-board"] {
        player.tap(id);
    }
    assert_eq!(player.screen().address, "#/lights-out/1");
}

#[test]
fn an_unlisted_board_gives_the_hub_and_its_name() {
    enter_project();
    let screen = Player::start(&Device::default(), "#/lights-out/button").screen();
    assert_eq!(screen.data["screen"], "hub");
    assert!(
        screen
            .notice()
            .unwrap()
            .contains("a board, button, that is not listed")
    );
}

#[test]
fn the_menu_gives_each_boards_own_progress() {
    enter_project();
    let player = Player::start(&Device::default(), "#/lights-out/diamond/1");
    player.solve();
    player.tap("next");
    player.tap_cell(player.screen().solution()[0]);
    player.tap("menu");
    player.tap("boards");
    let screen = player.screen();
    let labels = screen
        .having("value")
        .into_iter()
        .filter(|button| button.data["id"] == "pick-board");
    assert_eq!(
        Vec::from_iter(labels.take(3).map(|button| &button.label)),
        [
            "Classic 5×5, Level 1",
            "Large 7×7, Level 1",
            "Diamond, Level 2 · 3 stars. In progress"
        ]
    );
}
