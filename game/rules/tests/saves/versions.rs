//! Documents from this version, from a newer one and from none.

use quintet_rules::{
    Cell,
    save::{Notice, Settings, Storage},
};
use serde_json::Value;

use crate::common::{in_version_2, unfinished};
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
