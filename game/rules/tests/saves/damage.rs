//! Documents and games that make no sense.

use quintet_rules::save::{Notice, Storage};

use crate::{common::board, support::*};

#[test]
fn a_damaged_save_is_kept_aside_and_only_its_puzzle_starts_afresh() {
    let cut_short = (0..PUZZLE_V1.trim_end().len()).map(|length| &PUZZLE_V1[..length]);
    let wrong = ["null", "[2]", "{}", r#"{"version":0}"#, r#"{"version":1}"#];
    let misspelt = [
        ("}]}}]}", "}]}},]}"),
        ("}]}}]}", "}]}}]}]"),
        ("[1,1]", "[1,,1]"),
        ("}},{", "}}{"),
    ]
    .map(|(right, wrong)| PUZZLE_V1.replace(right, wrong));
    for text in cut_short
        .chain(wrong)
        .chain(misspelt.iter().map(String::as_str))
    {
        let disk = Disk::holding(PUZZLE, text);
        disk.write("blue", PUZZLE_V1).unwrap();
        let mut saves = disk.launch();
        assert_eq!(solved(&mut saves), 0);
        assert_eq!(saves.progress("blue", VARIANT).solved(), 3);
        assert_eq!(saves.take_notices(), [damaged()]);
        assert_eq!(disk.text(KEPT).unwrap(), text);

        let mut next_run = disk.launch();
        win(&mut next_run, 1, 3, 3);
        assert_eq!(next_run.take_notices(), []);
        assert_eq!(solved(&mut disk.launch()), 1);
    }
}

#[test]
fn earlier_damaged_copies_stay() {
    let disk = Disk::default();
    for text in ["first", "second", "first"] {
        disk.write(PUZZLE, text).unwrap();
        solved(&mut disk.launch());
    }
    let copies = ["", "-2", "-3"].map(|suffix| disk.text(&format!("{KEPT}{suffix}")));
    assert_eq!(copies, [Some("first".into()), Some("second".into()), None]);
}

#[test]
fn damage_during_a_run_is_repaired_from_memory() {
    let disk = Disk::holding(PUZZLE, PUZZLE_V1);
    let mut saves = disk.launch();
    solved(&mut saves);
    disk.write(PUZZLE, "junk").unwrap();
    win(&mut saves, 3, 3, 3);
    assert_eq!(disk.text(KEPT).unwrap(), "junk");
    assert_eq!(solved(&mut disk.launch()), 4);
}

fn with_a_press_on_a_hole() -> String {
    PUZZLE_V1.replace("[1,1]", "[0,2]")
}

#[test]
fn a_game_that_does_not_replay_is_dropped_and_the_records_stay() {
    let disk = Disk::holding(PUZZLE, &with_a_press_on_a_hole());
    for notices in [vec![damaged()], vec![]] {
        let mut saves = disk.launch();
        assert_eq!(resume(&mut saves, "level-3"), None);
        assert_eq!((solved(&mut saves), saves.take_notices()), (3, notices));
        assert!(saves.resume(PUZZLE, "level-13", &board("xx/x.")).is_some());
        assert_eq!(disk.text(KEPT).unwrap(), with_a_press_on_a_hole());
    }
}

#[test]
fn damage_is_not_overwritten_until_it_is_kept_aside() {
    for text in ["junk".into(), with_a_press_on_a_hole()] {
        let disk = Disk::holding(PUZZLE, &text);
        disk.fail(Fault::NewNames);
        let mut saves = disk.launch();
        resume(&mut saves, "level-3");
        saves.store(PUZZLE, "level-3", &in_progress());
        assert_eq!(disk.text(PUZZLE).unwrap(), text);
        assert_eq!(saves.take_notices(), [damaged(), Notice::StorageFailed]);

        disk.fail(Fault::None);
        win(&mut saves, 1, 3, 3);
        assert_eq!(disk.text(KEPT).unwrap(), text);
        assert_eq!(resume(&mut disk.launch(), "level-3"), Some(in_progress()));
    }
}
