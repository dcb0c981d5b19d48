//! A game is where the player left it.

use super::{board, device, find_word, pick, says, share};
use quintet_game::platform::{FolderStorage, News};
use quintet_harness::{Player, Screen};
use quintet_rules::save::{Outcome, Saves};

fn press_a_light(player: &Player) {
    player.tap_cell(player.screen().solution()[0]);
}

fn card(player: &Player, puzzle: &str) -> String {
    player.visit("#/");
    player.screen().control(puzzle).label.clone()
}

#[test]
fn each_board_keeps_its_resume_point_and_the_card_leads_to_the_last_played() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/1");
    player.solve();
    player.visit("#/lights-out/32");
    press_a_light(&player);
    player.visit("#/lights-out/1");
    press_a_light(&player);
    player.tap("undo");
    player.visit("#/lights-out");
    assert_eq!(player.screen().address, "#/lights-out/32");
    press_a_light(&player);
    player.visit("#/lights-out/large-7x7");
    assert_eq!(
        card(&player, "lights-out"),
        "Lights Out, Level 32 · 3 stars. In progress"
    );

    player.visit("#/lights-out/diamond/4");
    press_a_light(&player);
    assert!(says(&player.screen(), "Diamond"));
    assert_eq!(
        card(&player, "lights-out"),
        "Lights Out, Level 4 · Diamond. In progress"
    );
    player.tap("lights-out");
    assert_eq!(player.screen().address, "#/lights-out/diamond/4");
    player.visit("#/lights-out");
    assert_eq!(player.screen().address, "#/lights-out/32");
    assert!(says(&player.screen(), "Classic 5×5"));

    player.visit("#/lights-out/2");
    for id in ["menu", "levels", "later"] {
        player.tap(id);
    }
    let picker = player.screen();
    let level = picker.labelled("pick-level", "Level 32. In progress");
    assert!(!level.aria.contains_key("disabled"));
}

#[test]
fn a_card_resumes_the_mode_size_and_language_and_outlives_a_lost_board() {
    let device = device();
    let player = Player::start(&device, "");
    for (puzzle, address, label) in [
        (
            "fill-the-gap",
            "#/fill-the-gap/classic-1010/fair",
            "Fill the Gap, Classic 1010! · Fair",
        ),
        (
            "word-search",
            "#/word-search/animals/de/12x12",
            "Word Search, Tiere · Deutsch · 12×12",
        ),
        (
            "lights-out",
            "#/lights-out/diamond/1",
            "Lights Out, Level 1 · Diamond",
        ),
    ] {
        player.visit(address);
        assert_eq!(card(&player, puzzle), label);
        player.tap(puzzle);
        assert_eq!(player.screen().address, address);
    }
    drop(player);

    let file = |puzzle: &str| device.saves().join(format!("{puzzle}.json"));
    assert!(
        !std::fs::read_to_string(file("word-search"))
            .unwrap()
            .contains("Tiere")
    );
    let save = std::fs::read_to_string(file("lights-out")).unwrap();
    std::fs::write(file("lights-out"), save.replace("diamond", "gone")).unwrap();
    let player = Player::start(&device, "");
    player.tap("lights-out");
    assert_eq!(player.screen().address, "#/lights-out/1");
}

#[test]
fn every_half_played_game_is_listed_on_the_hub() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/9");
    let mut left = Vec::new();
    let mut leave = || left.push((player.screen().address, board(&player.screen())));
    press_a_light(&player);
    leave();
    player.visit(&share(&player, &device));
    press_a_light(&player);
    leave();
    player.visit("#/daily/word-search/2026-12-25/de");
    find_word(&player);
    leave();
    for list in ["otter, heron", "fig, plum"] {
        player.visit("#/word-search/fruits/fr");
        player.tap("picker");
        player.tap("own-words");
        player.enter_text(list);
        player.tap("start-own");
        find_word(&player);
        leave();
    }

    player.visit("#/daily");
    assert!(says(&player.screen(), "Word Search. In progress"));
    pick(&player, "pick-daily", 2);
    assert_eq!(board(&player.screen()), left[2].1);

    for (index, game) in (0..).zip([1, 0, 4, 3, 2]) {
        player.tap("back");
        assert_eq!(
            player.screen().control("unfinished").label,
            "In progress: 5"
        );
        player.tap("unfinished");
        if index == 4 {
            player.tap("more-games");
        }
        pick(&player, "pick-game", index);
        assert_eq!(board(&player.screen()), left[game].1, "{}", left[game].0);
    }
}

#[test]
fn a_result_survives_a_restart_until_it_is_left() {
    for address in [
        "#/lights-out/1",
        "#/daily/lines-to-fill",
        "#/word-search",
        "#/fill-the-gap",
    ] {
        let device = device();
        let player = Player::start(&device, address);
        player.finish();
        let ended = player.screen();
        drop(player);

        let player = Player::start(&device, address);
        let again = player.screen();
        assert_eq!((board(&again), &again.data), (board(&ended), &ended.data));
        player.tap("view-board");
        assert!(player.screen().find("share-result").is_none());
        player.tap("view-result");
        player.tap("share-result");
        player.visit("#/");
        player.visit(address);
        assert_eq!(player.screen().data["phase"], "playing", "{address}");
    }
}

#[test]
fn a_new_game_asks_first_if_there_is_one_to_lose() {
    let device = device();
    let player = Player::start(&device, "#/word-search");
    let renew = || ["menu", "new-game"].map(|id| player.tap(id));
    let first = board(&player.screen());
    renew();
    assert_ne!(board(&player.screen()), first);

    find_word(&player);
    renew();
    assert_eq!(player.screen().title, "New grid");
    player.tap("close");
    player.tap("close");
    assert_eq!(player.screen().value("found"), 1);
    player.tap("reset");
    renew();
    player.tap("confirm-new");
    assert!(player.screen().value("found") == 0 && !player.screen().is_enabled("undo"));

    player.visit("#/fill-the-gap/fair");
    player.finish();
    renew();
    assert_eq!(
        (
            player.screen().value("score"),
            player.screen().address.as_str()
        ),
        (0, "#/fill-the-gap/fair")
    );
    player.visit("#/daily/fill-the-gap");
    player.tap("menu");
    assert!(player.screen().find("new-game").is_none());
}

#[test]
fn the_hub_follows_another_window() {
    let device = device();
    let player = Player::start(&device, "");
    let daily = super::TODAY.parse().ok();
    Saves::new(Box::new(FolderStorage(device.saves()))).record_outcome(
        "lights-out",
        Outcome {
            daily,
            ..Outcome::default()
        },
    );
    player.report(News::Stored);
    assert_eq!(
        player.screen().control("today").label,
        "Today: 1 of 4 done. 1-day streak"
    );
}

#[test]
fn saves_are_kept_once_there_is_progress_and_safari_is_warned_of_once() {
    let device = device();
    device.endanger_saves();
    for is_first_run in [true, false] {
        let asked = device.times_kept();
        let player = Player::start(
            &device,
            if is_first_run {
                "#/lights-out/9"
            } else {
                "#/lights-out/8"
            },
        );
        assert_eq!(device.times_kept(), asked);
        press_a_light(&player);
        press_a_light(&player);
        assert_eq!(
            (device.times_kept(), player.screen().notice()),
            (asked + 1, None)
        );
        player.tap("back");
        assert_eq!(says(&player.screen(), "Safari deletes"), is_first_run);
        player.tap("blue");
        assert_eq!(player.screen().notice(), None);
    }
    let player = Player::start(&device, "");
    player.tap("more");
    player.tap("backup");
    assert!(says(&player.screen(), "Home Screen"));
}
