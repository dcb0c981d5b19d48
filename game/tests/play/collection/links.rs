use super::{board, device, says, share};
use quintet_harness::{Player, Screen};
use quintet_rules::{Cell, order::Order};
use std::fs;

#[test]
fn a_link_opens_the_same_board_on_another_device() {
    let addresses = [
        "#/lights-out/12",
        "#/lights-out/diamond/3",
        "#/lines-to-fill/87",
        "#/word-search/music/ru/12x12",
        "#/fill-the-gap/classic-1010/fair",
        "#/fill-the-gap/combo",
        "#/fill-the-gap/boxes",
        "#/fill-the-gap/journey/58",
    ];
    let sender = device();
    let player = Player::start(&sender, "");
    let sent = addresses.map(|address| {
        player.visit(address);
        (board(&player.screen()), share(&player, &sender))
    });
    drop(player);

    let receiver = device();
    let player = Player::start(&receiver, "");
    for (board_sent, link) in sent {
        receiver.copy(&format!(
            "Try this: <https://example.org/quintet/{link}>.\r\n"
        ));
        player.tap("more");
        player.tap("open-link");
        assert_eq!(player.screen().address, link);
        assert_eq!(board(&player.screen()), board_sent, "{link}");
        player.tap("back");
    }
}

#[test]
fn every_blue_level_is_rebuilt_from_its_link() {
    let device = device();
    device.set_reduced_motion(true);
    let last = Order::parse(&fs::read_to_string("data/blue/levels.txt").unwrap())
        .unwrap()
        .last();
    let player = Player::start(&device, "");
    for level in 1..=last {
        player.visit(&format!("#/blue/{level}"));
        let sent = player.screen();
        player.visit(&share(&player, &device));
        let received = player.screen();
        assert!(
            received.data.contains_key("shared"),
            "{:?}",
            received.notice()
        );
        assert_eq!(board(&received), board(&sent), "level {level}");
        for (one, other) in sent.having("shape").iter().zip(received.having("shape")) {
            let shift = one.area.iter().zip(other.area).map(|(a, b)| (a - b).abs());
            assert!(shift.fold(0.0, f32::max) < 1.0, "{one:?} became {other:?}");
        }
    }
}

#[test]
fn the_links_of_version_1_fit_no_scene_and_are_played_to_their_end() {
    let device = device();
    let links = fs::read_to_string("game/rules/tests/fixtures/links-v1.txt").unwrap();
    let player = Player::start(&device, "");
    for link in links.lines() {
        player.visit(link);
        assert!(player.screen().data.contains_key("shared"), "{link}");
        let start = board(&player.screen());
        player.finish();
        player.tap("share-result");
        let text = device.copied();
        player.visit("#/");
        player.visit(text.lines().last().unwrap());
        assert_eq!(board(&player.screen()), start, "{text}");
    }
    player.tap("back");
    assert!(
        says(&player.screen(), "Fill the Gap, Clear the lines"),
        "a link set a record"
    );
}

#[test]
fn a_link_to_a_players_own_words_replaces_neither_their_list_nor_their_game() {
    let sender = device();
    let player = Player::start(&sender, "#/word-search");
    let play_own = |player: &Player, words| {
        player.tap("picker");
        player.tap("own-words");
        player.enter_text(words);
        player.tap("start-own");
    };
    play_own(&player, "otter, heron, badger");
    let (sent, link) = (board(&player.screen()), share(&player, &sender));
    drop(player);

    let player = Player::start(&device(), "#/word-search");
    play_own(&player, "tulip, daisy");
    let own = player.screen();
    player.visit(&link);
    assert_eq!(board(&player.screen()), sent);
    player.tap("back");
    player.tap("word-search");
    assert_eq!(
        (player.screen().address, board(&player.screen())),
        (own.address.clone(), board(&own))
    );
}

#[test]
fn a_link_keeps_its_own_moves_and_leaves_the_level_that_it_came_from() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/9");
    player.tap_cell(Cell::new(0, 0));
    let (level, link) = (board(&player.screen()), share(&player, &device));
    player.visit(&link);
    assert_eq!(player.screen().value("moves"), 0);
    player.tap_cell(Cell::new(4, 4));
    let shared = board(&player.screen());
    player.tap("back");
    player.tap("lights-out");
    assert_eq!(
        (player.screen().address.as_str(), board(&player.screen())),
        ("#/lights-out/9", level)
    );
    player.visit(&link);
    assert_eq!(board(&player.screen()), shared);
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let device = device();
    let player = Player::start(&device, "#/lights-out");
    let link = share(&player, &device);
    player.tap("back");
    player.tap("more");
    for (pasted, complaint) in [
        (link[..link.len() - 5].to_owned(), "damaged"),
        (link.replace("/1/", "/3/"), "newer Quintet"),
        (link.replace("lights-out", "blue"), "damaged"),
        (link.clone() + &"A".repeat(9000), "limit of 8 KB"),
        ("milk, eggs".to_owned(), "no Quintet link"),
    ] {
        device.copy(&pasted);
        player.tap("open-link");
        let screen = player.screen();
        assert!(
            screen.notice().unwrap().contains(complaint),
            "{:?}",
            screen.notice()
        );
        assert_eq!(screen.data["screen"], "hub");
    }
}

#[test]
fn a_damaged_link_leaves_the_game_on_screen() {
    let player = Player::start(&device(), "#/lights-out/3");
    player.tap_cell(player.screen().solution()[0]);
    let before = player.screen();
    player.visit("#/shared/blue/1/cut");
    assert!(player.screen().notice().unwrap().contains("damaged"));
    player.tap("dismiss");
    let after = player.screen();
    assert_eq!(
        (board(&after), after.address),
        (board(&before), before.address)
    );
}
