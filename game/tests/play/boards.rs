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
            while !player
                .screen()
                .elements
                .iter()
                .any(|button| button.label == entry.title)
            {
                player.tap("more-boards");
            }
            player.swipe(&[player
                .screen()
                .labelled("pick-board", &entry.title)
                .centre()]);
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
