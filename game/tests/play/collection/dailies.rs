use super::{TODAY, board, device, pick, says};
use quintet_harness::{Player, Screen};

const DAILIES: [&str; 4] = ["lights-out", "lines-to-fill", "word-search", "fill-the-gap"];

#[test]
fn a_date_gives_every_device_the_same_boards_and_the_next_date_others() {
    let boards = |date: &str| {
        let device = device();
        device.set_date(date);
        let player = Player::start(&device, "");
        DAILIES.map(|puzzle| {
            player.visit(&format!("#/daily/{puzzle}"));
            assert_eq!(player.screen().data["daily"], date);
            board(&player.screen())
        })
    };
    let (today, tomorrow) = (boards(TODAY), boards("2026-12-26"));
    assert_eq!(today, boards(TODAY));
    assert!(today.iter().zip(tomorrow).all(|(one, other)| *one != other));
}

#[test]
fn all_four_are_played_from_the_hub_and_show_in_the_statistics() {
    let device = device();
    let player = Player::start(&device, "");
    player.tap("today");
    for (index, puzzle) in (0..).zip(DAILIES) {
        pick(&player, "pick-daily", index);
        assert_eq!(player.screen().data["screen"], puzzle);
        player.finish();
        player.tap("share-result");
        let shared = device.copied();
        assert_eq!(shared.lines().count(), 3, "{shared}");
        assert!(shared.contains("25 December 2026") && shared.ends_with(&player.screen().address));
        player.tap("dailies");
    }
    let day = player.screen();
    let done = day
        .having("value")
        .into_iter()
        .filter(|line| line.label.contains("done"));
    assert_eq!(done.count(), 4);
    player.tap("close");
    assert_eq!(
        player.screen().control("today").label,
        "Today: 4 of 4 done. 1-day streak"
    );
    assert!(
        player
            .screen()
            .control("lights-out")
            .label
            .ends_with("Level 1")
    );

    player.tap("statistics");
    assert!(says(&player.screen(), "25 December, 1") && says(&player.screen(), "for par"));
    player.tap("later");
    assert!(says(&player.screen(), "Turn a screen blue"));
    assert!(player.screen().find("play-puzzle").is_some());
    player.tap("earlier");
    player.tap("earlier");
    assert!(says(&player.screen(), "Scores, latest games: "));
}

#[test]
fn a_missed_day_can_be_made_up_and_no_change_of_date_loses_a_streak() {
    let device = device();
    let player = Player::start(&device, "#/daily/lights-out");
    player.solve();
    player.tap("dailies");
    player.tap("calendar");
    let month = player.screen();
    assert!(!month.is_enabled("later"));
    let tomorrow = month.labelled("pick-day", "26 December 2026, 0 of 4 done");
    assert!(tomorrow.aria.contains_key("disabled"));
    pick(&player, "pick-day", 24);
    pick(&player, "pick-daily", 0);
    assert_eq!(player.screen().address, "#/daily/lights-out/2026-12-24");
    player.solve();
    player.tap("back");
    for (date, streak) in [
        (TODAY, "2-day streak"),
        ("2031-06-01", "New puzzles every day"),
        ("2026-12-24", "1-day streak"),
        ("2026-12-26", "2-day streak"),
    ] {
        device.set_date(date);
        player.visit("#/");
        assert!(
            player.screen().control("today").label.ends_with(streak),
            "{date}"
        );
    }
}

#[test]
fn each_daily_leads_to_the_next_and_one_card_shares_the_day() {
    let device = device();
    device.set_date("2027-01-02");
    let player = Player::start(&device, "#/daily/lights-out/2027-01-01");
    player.solve();
    player.visit("#/daily/blue");
    for puzzle in [
        "blue",
        "lights-out",
        "lines-to-fill",
        "word-search",
        "fill-the-gap",
    ] {
        assert_eq!(player.screen().data["screen"], puzzle);
        player.finish();
        let screen = player.screen();
        assert_eq!(screen.value("streak"), 2);
        assert_eq!(says(&screen, "+1"), puzzle == "blue", "{puzzle}");
        player.tap(if puzzle == "fill-the-gap" {
            "share-day"
        } else {
            "next-daily"
        });
    }
    let card = device.copied();
    let lines = Vec::from_iter(card.lines());
    assert_eq!(lines.len(), 8, "{card}");
    assert_eq!(lines[0], "Quintet · 2 January 2027");
    assert!(
        lines[1].starts_with("💡 ⭐⭐ ") && lines[1].ends_with("with hints"),
        "{card}"
    );
    assert!(lines[2].starts_with("🔵 ✅ "), "{card}");
    assert_eq!(lines[6], "🔥 2-day streak");
    assert!(lines[7].ends_with("#/daily"));
    player.visit("#/");
    assert!(says(&player.screen(), "Today: 5 of 5 done"));
}

#[test]
fn each_rule_of_blues_daily_is_won_by_its_hints() {
    let device = device();
    let player = Player::start(&device, "");
    for day in 21..=25 {
        player.visit(&format!("#/daily/blue/2026-12-{day}"));
        assert!(says(&player.screen(), &format!("{day} December")));
        player.finish();
        assert_eq!(player.screen().data["phase"], "won");
    }
}
