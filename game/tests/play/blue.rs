//! Blue, played through its shipped scenes by touch.

use fyrox::event::TouchPhase;
use quintet_game::platform::{Key, News, mirror::Mirror};
use quintet_harness::{Device, Player, Screen, enter_project, idle_frames, tap_at, touch};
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
        if level == 25 {
            assert!(says(&player, &format!("You have solved 25 of {last}.")));
            player.tap("next-chapter");
        }
    }
    let solved = format!("You have solved {last} of {last}.");
    assert!(
        player
            .screen()
            .elements
            .iter()
            .any(|element| element.label == solved)
    );

    assert!(player.screen().find("next-chapter").is_none());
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
    while player.screen().is_enabled("earlier") {
        player.tap("earlier");
    }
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
        // The edge of a sheet is taken by its arrow, where a tap is a move.
        if name != "fold" {
            player.send(tap_at(from));
        }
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

fn win(player: &Player) {
    let address = player.screen().address;
    while player.screen().address == address && player.screen().data["phase"] == "playing" {
        player.follow_hint();
    }
}

fn says(player: &Player, words: &str) -> bool {
    (player.screen().elements.iter()).any(|element| element.label.contains(words))
}

/// Writes the save of a player of the first release who has solved `levels`.
fn solve(device: &Device, levels: impl Iterator<Item = u32>) {
    let records = levels.map(|level| format!(r#""{level}":{{"stars":0,"moves":9}}"#));
    let records = records.collect::<Vec<_>>().join(",");
    fs::create_dir(device.saves()).unwrap();
    let save = format!(
        r#"{{"version":1,"records":{{"classic":{{{records}}}}},"notes":{{"levels":"25"}},"slots":[]}}"#
    );
    fs::write(device.saves().join("blue.json"), save).unwrap();
}

#[test]
fn a_player_who_had_finished_keeps_all_and_goes_on_from_26() {
    let (last, device) = (order().last(), Device::default());
    solve(&device, 1..=25);
    let player = Player::start(&device, "");
    assert_eq!(
        player.screen().control("blue").label,
        format!("Blue, 25 of {last}")
    );
    player.tap("blue");
    assert_eq!(player.screen().address, "#/blue/26");
}

#[test]
fn the_first_ending_follows_whichever_level_completes_its_chapter() {
    enter_project();
    let device = Device::default();
    solve(&device, (1..=25).filter(|level| *level != 3));
    let player = Player::start(&device, "#/blue");
    win(&player);
    player.resize(320, 568);
    for id in ["next-chapter", "levels", "back"] {
        let [_, top, _, height] = player.screen().control(id).area;
        assert!(height >= 44.0 && top + height <= 568.0, "{id}");
    }
    player.tap("next-chapter");
    assert_eq!(player.screen().address, "#/blue/26");
}

/// Where the finger goes down for the hinted move, and where that ends.
fn hinted_ends(player: &Player) -> Vec<[f32; 2]> {
    player.tap("hint");
    player.tap("hint");
    player
        .screen()
        .having("hint")
        .iter()
        .map(|end| end.centre())
        .collect()
}

#[test]
fn a_hold_is_no_tap() {
    let (address, device) = (address_of("balloon"), Device::default());
    let player = Player::start(&device, &address);
    let (start, at) = (shapes(&player.screen()), hinted_ends(&player)[0]);
    for end in [TouchPhase::Ended, TouchPhase::Cancelled] {
        player.send([touch(0, TouchPhase::Started, at), touch(0, end, at)]);
        assert_eq!(shapes(&player.screen()), start);
    }
    player.drag(&[at]);
    assert_eq!(shapes(&player.screen()).len(), start.len() - 1);
}

#[test]
fn one_finger_turns_notch_after_notch_and_an_interruption_takes_them_back() {
    let (address, device) = (address_of("rewind"), Device::default());
    let player = Player::start(&device, &address);
    let [from, to] = hinted_ends(&player)[..] else {
        panic!("a turn has two ends")
    };
    // The hint is a quarter turn from the top.
    let (pivot, radius) = ([from[0], to[1]], to[1] - from[1]);
    let back = |degrees: u16| -> Vec<_> {
        let angles = (0..=degrees)
            .step_by(20)
            .map(|angle| f32::from(angle).to_radians());
        angles
            .map(|angle| {
                [
                    pivot[0] - radius * angle.sin(),
                    pivot[1] - radius * angle.cos(),
                ]
            })
            .collect()
    };
    let time = || {
        let screen = player.screen();
        let clock = screen
            .having("gesture")
            .into_iter()
            .find(|it| it.data["gesture"] == "turn");
        clock.unwrap().data["state"].parse::<i8>().unwrap()
    };
    let start = time();
    player.drag(&back(280));
    assert_eq!(time(), start - 3);
    player.send([touch(0, TouchPhase::Cancelled, from)]);
    assert_eq!(time(), start);
    player.swipe(&back(20));
    assert_eq!(time(), start, "it runs back from short of halfway");
    player.swipe(&back(160));
    assert_eq!(time(), start - 2, "it is finished from past halfway");
}

#[test]
fn the_picture_keeps_up_with_a_fast_spin() {
    let (address, device) = (address_of("safe"), Device::default());
    device.set_reduced_motion(true);
    let player = Player::start(&device, &address);
    let [from, to] = hinted_ends(&player)[..] else {
        panic!("a turn has two ends")
    };
    // The hint is an eighth of a turn from the top.
    let radius = (to[0] - from[0]).abs() * std::f32::consts::SQRT_2;
    let spin = (0..=24u8).map(|step| {
        let (sin, cos) = (f32::from(step) * 170.0).to_radians().sin_cos();
        [from[0] + radius * sin, from[1] + radius * (1.0 - cos)]
    });
    player.swipe(&Vec::from_iter(spin));
    let drawn = player.picture();
    assert_eq!(device.take_vibrations().len(), 91);
    player.visit("#/");
    player.visit(&address);
    assert_eq!(drawn.missing_from(&player.picture()).next(), None);
}

#[test]
fn one_finger_traces_a_whole_level() {
    let (address, device) = (address_of("sleuth"), Device::default());
    let player = Player::start(&device, &address);
    let mut path = Vec::new();
    while player.screen().address == address {
        let ends = hinted_ends(&player);
        path.extend(&ends);
        player.swipe(&ends);
    }
    player.visit(&address);
    player.swipe(&path);
    assert_ne!(player.screen().address, address);
}

#[test]
fn the_ending_waits_for_every_level_and_follows_whichever_is_solved_last() {
    let (last, device) = (order().last(), Device::default());
    solve(&device, (1..last).filter(|level| *level != 2));

    let player = Player::start(&device, &format!("#/blue/{last}"));
    win(&player);
    assert_eq!(player.screen().address, "#/blue/2");
    win(&player);
    assert!(says(&player, &format!("You have solved {last} of {last}.")));
}

#[test]
fn back_works_in_the_payoff_and_as_the_next_level_comes() {
    for frames in [20, 5000] {
        let device = Device::default();
        let player = Player::start(&device, &address_of("cross"));
        let par = loop {
            player.follow_hint();
            if player.screen().address != address_of("cross") {
                break device.take_vibrations().len();
            }
        };
        player.visit(&address_of("cross"));
        (1..par).for_each(|_| player.follow_hint());
        player.tap("hint");
        let last_move = tap_at(player.screen().having("hint")[0].centre());
        let device = device.clone();
        player.with(move |game, _| {
            (last_move.into_iter().chain(idle_frames(frames)))
                .for_each(|event| game.on_window_event(&event));
            device.report(News::Key(Key::Back));
        });
        player.settle();
        assert_eq!(player.screen().address, "#/", "after {frames} frames");
    }
}

#[test]
fn a_dead_end_is_said_at_once_and_the_bulb_leads_back_out() {
    let device = Device::default();
    let player = Player::start(&device, &address_of("merge"));
    let mut before = Vec::new();
    while !says(&player, "No way on") {
        let screen = player.screen();
        let discs = screen.having("shape");
        let mut pairs = (discs.iter()).flat_map(|one| {
            discs
                .iter()
                .map(move |other| [one.centre(), other.centre()])
        });
        before = shapes(&screen);
        assert!(pairs.any(|pair| {
            player.swipe(&pair);
            shapes(&player.screen()) != before
        }));
        assert_eq!(player.screen().address, address_of("merge"), "it was won");
    }
    assert!(player.screen().control("undo").data.contains_key("hint"));
    drop(player);

    // With its nudge yet to be given.
    let player = Player::start(&device, &address_of("merge"));
    player.tap("hint");
    assert_eq!(shapes(&player.screen()), before);
    assert!(!says(&player, "No way on"));
}

#[test]
fn an_arrow_makes_its_move() {
    let player = Player::start(&Device::default(), &address_of("fans"));
    let fan = |screen: &Mirror| {
        (*screen
            .having("shape")
            .iter()
            .find(|it| it.role == "button")
            .unwrap())
        .clone()
    };
    let before = fan(&player.screen());
    let ([left, _, width, _], [_, y]) = (before.area, before.centre());
    player.send(tap_at([left + width - 4.0, y]));
    assert_ne!(fan(&player.screen()).data["state"], before.data["state"]);
    player.send(tap_at([left + 4.0, y]));
    assert_eq!(fan(&player.screen()).data["state"], before.data["state"]);

    // The arrows of these stand at the ends of the line through the middle of the board.
    for name in ["roller", "fold"] {
        player.visit(&address_of(name));
        let mut heights = (130..760).step_by(30).map(|y| y as f32);
        let moved = heights.any(|y| {
            player.send(tap_at([195.0, y]));
            player.screen().is_enabled("undo")
        });
        assert!(moved, "{name}");
    }
}

#[test]
fn a_drop_on_a_diagonal_disc_is_no_other_merge() {
    let player = Player::start(&Device::default(), &address_of("merge"));
    let screen = player.screen();
    let discs = screen.having("shape");
    let step = discs[0].area[2];
    let mut drops = 0;
    for (from, to) in discs
        .iter()
        .flat_map(|from| discs.iter().map(move |to| (from.centre(), to.centre())))
    {
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        if [across, down]
            .iter()
            .all(|gap| (gap.abs() - step).abs() < 2.0)
        {
            for end in [[to[0] - 0.3 * across, to[1]], [to[0], to[1] - 0.3 * down]] {
                player.swipe(&[from, end]);
                drops += 1;
            }
        }
    }
    assert!(drops > 0 && !player.screen().is_enabled("undo"));
}

#[test]
fn with_less_motion_a_still_hand_invites_and_what_makes_no_move_answers() {
    let marks = |player: &Player| player.picture().0.len();
    for name in ["weave", "fans", "merge"] {
        let device = Device::default();
        let player = Player::start(&device, &address_of(name));
        let bare = marks(&player);
        device.set_reduced_motion(true);
        player.wake();
        assert!(marks(&player) > bare, "{name}");
    }
    for (name, point) in [("weave", None), ("fans", Some([195.0, 380.0]))] {
        let device = Device::default();
        device.set_reduced_motion(true);
        let player = Player::start(&device, &address_of(name));
        player.follow_hint();
        let (bare, screen) = (marks(&player), player.screen());
        let patch = || {
            screen
                .having("shape")
                .iter()
                .find(|it| it.role == "img")
                .unwrap()
                .centre()
        };
        player.send(tap_at(point.unwrap_or_else(patch)));
        assert!(marks(&player) > bare, "{name}");
    }
}
