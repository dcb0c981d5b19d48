//! Combo, Boxes and Journey, played through their shipped scenes.

use crate::fill_the_gap::{carry_to_hint, follow_hint};
use fyrox::event::TouchPhase::{Cancelled, Ended};
use quintet_game::platform::{Key, mirror::Mirror};
use quintet_harness::{Device, Player, Screen, enter_project, touch};

fn says(screen: &Mirror, words: &str) -> bool {
    (screen.elements.iter()).any(|element| element.label == words)
}

/// Follows hints with the keyboard until the game is over.
fn win(player: &Player) {
    while player.screen().data["phase"] == "playing" {
        player.press(&[Key::Hint, Key::Press, Key::Press]);
    }
    assert_eq!(player.screen().data["phase"], "won");
}

#[test]
fn combos_lesson_builds_a_multiplier_that_undo_and_a_reload_keep() {
    enter_project();
    let device = Device::default();
    let player = Player::start(&device, "#/fill-the-gap/combo");
    for multiplier in 2..=4 {
        follow_hint(&player);
        assert_eq!(player.screen().value("combo"), multiplier);
    }
    let screen = player.screen();
    assert!(screen.cells_in("filled").is_empty() && says(&screen, "Board cleared!"));
    player.tap("undo");
    drop(player);

    let player = Player::start(&device, "#/fill-the-gap/combo");
    assert_eq!(player.screen().value("combo"), 3);
    for id in ["menu", "new-game", "confirm-new"] {
        player.tap(id);
    }
    let screen = player.screen();
    assert_eq!(
        (screen.value("combo"), screen.cells_in("filled")),
        (1, vec![])
    );
}

#[test]
fn a_box_lights_up_while_a_piece_would_clear_it() {
    enter_project();
    let player = Player::start(&Device::default(), "#/fill-the-gap/boxes");
    let finger = carry_to_hint(&player);
    assert_eq!(player.screen().cells_having("clears").len(), 9);
    player.send([touch(0, Cancelled, finger)]);
    assert!(player.screen().cells_having("clears").is_empty());

    let finger = carry_to_hint(&player);
    let held = player.screen();
    player.send([touch(0, Ended, finger)]);
    let mut kept = held.cells_in("filled");
    kept.retain(|cell| !held.cells_having("clears").contains(cell));
    assert_eq!(player.screen().cells_in("filled"), kept);
}

#[test]
fn a_won_level_is_rated_and_leads_on_through_next_the_hub_and_the_picker() {
    enter_project();
    let device = Device::default();
    let player = Player::start(&device, "#/fill-the-gap/journey");
    let screen = player.screen();
    assert_eq!(screen.address, "#/fill-the-gap/journey/1");
    assert_eq!(
        screen.control("to-do").data["gems"],
        screen.cells_having("gem").len().to_string()
    );
    win(&player);
    assert_eq!(player.screen().value("stars"), 2);
    player.tap("next");
    assert_eq!(player.screen().address, "#/fill-the-gap/journey/2");
    drop(player);

    let player = Player::start(&device, "#/");
    assert!(
        player
            .screen()
            .control("fill-the-gap")
            .label
            .contains("Journey · 2 stars")
    );
    for id in ["fill-the-gap", "menu", "levels"] {
        player.tap(id);
    }
    assert_eq!(player.screen().value("level"), 2);
    assert_eq!(
        player.screen().control("pick-level").label,
        "Level 1, 2 of 3 stars"
    );
    player.tap("pick-level");
    assert_eq!(player.screen().address, "#/fill-the-gap/journey/1");
}

#[test]
fn the_last_level_can_be_lost_retried_and_won_and_has_no_next() {
    enter_project();
    let player = Player::start(&Device::default(), "#/fill-the-gap/journey/60");
    let start = player.screen().control("to-do").data.clone();
    player.finish();
    let screen = player.screen();
    assert_eq!(
        (&*screen.data["phase"], screen.find("stars")),
        ("lost", None)
    );
    player.tap("again");
    assert_eq!(player.screen().control("to-do").data, start);
    win(&player);
    assert_eq!(player.screen().find("next"), None);
    player.visit("#/fill-the-gap/journey/61");
    assert!(
        player
            .screen()
            .notice()
            .unwrap()
            .contains("its last level is 60")
    );
}
