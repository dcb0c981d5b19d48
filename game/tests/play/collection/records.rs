//! Records, stars and statistics say what happened.

use super::{device, find_word, says};
use quintet_harness::{Device, Player, Screen};

/// The figures of one puzzle's statistics, as in `2 Solved`.
fn figures(player: &Player, page: usize) -> Vec<String> {
    player.visit("#/");
    player.tap("statistics");
    (0..page).for_each(|_| player.tap("later"));
    let screen = player.screen();
    let labels: Vec<_> = screen.elements.iter().map(|it| it.label.as_str()).collect();
    let captions = ["Solved", "At par", "Dailies", "Best time"];
    let pairs = labels.windows(2).filter(|pair| captions.contains(&pair[1]));
    pairs.map(|pair| pair.join(" ")).collect()
}

fn stored(device: &Device, puzzle: &str) -> String {
    std::fs::read_to_string(device.saves().join(format!("{puzzle}.json"))).unwrap()
}

#[test]
fn a_replayed_level_or_daily_counts_once() {
    let device = device();
    let player = Player::start(&device, "");
    for address in ["#/lights-out/1", "#/daily/lights-out"] {
        player.visit(address);
        player.solve();
        player.tap("again");
        player.solve();
    }
    assert_eq!(figures(&player, 0), ["2 Solved", "2 At par", "1 Dailies"]);
    assert!(says(&player.screen(), "25 December, 2"));
}

#[test]
fn a_hint_outlasts_a_reset_and_a_restart_and_costs_the_third_star() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/1");
    player.tap("hint");
    player.tap_cell(player.screen().solution()[0]);
    player.tap("reset");
    drop(player);

    let player = Player::start(&device, "#/lights-out/1");
    player.solve();
    let card = player.screen();
    assert_eq!(card.value("stars"), 2);
    assert!(says(&card, "with hints") && !says(&card, "perfect"));
    player.tap("share-result");
    assert!(device.copied().contains("★★☆ 3 moves · par 3 · with hints"));
    assert!(stored(&device, "lights-out").contains(r#""1":{"stars":2}"#));
    assert_eq!(figures(&player, 0)[..2], ["1 Solved", "0 At par"]);

    player.visit("#/lights-out/1");
    player.solve();
    assert_eq!(player.screen().value("stars"), 3);
    assert!(!says(&player.screen(), "with hints"));
    assert_eq!(figures(&player, 0)[..2], ["1 Solved", "1 At par"]);
}

#[test]
fn every_daily_owns_up_to_a_hint() {
    let device = device();
    let player = Player::start(&device, "");
    for puzzle in ["lines-to-fill", "word-search", "fill-the-gap"] {
        player.visit(&format!("#/daily/{puzzle}"));
        player.tap("hint");
        player.finish();
        assert!(says(&player.screen(), "with hints"), "{puzzle}");
        player.tap("share-result");
        assert!(device.copied().contains("with hints"), "{puzzle}");
    }
}

#[test]
fn a_hinted_grid_keeps_its_stars_and_sets_no_time() {
    let device = device();
    let player = Player::start(&device, "#/word-search/fruits/en/8x8");
    let fruits = || {
        player.tap("picker");
        let label = player.screen().control("theme").label.clone();
        player.tap("close");
        label
    };
    player.tap("hint");
    player.finish();
    assert!(!says(&player.screen(), "record"));
    player.tap("again");
    assert_eq!(fruits(), "Fruits · 2 stars");

    player.finish();
    assert!(says(&player.screen(), "A new record!"));
    player.tap("again");
    assert!(fruits().starts_with("Fruits, record 0:") && fruits().ends_with("3 stars"));
    player.tap("back");
    assert!(
        player
            .screen()
            .control("word-search")
            .label
            .ends_with("3 stars")
    );
}

#[test]
fn own_lists_and_links_share_no_record() {
    let device = device();
    let player = Player::start(&device, "#/word-search/fruits/en/8x8");
    for list in ["cat", "otter, heron, badger"] {
        player.tap("picker");
        player.tap("own-words");
        player.enter_text(list);
        player.tap("start-own");
        player.finish();
        assert!(says(&player.screen(), "A new record!"), "{list}");
        player.tap("again");
    }
    find_word(&player);
    player.visit(&super::share(&player, &device));
    player.finish();
    assert_eq!(
        stored(&device, "word-search").matches(r#"/8x8":3"#).count(),
        2
    );
    assert_eq!(figures(&player, 3)[..2], ["3 Solved", "– Best time"]);
}

#[test]
fn a_new_best_is_said_when_it_is_one_and_after_a_reload() {
    let device = device();
    let player = Player::start(&device, "#/fill-the-gap");
    player.finish();
    assert!(says(&player.screen(), "A new best!"));
    drop(player);
    let player = Player::start(&device, "#/fill-the-gap");
    assert!(says(&player.screen(), "A new best!"));
    let best = player.screen().value("best");
    player.tap("again");
    player.finish();
    let screen = player.screen();
    assert_eq!(says(&screen, "A new best!"), screen.value("score") > best);
}

#[test]
fn a_daily_opens_once_its_date_has_begun_somewhere() {
    let device = device();
    let tomorrow = "#/daily/lights-out/2026-12-26";
    let player = Player::start(&device, tomorrow);
    assert_eq!(player.screen().address, "#/");
    assert!(says(&player.screen(), "26 December 2026 is not out yet"));
    device.set_time(super::TODAY, 10);
    player.visit(tomorrow);
    assert_eq!(player.screen().address, tomorrow);
}

#[test]
fn the_day_follows_midnight_and_a_daily_keeps_its_own_date() {
    let device = device();
    let player = Player::start(&device, "#/daily/lights-out");
    device.set_date("2026-12-26");
    player.solve();
    player.tap("dailies");
    assert_eq!(player.screen().title, "25 December");
    assert!(player.screen().control("pick-daily").label.contains("done"));

    player.tap("close");
    player.tap("today");
    assert!(says(&player.screen(), "1-day streak"));
    device.set_date("2026-12-27");
    player.wake();
    assert_eq!(player.screen().title, "Today");
    assert!(says(&player.screen(), "New puzzles every day"));
    player.tap("pick-daily");
    assert_eq!(player.screen().data["daily"], "2026-12-27");
}
