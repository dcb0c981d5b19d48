use std::collections::BTreeSet;

use proptest::prelude::*;
use quintet_rules::save::{LevelRecord, Notice, Outcome};
use serde_json::json;

use crate::{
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
fn the_journal_of_version_1_opens_and_is_written_alike() {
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

    saves.record_outcome(LIGHTS, first);
    assert_eq!(device.texts()["journal"], JOURNAL_V1.trim_end());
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
    assert_eq!(saves.journal().longest_streak(), 3);
    saves.record_outcome("word-search", daily("2026-12-29"));
    assert_eq!(saves.journal().longest_streak(), 5);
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
        (saves.top_score(LIGHTS), saves.top_time(LIGHTS)),
        (None, None)
    );
    for variant in ["classic", "star"] {
        saves.record_win(LIGHTS, variant, 1, LevelRecord { stars: 3, moves: 3 });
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
            ..Outcome::default()
        },
    );
    assert_eq!(saves.boards_finished(LIGHTS), 3);
    assert_eq!(
        (saves.top_score(LIGHTS), saves.top_time(LIGHTS)),
        (Some(70), Some(50))
    );
}

#[test]
fn the_view_reads_storage_once() {
    let device = Device::holding(&[("journal", JOURNAL_V1)]);
    let mut saves = device.launch();
    for _ in 0..3 {
        assert_eq!(saves.journal().longest_streak(), 2);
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
