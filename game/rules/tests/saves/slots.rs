//! Which levels open, which games resume and which are pruned.

use crate::{
    common::{board, played},
    support::*,
};

#[test]
fn jumping_ahead_unlocks_nothing() {
    let mut saves = Disk::default().launch();
    win(&mut saves, 1, 3, 3);
    win(&mut saves, 4, 2, 6);
    let progress = saves.progress(PUZZLE, VARIANT);
    assert_eq!(progress.reached(), 2);
    let open: Vec<u32> = (1..=9).filter(|&level| progress.is_open(level)).collect();
    assert_eq!(open, [1, 2, 4]);
    assert_eq!(saves.progress(PUZZLE, "other").solved(), 0);
}

#[test]
fn only_an_unfinished_game_with_the_same_start_resumes() {
    let disk = Disk::holding(PUZZLE, PUZZLE_V1);
    disk.launch().store(PUZZLE, "a", &in_progress());
    let mut saves = disk.launch();
    assert_eq!(saves.last_unfinished(PUZZLE).unwrap(), "a");
    assert_eq!(resume(&mut saves, "a"), Some(in_progress()));
    assert_eq!(saves.resume(PUZZLE, "a", &board("x../..x")), None);

    saves.store(PUZZLE, "b", &finished());
    assert_eq!(saves.last_unfinished(PUZZLE), None);
    assert_eq!(saves.resume(PUZZLE, "b", finished().start()), None);
    assert_eq!((solved(&mut saves), saves.take_notices()), (3, vec![]));
}

#[test]
fn pruning_spares_every_game_in_progress() {
    let disk = Disk::default();
    let mut saves = disk.launch();
    let mut all_undone = in_progress();
    all_undone.undo();
    saves.store(PUZZLE, "undone", &all_undone);
    for number in 0..30 {
        saves.store(PUZZLE, &format!("playing-{number}"), &in_progress());
        saves.store(PUZZLE, &format!("finished-{number}"), &finished());
        saves.store(PUZZLE, &format!("unplayed-{number}"), &played(START, &[]));
    }
    let names = disk.slot_names();
    let count = |kind| names.iter().filter(|name| name.starts_with(kind)).count();
    assert_eq!(
        ["undone", "playing", "finished", "unplayed"].map(count),
        [1, 30, 4, 4]
    );
    assert_eq!(
        disk.launch().last_unfinished(PUZZLE).unwrap(),
        "unplayed-29"
    );
}

#[test]
fn a_changed_level_restarts_and_keeps_the_records_and_other_games() {
    let disk = Disk::holding(PUZZLE, PUZZLE_V1);
    let (mut saves, changed) = (disk.launch(), "x../..x");
    assert_eq!(saves.resume(PUZZLE, "level-3", &board(changed)), None);
    let restarted = played(changed, &[(0, 1)]);
    saves.store(PUZZLE, "level-3", &restarted);
    assert_eq!((saves.take_notices(), disk.text(KEPT)), (vec![], None));

    let mut next_run = disk.launch();
    assert_eq!(
        next_run.resume(PUZZLE, "level-3", &board(changed)),
        Some(restarted)
    );
    assert_eq!(next_run.progress(PUZZLE, VARIANT).reached(), 3);
    assert_eq!(record(&mut next_run, 12), Some((1, 31)));
    assert!(
        next_run
            .resume(PUZZLE, "level-13", &board("xx/x."))
            .is_some()
    );
}

#[test]
fn a_slot_can_have_any_name() {
    let names = ["", "game", "}", r#"","game":null},{"\"#, "ü\n"];
    let disk = Disk::default();
    for name in names {
        disk.launch().store(PUZZLE, name, &in_progress());
    }
    assert_eq!(disk.slot_names(), names);
    for name in names {
        assert_eq!(resume(&mut disk.launch(), name), Some(in_progress()));
    }
}
