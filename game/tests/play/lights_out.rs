//! Lights Out, played through its shipped scene by touch.

use fyrox::event::{TouchPhase::*, WindowEvent};
use quintet_harness::{Device, Player, Screen, enter_project, tap_at, touch};
use quintet_rules::{Cell, Rules};

fn play(address: &str) -> (Device, Player) {
    enter_project();
    let device = Device::default();
    let player = Player::start(&device, address);
    (device, player)
}

/// A press that is not on the shortest solution, so it cannot win.
fn idle_cell(player: &Player) -> Cell {
    let screen = player.screen();
    let solution = screen.solution();
    let mut cells = screen.cells().into_iter().map(|(cell, _)| cell);
    cells.find(|cell| !solution.contains(cell)).unwrap()
}

#[test]
fn the_hub_leads_to_level_one_and_a_win_leads_on() {
    let (_device, player) = play("#/");
    assert_eq!(player.screen().data["screen"], "hub");
    player.tap("lights-out");
    player.tap("skip");
    let screen = player.screen();
    assert_eq!(screen.address, "#/lights-out/1");
    assert_eq!(screen.value("par") as usize, screen.solution().len());

    player.solve();
    let screen = player.screen();
    assert_eq!(screen.data["phase"], "won");
    assert_eq!(screen.value("stars"), 3);
    assert!(!screen.is_enabled("undo"), "a finished game is final");

    player.tap("next");
    let screen = player.screen();
    assert_eq!((screen.value("level"), screen.value("moves")), (2, 0));
    player.tap("back");
    assert_eq!(
        player.screen().control("lights-out").label,
        "Lights Out, Level 2 · 3 stars"
    );
}

#[test]
fn every_button_does_what_the_rules_say_and_buzzes() {
    let (device, player) = play("#/lights-out/40");
    let cells: Vec<_> = player
        .screen()
        .cells()
        .iter()
        .map(|(cell, _)| *cell)
        .collect();
    for &cell in &cells {
        let expected = player.screen().board().play(&cell).unwrap().0;
        player.tap_cell(cell);
        assert_eq!(player.screen().board(), expected, "{cell:?}");
        player.tap("undo");
    }
    assert_eq!(device.take_vibrations().len(), cells.len());
}

#[test]
fn history_survives_leaving_and_a_restart() {
    let (device, player) = play("#/lights-out/30");
    let start = player.screen().board();
    let solution = player.screen().solution();
    player.tap_cell(solution[0]);
    let after_one = player.screen().board();
    player.tap_cell(solution[1]);
    let after_two = player.screen().board();
    player.tap("undo");
    player.tap("back");
    drop(player);

    let player = Player::start(&device, "#/");
    player.tap("lights-out");
    for (control, board, moves) in [
        ("hint", &after_one, 1),
        ("redo", &after_two, 2),
        ("reset", &start, 0),
        ("undo", &after_two, 2),
    ] {
        player.tap(control);
        let screen = player.screen();
        assert_eq!(
            (&screen.board(), screen.value("moves")),
            (board, moves),
            "{control}"
        );
    }
}

#[test]
fn hints_win_from_wherever_the_player_has_got_to() {
    let (_device, player) = play("#/lights-out/12");
    player.tap_cell(idle_cell(&player));
    for _ in 0..player.screen().solution().len() {
        player.tap("hint");
        let hinted = player.screen().cells_having("hint");
        assert_eq!(hinted.len(), 1);
        player.tap_cell(hinted[0]);
    }
    assert_eq!(player.screen().data["phase"], "won");
}

#[test]
fn an_interrupted_touch_commits_nothing() {
    let (_device, player) = play("#/lights-out/5");
    let on = player.screen().cell(idle_cell(&player)).centre();
    let away = player.screen().control("menu").centre();
    let cases = [
        ("cancelled", vec![touch(0, Cancelled, on)]),
        (
            "slid off",
            vec![touch(0, Moved, away), touch(0, Ended, away)],
        ),
        (
            "lost focus",
            vec![WindowEvent::Focused(false), touch(0, Ended, on)],
        ),
        (
            "hidden",
            vec![
                WindowEvent::Occluded(true),
                WindowEvent::Occluded(false),
                touch(0, Ended, on),
            ],
        ),
    ];
    let before = player.screen();
    for (name, rest) in cases {
        player.send([touch(0, Started, on)]);
        player.send(rest);
        assert_eq!(player.screen(), before, "{name}");
    }
}

#[test]
fn input_within_one_frame_is_applied_whole_and_in_order() {
    let (_device, player) = play("#/lights-out/30");
    let screen = player.screen();
    let [a, b, c, ..] = screen.solution()[..] else {
        panic!("level 30 needs three presses or more");
    };
    let at = |cell| screen.cell(cell).centre();
    let two_thumbs = [
        touch(1, Started, at(a)),
        touch(2, Started, at(b)),
        touch(1, Ended, at(a)),
        touch(2, Ended, at(b)),
    ];
    let undo = tap_at(screen.control("undo").centre());
    player.send(two_thumbs.into_iter().chain(undo).chain(tap_at(at(c))));

    let expected = screen.board().play(&a).unwrap().0.play(&c).unwrap().0;
    assert_eq!(player.screen().board(), expected);
    assert_eq!(player.screen().value("moves"), 2);
}

#[test]
fn jumping_ahead_unlocks_nothing() {
    let (_device, player) = play("#/lights-out/7");
    player.solve();
    player.tap("next");
    player.tap("back");
    player.tap("lights-out");
    assert_eq!(player.screen().value("level"), 1);

    player.tap("menu");
    player.tap("levels");
    let screen = player.screen();
    let open: Vec<_> = (screen.elements.iter())
        .filter(|element| element.data.get("id").is_some_and(|id| id == "pick-level"))
        .filter(|element| !element.aria.contains_key("disabled"))
        .collect();
    let labels: Vec<_> = open.iter().map(|element| element.label.as_str()).collect();
    assert_eq!(labels, ["Level 1", "Level 7, 3 of 3 stars"]);

    player.send(tap_at(open[1].centre()));
    assert_eq!(player.screen().address, "#/lights-out/7");
}

#[test]
fn from_a_far_level_the_picker_leads_straight_back() {
    let (_device, player) = play("#/lights-out/4294967295");
    for id in ["menu", "levels", "earlier", "pick-level"] {
        player.tap(id);
    }
    assert_eq!(player.screen().address, "#/lights-out/1");
}
