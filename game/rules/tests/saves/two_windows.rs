//! Two tabs or windows on one storage.

use proptest::prelude::*;
use quintet_rules::save::Settings;

use crate::{
    common::{self, played},
    support::*,
};

#[test]
fn two_windows_keep_each_others_games() {
    let disk = Disk::default();
    let (mut left, mut right) = (disk.launch(), disk.launch());
    left.store(PUZZLE, "a", &in_progress());
    right.store(PUZZLE, "b", &in_progress());
    let further = played(START, &[(0, 0), (1, 1)]);
    left.store(PUZZLE, "a", &further);
    right.store(PUZZLE, "c", &in_progress());
    assert_eq!(disk.slot_names(), ["b", "a", "c"]);
    assert_eq!(resume(&mut disk.launch(), "a"), Some(further));
    assert_eq!(resume(&mut left, "c"), Some(in_progress()));
}

#[test]
fn settings_from_another_window_or_a_later_release_survive() {
    let disk = Disk::holding("settings", r#"{"version":1,"language":"de"}"#);
    let (mut left, mut right) = (disk.launch(), disk.launch());
    let (for_left, for_right) = (left.settings(), right.settings());
    left.set_settings(Settings {
        music: 10,
        ..for_left
    });
    right.set_settings(Settings {
        vibration: false,
        ..for_right
    });
    let expected = r#"{"version":1,"music":10,"vibration":false,"language":"de"}"#;
    assert_eq!(disk.text("settings").unwrap(), expected);
}

#[test]
fn the_later_write_to_a_slot_wins_even_if_the_text_is_as_long() {
    let disk = Disk::default();
    let (mut left, mut right) = (disk.launch(), disk.launch());
    let other = played(START, &[(1, 1)]);
    left.store(PUZZLE, "a", &in_progress());
    right.store(PUZZLE, "a", &other);
    assert_eq!(resume(&mut left, "a"), Some(other));
    right.store(PUZZLE, "a", &in_progress());
    assert_eq!(resume(&mut left, "a"), Some(in_progress()));
}

#[test]
fn a_window_that_is_behind_takes_no_progress_back() {
    let disk = Disk::default();
    let (mut ahead, mut behind) = (disk.launch(), disk.launch());
    behind.store(PUZZLE, "a", &in_progress());
    win(&mut ahead, 1, 3, 3);
    win(&mut ahead, 2, 3, 3);
    ahead.record_best(PUZZLE, VARIANT, 90);
    behind.record_best(PUZZLE, VARIANT, 40);
    behind.store(PUZZLE, "a", &finished());
    for mut saves in [behind, disk.launch()] {
        assert_eq!(saves.progress(PUZZLE, VARIANT).reached(), 3);
        assert_eq!(saves.best(PUZZLE, VARIANT), 90);
    }
}

proptest! {
    #![proptest_config(common::seeded())]

    #[test]
    fn records_never_go_backwards(
        wins in proptest::collection::vec((0..2_usize, 1..4_u32, 1..=3_u8, 1..30_u32), 0..20),
    ) {
        let disk = Disk::default();
        let mut windows = [disk.launch(), disk.launch()];
        for (window, level, stars, moves) in wins {
            let before = [1, 2, 3].map(|level| record(&mut disk.launch(), level));
            win(&mut windows[window], level, stars, moves);

            let mut expected = before;
            let best = expected[level as usize - 1].get_or_insert((stars, moves));
            *best = (best.0.max(stars), best.1.min(moves));
            prop_assert_eq!([1, 2, 3].map(|level| record(&mut disk.launch(), level)), expected);
        }
    }
}
