//! Blue, played through its shipped scenes by touch.

use fyrox::event::TouchPhase;
use quintet_game::platform::mirror::Mirror;
use quintet_harness::{Device, Player, Screen, enter_project, tap_at, touch};
use quintet_rules::order::Order;
use std::{collections::BTreeSet, fs};

fn order() -> Order {
    enter_project();
    Order::parse(&fs::read_to_string("data/blue/levels.txt").unwrap()).unwrap()
}

/// The address of the level whose scene is `name`.
fn address_of(name: &str) -> String {
    let order = order();
    let level = (1..=order.last()).find(|level| order.scene(*level) == Some(name));
    format!("#/blue/{}", level.unwrap())
}

fn shapes(screen: &Mirror) -> Vec<(String, String)> {
    let shapes = screen.having("shape").into_iter();
    shapes
        .map(|shape| {
            (
                shape.data["shape"].clone(),
                shape.label.replace(", hinted", ""),
            )
        })
        .collect()
}

#[test]
fn the_bulb_wins_every_level_in_turn_and_the_ending_follows() {
    let (last, device) = (order().last(), Device::default());
    let player = Player::start(&device, "#/blue");
    for level in 1..=last {
        let screen = player.screen();
        assert_eq!(screen.address, format!("#/blue/{level}"));
        let names: BTreeSet<_> = shapes(&screen).into_iter().map(|(name, _)| name).collect();
        assert_eq!(
            names.len(),
            shapes(&screen).len(),
            "level {level} repeats a name"
        );
        for shape in screen
            .having("shape")
            .into_iter()
            .filter(|shape| shape.role == "button")
        {
            assert!(
                shape.area[2].min(shape.area[3]) >= 44.0,
                "level {level}: {shape:?}"
            );
        }
        let mut moves = 0;
        while player.screen().address == screen.address
            && player.screen().data["phase"] == "playing"
        {
            player.follow_hint();
            moves += 1;
            assert!(moves < 200, "level {level} is not being won");
        }
        assert_eq!(device.take_vibrations(), vec![15; moves], "level {level}");
    }
    let solved = format!("You have solved {last} of {last}.");
    assert!(
        player
            .screen()
            .elements
            .iter()
            .any(|element| element.label == solved)
    );

    player.tap("levels");
    let picker = player.screen();
    assert!(!picker.is_enabled("later"));
    let mut offered = picker
        .having("value")
        .into_iter()
        .filter(|button| button.data["id"] == "pick-level");
    assert_eq!(
        offered.next_back().unwrap().label,
        format!("Level {last}, solved")
    );
    player.tap("earlier");
    player.tap("pick-level");
    assert_eq!(player.screen().data["phase"], "playing");
    player.tap("back");
    assert_eq!(
        player.screen().control("blue").label,
        format!("Blue, {last} of {last}")
    );
    player.tap("blue");
    assert_eq!(player.screen().address, "#/blue/1");
}

#[test]
fn the_bulb_nudges_first_and_history_survives_a_restart() {
    let (address, device) = (address_of("roller"), Device::default());
    let player = Player::start(&device, &address);
    let start = player.screen();
    player.tap("hint");
    assert!(player.screen().having("hint").is_empty());
    assert_eq!(
        player.screen().elements.len(),
        start.elements.len() + 1,
        "the nudge is the only new thing"
    );
    player.follow_hint();
    let first = shapes(&player.screen());
    player.follow_hint();
    let second = shapes(&player.screen());
    player.tap("undo");
    drop(player);

    let player = Player::start(&device, "#/blue");
    assert_eq!(
        (player.screen().address, shapes(&player.screen())),
        (address, first)
    );
    for (step, expected) in [
        ("redo", &second),
        ("reset", &shapes(&start)),
        ("undo", &second),
    ] {
        player.tap(step);
        assert_eq!(&shapes(&player.screen()), expected, "{step}");
    }
}

#[test]
fn a_drag_that_is_interrupted_or_put_back_commits_nothing() {
    for name in ["merge", "twist", "fold", "feast"] {
        let device = Device::default();
        let player = Player::start(&device, &address_of(name));
        let start = shapes(&player.screen());
        player.tap("hint");
        player.tap("hint");
        let ends: Vec<_> = player
            .screen()
            .having("hint")
            .iter()
            .map(|end| end.centre())
            .collect();
        let [from, to] = ends[..] else {
            panic!("{name}: {ends:?}")
        };
        // Not waiting between them, as a held shape keeps the game awake.
        for (end, phase) in [(to, TouchPhase::Cancelled), (from, TouchPhase::Ended)] {
            player.send([
                touch(0, TouchPhase::Started, from),
                touch(0, TouchPhase::Moved, to),
                touch(0, phase, end),
            ]);
        }
        player.send(tap_at(from));
        assert_eq!(shapes(&player.screen()), start, "{name}");
        assert!(!player.screen().is_enabled("undo") && device.take_vibrations().is_empty());
    }
}

#[test]
fn a_level_past_the_last_gives_the_hub_and_a_reason() {
    let last = order().last();
    let screen = Player::start(&Device::default(), &format!("#/blue/{}", last + 1)).screen();
    assert_eq!(screen.data["screen"], "hub");
    assert!(
        screen
            .notice()
            .unwrap()
            .contains(&format!("its last level is {last}"))
    );
}
