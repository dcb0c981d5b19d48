//! Documents from this version, from a newer one and from none.

use quintet_rules::{
    Cell,
    save::{LevelRecord, Notice, Settings, Storage},
    word_search,
};
use serde_json::Value;

use crate::common::{in_version_2, played, unfinished};
use crate::support::*;

#[test]
fn version_1_opens_even_after_a_text_editor_saved_it() {
    let untouched: fn(&str) -> String = str::to_owned;
    let edited = |text: &str| {
        let json: Value = serde_json::from_str(text).unwrap();
        format!("\u{feff}{json:#}\n").replace('\n', "\r\n")
    };
    let mut expected = in_progress();
    expected.reset();
    expected.play(Cell::new(1, 1)).unwrap();
    expected.play(Cell::new(1, 2)).unwrap();
    expected.undo();

    for resave in [untouched, edited] {
        let disk = Disk::holding(PUZZLE, &resave(PUZZLE_V1));
        disk.write("settings", &resave(SETTINGS_V1)).unwrap();
        let mut saves = disk.launch();
        let progress = saves.progress(PUZZLE, VARIANT);
        assert_eq!(
            (progress.reached(), progress.solved(), progress.stars()),
            (3, 3, 6)
        );
        assert_eq!(unfinished(&mut saves, PUZZLE).unwrap(), "level-3");
        assert_eq!(resume(&mut saves, "level-3").unwrap(), expected);
        let settings = saves.settings();
        assert_eq!(
            (settings.music, settings.effects, settings.vibration),
            (25, 100, false)
        );
        assert_eq!(saves.take_notices(), []);

        saves.store(PUZZLE, "level-3", &expected);
        let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        assert_eq!(json(&disk.text(PUZZLE).unwrap()), in_version_2(PUZZLE_V1));
    }
}

/// These come from real play. Never edit them; add fixtures for a new version.
#[test]
fn version_2_opens_and_its_fingerprints_hold() {
    let disk = Disk::holding(PUZZLE, include_str!("../fixtures/lights-out-v2.json"));
    disk.write("journal", include_str!("../fixtures/journal-v2.json"))
        .unwrap();
    disk.write(
        "word-search",
        include_str!("../fixtures/word-search-v2.json"),
    )
    .unwrap();
    let mut saves = disk.launch();
    let record = saves.progress(PUZZLE, "classic").record(1);
    assert_eq!(record, Some(LevelRecord::earned(3, 3, true)));
    assert_eq!(
        record.map(|record| (record.stars, record.moves)),
        Some((2, None))
    );
    assert_eq!(saves.in_progress(PUZZLE)[0].slot, "classic/2");
    let first = played(".xx../..xx./....x/...../.....", &[]).fingerprint();
    let game = &saves.journal().games(PUZZLE)[0];
    assert_eq!((game.board, game.hinted), (Some(first), true));

    assert_eq!(saves.best_stars("word-search", "classic/fruits/8x8"), 3);
    let on_show = saves.resume_if(
        "word-search",
        "classic/fruits/en/8x8",
        |_: &word_search::Board| true,
    );
    assert_eq!(
        on_show.map(|game| game.fingerprint()),
        saves.journal().games("word-search")[0].board
    );
    assert_eq!(saves.take_notices(), []);
}

#[test]
fn a_first_run_writes_nothing_until_something_changes() {
    let disk = Disk::default();
    let mut saves = disk.launch();
    assert_eq!(saves.settings(), Settings::default());
    assert_eq!(saves.progress(PUZZLE, VARIANT).reached(), 1);
    assert_eq!(resume(&mut saves, "a"), None);
    assert_eq!(unfinished(&mut saves, PUZZLE), None);
    assert_eq!(saves.take_notices(), []);
    assert_eq!((disk.text(PUZZLE), disk.text("settings")), (None, None));
}

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = [
        r#"{"version":3,"records":"anything"}"#,
        r#"{"slots":{"game":[]},"version":3}"#,
        r#"{"version":3,"records":{},"slots":[]}"#,
    ];
    let cases = newer
        .into_iter()
        .flat_map(|text| [(text, false), (text, true)]);
    for (newer, appears_while_running) in cases {
        let disk = Disk::default();
        let mut saves = disk.launch();
        if appears_while_running {
            win(&mut saves, 1, 1, 9);
        }
        disk.write(PUZZLE, newer).unwrap();
        win(&mut saves, 1, 3, 3);
        saves.store(PUZZLE, "a", &in_progress());
        assert_eq!(record(&mut saves, 1), Some((3, 3)));
        assert_eq!(resume(&mut saves, "a"), Some(in_progress()));
        assert_eq!(
            saves.take_notices(),
            [Notice::Newer {
                name: PUZZLE.into()
            }]
        );
        assert_eq!(
            (disk.text(PUZZLE), disk.text(KEPT)),
            (Some(newer.into()), None)
        );
    }
}

#[test]
fn volumes_stop_at_100_percent() {
    let disk = Disk::holding("settings", r#"{"version":1,"music":250}"#);
    assert_eq!(disk.launch().settings().music, 100);
}
