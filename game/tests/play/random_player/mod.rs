mod whims;

use self::whims::{FINGERS, Whims};
use fyrox::event::TouchPhase;
use quintet_game::platform::{Key, mirror::Mirror};
use quintet_harness::{Device, Dice, Player, Screen, enter_project, rounds, touch};

const EVENTS: u32 = 1000;
const MOST_EVENTS_BETWEEN_CHECKS: u32 = 800;

/// Plays at random among `places`, all of one puzzle, with a trip to the hub now and then.
fn play(seed: u64, places: impl IntoIterator<Item = String>) {
    enter_project();
    let (device, places) = (Device::default(), Vec::from_iter(places));
    let player = Player::start(&device, &places[0]);
    let puzzle = player.screen().data["screen"].clone();
    let mut whims = Whims {
        dice: Dice::new(seed),
        places: [places.clone(), vec!["#/".into()]].concat(),
        count: 0,
    };
    let (mut checks, mut compared) = (0, 0);
    while whims.count < rounds(EVENTS) || compared == 0 {
        let (screen, counted) = (player.screen(), whims.count);
        let burst: Vec<_> = (0..=whims.dice.roll(2))
            .flat_map(|_| whims.next(&screen, &device))
            .collect();
        player.deliver(burst);
        // Events count only in the puzzle itself, to which a player who has strayed soon returns.
        if screen.data["screen"] != puzzle {
            whims.count = counted;
            if whims.dice.roll(12) == 0 {
                device.ask_for(whims.dice.pick(&places).unwrap());
            }
        }
        if whims.count / rounds(EVENTS / 5).min(MOST_EVENTS_BETWEEN_CHECKS) > checks {
            checks += 1;
            let context = format!("after {} events", whims.count);
            // With reduced motion a level that is opened afresh keeps its inviting hand on show.
            device.set_reduced_motion(false);
            compared += u32::from(check(&player, &context));
            device.set_reduced_motion(checks % 4 == 0);
            if player.screen().data["phase"] != "playing"
                || player.screen().address == "#/"
                || checks % 3 == 0
            {
                player.visit("#/");
                player.visit(whims.dice.pick(&places).unwrap());
            }
        }
    }
    let buzzes = device.take_vibrations().len();
    assert!(buzzes > 0, "nothing was played");
    let (place, events) = (&places[0], whims.count);
    println!(
        "{place}: {events} events, {buzzes} vibrations, {checks} checks, {compared} pictures compared"
    );
}

/// Lets go of everything, and holds the game against itself opened afresh from its save. Says
/// whether the pictures could be compared, which a hint, a waiting letter or less motion prevents.
fn check(player: &Player, context: &str) -> bool {
    player.send((0..FINGERS).map(|finger| touch(finger, TouchPhase::Cancelled, [0.0; 2])));
    let is_covered = |screen: Mirror| {
        ["dialog", "holding"]
            .iter()
            .any(|name| screen.data.contains_key(*name))
            || screen.notice().is_some()
    };
    for _ in 0..4 {
        if is_covered(player.screen()) {
            let notice = player
                .screen()
                .notice()
                .map(str::to_owned)
                .unwrap_or_default();
            assert!(
                !notice.contains("save") && !notice.contains("cannot be opened"),
                "{context}: {notice}"
            );
            player.press(&[Key::Back]);
        }
    }
    let screen = player.screen();
    let context = format!("{} {context}", screen.address);
    assert_eq!(player.take_errors(), [""; 0], "{context}");
    let has_way_on = screen
        .elements
        .iter()
        .any(|element| element.tabindex == Some(0));
    assert!(
        has_way_on && !screen.data.contains_key("busy") && !is_covered(screen.clone()),
        "{context} is stuck"
    );
    if screen.address == "#/" || screen.data["phase"] != "playing" {
        return false;
    }

    // An introduction's board need not be the one that its address opens.
    if screen.find("skip").is_some() {
        player.tap("skip");
    }
    let (screen, drawn) = (player.screen(), player.picture());
    player.visit("#/");
    let had_less_motion = reset_switches(player);
    player.visit(&screen.address);
    let states = |screen: &Mirror| {
        let parts = [screen.having("state"), screen.having("piece")].concat();
        let data = parts.into_iter().map(|part| {
            (
                part.data.get("state").cloned(),
                part.data.get("piece").cloned(),
            )
        });
        data.collect::<Vec<_>>()
    };
    assert_eq!(
        states(&player.screen()),
        states(&screen),
        "{context}: the save differs"
    );
    let is_plain =
        screen.having("hint").is_empty() && screen.having("anchor").is_empty() && !had_less_motion;
    if is_plain {
        let fresh = player.picture();
        assert!(!fresh.0.is_empty(), "{context}: nothing is drawn");
        let (extra, missing) = (
            drawn.missing_from(&fresh).next(),
            fresh.missing_from(&drawn).next(),
        );
        assert_eq!(
            (extra, missing),
            (None, None),
            "{context}: the picture is not that of the rules' state"
        );
    }
    is_plain
}

/// From the hub, puts back the switches that the checks rely on. Says whether the player had come
/// upon **Less motion**, and turned it on.
fn reset_switches(player: &Player) -> bool {
    player.tap("settings");
    let had_less_motion = player.screen().value("reduced-motion") == 1;
    if had_less_motion {
        player.tap("reduced-motion");
    }
    if player.screen().value("vibration") == 0 {
        player.tap("vibration");
    }
    player.close_dialogs();
    had_less_motion
}

fn under(puzzle: &str, names: &[&str]) -> Vec<String> {
    let daily = format!("#/daily/{puzzle}");
    names
        .iter()
        .map(|name| format!("#/{puzzle}/{name}"))
        .chain([daily])
        .collect()
}

#[test]
fn lights_out() {
    play(
        1,
        under(
            "lights-out",
            &[
                "1",
                "2",
                "40",
                "diamond/2",
                "large-7x7/9",
                "three/8",
                "wrap/8",
                "shapes/12",
            ],
        ),
    );
}

#[test]
fn blue() {
    play(2, (1..=50).map(|level| format!("#/blue/{level}")));
}

#[test]
fn lines_to_fill() {
    let numbered = ["3", "30", "200", "499", "900"];
    let listed = ["pictures/2", "bridges/30", "checkpoints/30"];
    play(
        3,
        under("lines-to-fill", &[&numbered[..], &listed].concat()),
    );
}

#[test]
fn word_search() {
    play(
        4,
        under(
            "word-search",
            &["fruits/en", "music/ru/8x8", "animals/tr/12x12"],
        ),
    );
}

#[test]
fn fill_the_gap() {
    play(
        5,
        under(
            "fill-the-gap",
            &[
                "standard",
                "fair",
                "classic-1010",
                "combo",
                "boxes/fair",
                "journey/30",
                "journey/58",
            ],
        ),
    );
}

#[test]
fn the_hand_that_less_motion_leaves_on_show_is_no_fault() {
    enter_project();
    let player = Player::start(&Device::default(), "#/");
    player.tap("settings");
    player.tap("reduced-motion");
    player.visit("#/blue/24");
    player.follow_hint();
    player.tap("undo");
    assert!(!check(&player, "with less motion"));
    assert!(check(&player, "with motion again"));
}

#[test]
fn a_grid_follows_the_least_change_of_its_room() {
    enter_project();
    let player = Player::start(&Device::default(), "#/word-search/fruits/en");
    player.resize(390, 720);
    player.resize(390, 721);
    assert!(check(&player, "a pixel taller"));
}

#[test]
fn a_player_may_stray_into_an_introduction() {
    enter_project();
    for puzzle in ["lights-out", "word-search"] {
        let player = Player::start(&Device::default(), "#/");
        player.tap(puzzle);
        assert!(player.screen().find("skip").is_some());
        assert!(check(&player, "in the introduction"));
    }
}
