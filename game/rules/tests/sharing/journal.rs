use std::collections::BTreeSet;

use proptest::prelude::*;
use quintet_rules::save::{LevelRecord, Notice, Outcome, Saves};
use serde_json::{Value, json};

use crate::{
    common::in_version_2,
    device::{Device, KINDS, LIGHTS},
    samples::day,
};

/// Released players have this document. Never edit it; add a fixture for a new version.
const JOURNAL_V1: &str = include_str!("../fixtures/journal-v1.json");

fn daily(date: &str) -> Outcome {
    Outcome {
        daily: Some(day(date)),
        ..Outcome::default()
    }
}

#[test]
fn the_journal_of_version_1_opens_and_its_rows_are_written_alike() {
    let device = Device::holding(&[("journal", JOURNAL_V1)]);
    let mut saves = device.launch();
    let first = Outcome {
        id: 11,
        day: day("2026-12-23"),
        level: Some(2),
        moves: 5,
        par: Some(3),
        stars: Some(2),
        ..Outcome::default()
    };
    let (journal, today) = (saves.journal(), day("2026-12-25"));
    assert_eq!(journal.outcomes(LIGHTS)[0], first);
    assert_eq!(
        journal.daily("word-search", today).unwrap().seconds,
        Some(68)
    );
    assert_eq!(
        journal.daily("fill-the-gap", today).unwrap().score,
        Some(530)
    );
    assert_eq!((journal.dailies_done(today), journal.streak(today)), (3, 2));
    assert_eq!(
        (
            journal.finished_on(LIGHTS, today),
            journal.finished_on("blue", today)
        ),
        (2, 0)
    );

    let later = Outcome {
        day: today,
        board: Some(7),
        hinted: true,
        ..Outcome::default()
    };
    saves.record_outcome("blue", later.clone());
    let mut expected = in_version_2(JOURNAL_V1);
    let row =
        json!([0, today, null, null, 0, null, null, null, null, {"board": 7, "hinted": true}]);
    expected["outcomes"]["blue"] = json!([row]);
    assert_eq!(
        device.texts()["journal"].parse::<Value>().unwrap(),
        expected
    );
    assert_eq!(device.launch().journal().outcomes("blue"), [later]);
}

#[test]
fn a_streak_ends_today_or_yesterday_whenever_it_was_played() {
    let mut saves = Device::default().launch();
    for date in [
        "2027-01-01",
        "2026-12-30",
        "2026-12-31",
        "2026-12-28",
        "2030-05-05",
        "2000-01-01",
    ] {
        saves.record_outcome(LIGHTS, daily(date));
    }
    saves.record_outcome(
        LIGHTS,
        Outcome {
            day: day("2026-12-29"),
            ..Outcome::default()
        },
    );
    for (today, streak) in [
        ("2026-12-29", 1),
        ("2026-12-31", 2),
        ("2027-01-01", 3),
        ("2027-01-02", 3),
        ("2027-01-03", 0),
        ("2000-01-01", 1),
    ] {
        assert_eq!(saves.journal().streak(day(today)), streak, "{today}");
    }
    assert_eq!(saves.journal().longest_streak(day("2030-12-31")), 3);
    assert_eq!(saves.journal().longest_streak(day("2026-12-31")), 2);
    saves.record_outcome("word-search", daily("2026-12-29"));
    assert_eq!(saves.journal().longest_streak(day("2030-12-31")), 5);
}

#[test]
fn the_best_daily_goes_by_score_then_seconds_then_moves() {
    let mut saves = Device::default().launch();
    // (score, seconds, moves, whether it is the best so far)
    let results = [
        (None, None, 9, true),
        (None, None, 8, true),
        (None, Some(60), 20, true),
        (None, Some(61), 1, false),
        (Some(5), Some(99), 30, true),
        (Some(4), Some(1), 1, false),
    ];
    for (score, seconds, moves, is_best) in results {
        let outcome = Outcome {
            score,
            seconds,
            moves,
            ..daily("2026-12-25")
        };
        saves.record_outcome(LIGHTS, outcome.clone());
        assert_eq!(
            saves.journal().daily(LIGHTS, day("2026-12-25")) == Some(&outcome),
            is_best,
            "{outcome:?}"
        );
    }
}

#[test]
fn totals_count_records_and_outcomes_without_counting_a_level_twice() {
    let mut saves = Device::default().launch();
    assert_eq!(
        (
            saves.top_score(LIGHTS, |_| true),
            saves.top_time(LIGHTS, |_| true)
        ),
        (None, None)
    );
    for variant in ["classic", "star"] {
        saves.record_win(
            LIGHTS,
            variant,
            1,
            LevelRecord {
                stars: 3,
                moves: Some(3),
            },
        );
    }
    saves.record_best(LIGHTS, "classic", 50);
    saves.record_time(LIGHTS, "classic", 50);
    saves.record_outcome(
        LIGHTS,
        Outcome {
            level: Some(1),
            ..Outcome::default()
        },
    );
    saves.record_outcome(
        LIGHTS,
        Outcome {
            score: Some(70),
            seconds: Some(70),
            ..daily("2026-12-25")
        },
    );
    // A link's board, and a daily with hints.
    let easy = Outcome {
        score: Some(999),
        seconds: Some(1),
        ..Outcome::default()
    };
    let hinted = Outcome {
        seconds: Some(2),
        hinted: true,
        ..daily("2026-12-26")
    };
    saves.record_outcome(LIGHTS, easy);
    saves.record_outcome(LIGHTS, hinted);
    let from_memory = Outcome {
        seconds: Some(3),
        ..daily("2026-12-26")
    };
    saves.record_outcome(LIGHTS, from_memory);
    assert_eq!(saves.top_time(LIGHTS, |key| key != "classic"), Some(70));
    assert_eq!(saves.boards_finished(LIGHTS), 5);
    assert_eq!(
        (
            saves.top_score(LIGHTS, |_| true),
            saves.top_time(LIGHTS, |_| true)
        ),
        (Some(70), Some(50))
    );
}

#[test]
fn repeats_in_a_journal_of_version_1_count_once_and_are_kept() {
    let level = |id, level, moves| json!([id, "2026-12-24", null, level, moves, 3, null, null, 3]);
    let daily = |id, played| json!([id, played, "2026-12-24", null, 9, 9, null, null, 3]);
    let rows = json!([
        level(1, 1, 3),
        level(2, 1, 3),
        level(3, 1, 3),
        level(4, 2, 7),
        level(5, 2, 3),
        level(6, 3, 5),
        daily(7, "2026-12-24"),
        daily(8, "2026-12-25"),
    ]);
    let journal = json!({ "version": 1, "outcomes": { LIGHTS: rows } });
    let device = Device::holding(&[("journal", &journal.to_string())]);
    let mut saves = device.launch();
    let figures = |saves: &mut Saves| (saves.boards_finished(LIGHTS), saves.boards_at_par(LIGHTS));
    assert_eq!(figures(&mut saves), (4, 3));
    let days =
        ["2026-12-24", "2026-12-25"].map(|date| saves.journal().finished_on(LIGHTS, day(date)));
    assert_eq!(days, [4, 0]);

    // Only the records know that level 1 was solved on two boards.
    for variant in ["classic", "diamond"] {
        saves.record_win(
            LIGHTS,
            variant,
            1,
            LevelRecord {
                stars: 3,
                moves: Some(3),
            },
        );
    }
    assert_eq!(figures(&mut saves), (5, 4));
    saves.record_outcome("blue", Outcome::default());
    assert_eq!(device.launch().journal().outcomes(LIGHTS).len(), 8);
}

#[test]
fn a_replay_betters_its_game_and_adds_none() {
    let mut saves = Device::default().launch();
    // (moves, hinted, the game's moves afterwards, rows, at par)
    let replays = [
        (3, true, 3, 1, 0),
        (8, false, 8, 2, 0),
        (9, false, 8, 2, 0),
        (3, false, 3, 3, 1),
    ];
    for (id, (moves, hinted, best, rows, at_par)) in (0..).zip(replays) {
        let outcome = Outcome {
            id,
            moves,
            hinted,
            par: Some(3),
            board: Some(1),
            ..Outcome::default()
        };
        saves.record_outcome(LIGHTS, outcome);
        let games = saves.journal().games(LIGHTS).iter();
        assert_eq!(games.map(|game| game.moves).collect::<Vec<_>>(), [best]);
        assert_eq!(saves.journal().outcomes(LIGHTS).len(), rows);
        assert_eq!(saves.boards_at_par(LIGHTS), at_par);
    }
    // It came by a link, and turns out to be the board of two dates.
    for date in ["2026-12-24", "2026-12-25"] {
        saves.record_outcome(
            LIGHTS,
            Outcome {
                board: Some(1),
                moves: 20,
                ..daily(date)
            },
        );
    }
    assert_eq!(saves.journal().streak(day("2026-12-25")), 2);
    assert_eq!(saves.boards_finished(LIGHTS), 2);
}

#[test]
fn another_windows_games_show_after_a_refresh() {
    let device = Device::default();
    let mut saves = device.launch();
    assert_eq!(saves.journal().streak(day("2026-12-25")), 0);
    device.launch().record_outcome(LIGHTS, daily("2026-12-25"));
    saves.refresh_all();
    assert_eq!(saves.journal().streak(day("2026-12-25")), 1);
}

#[test]
fn the_view_reads_storage_once() {
    let device = Device::holding(&[("journal", JOURNAL_V1)]);
    let mut saves = device.launch();
    for _ in 0..3 {
        assert_eq!(saves.journal().longest_streak(day("2030-12-31")), 2);
    }
    assert_eq!(device.0.borrow().reads, 1);
}

#[test]
fn a_damaged_journal_is_kept_aside() {
    let device = Device::holding(&[("journal", "{")]);
    let mut saves = device.launch();
    saves.record_outcome(LIGHTS, Outcome::default());
    assert_eq!(
        saves.take_notices(),
        [Notice::Damaged {
            name: "journal".into()
        }]
    );
    assert_eq!(device.texts()["journal.damaged"], "{");
}

#[test]
fn long_journals_unite() {
    let holding = |ids: std::ops::Range<u32>| {
        let row = |id| json!([id, "2026-12-25", null, null, 1, null, null, null, null]);
        let rows: Vec<_> = ids.map(row).collect();
        Device::holding(&[(
            "journal",
            &json!({ "version": 1, "outcomes": { LIGHTS: rows } }).to_string(),
        )])
    };
    let mut saves = holding(0..20_000).launch();
    saves
        .restore(holding(10_000..30_000).backup().as_bytes(), KINDS)
        .unwrap();
    assert_eq!(saves.boards_finished(LIGHTS), 30_000);
}

proptest! {
    #![proptest_config(crate::common::seeded())]

    #[test]
    fn at_par_never_exceeds_solved(
        wins in proptest::collection::vec((0..2_usize, 1..4_u32, 3..5_u32, any::<[bool; 3]>()), 0..16),
    ) {
        let mut saves = Device::default().launch();
        for (id, (variant, level, moves, [hinted, is_old, is_recorded])) in (0..).zip(wins) {
            if is_recorded {
                let record = LevelRecord { stars: 1, moves: (!hinted).then_some(moves) };
                saves.record_win(LIGHTS, ["classic", "diamond"][variant], level, record);
            }
            let board = (!is_old).then_some(10 * level + variant as u32);
            let (level, par) = (Some(level), Some(3));
            saves.record_outcome(LIGHTS, Outcome { id, level, moves, par, board, hinted, ..Outcome::default() });
            prop_assert!(saves.boards_at_par(LIGHTS) <= saves.boards_finished(LIGHTS));
        }
    }

    #[test]
    fn two_windows_write_the_union_oldest_first(
        games in proptest::collection::vec((0..2_usize, 0..4_i32, 0..4_u32), 0..16),
    ) {
        let device = Device::default();
        let mut windows = [device.launch(), device.launch()];
        let mut expected = BTreeSet::new();
        for (window, later, id) in games {
            let day = day("2026-12-30").plus(later).unwrap();
            windows[window].record_outcome(LIGHTS, Outcome { id, day, ..Outcome::default() });
            expected.insert((day, id));
        }
        let mut saves = device.launch();
        let outcomes = saves.journal().outcomes(LIGHTS);
        prop_assert!(outcomes.is_sorted_by_key(|outcome| outcome.day));
        prop_assert_eq!(outcomes.len(), expected.len());
        prop_assert!(outcomes.iter().all(|outcome| expected.contains(&(outcome.day, outcome.id))));
    }
}
