//! Which levels open, which games resume and which are pruned.

use quintet_rules::{
    Cell,
    save::{LevelRecord, Saves, SlotNote},
};
use serde_json::Value;

use crate::{
    common::unfinished,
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
    assert_eq!(unfinished(&mut saves, PUZZLE).unwrap(), "a");
    assert_eq!(resume(&mut saves, "a"), Some(in_progress()));
    assert_eq!(saves.resume(PUZZLE, "a", &board("x../..x")), None);

    saves.store(PUZZLE, "b", &finished());
    assert_eq!(unfinished(&mut saves, PUZZLE), None);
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
        unfinished(&mut disk.launch(), PUZZLE).unwrap(),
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

#[test]
fn a_glance_or_a_move_elsewhere_leaves_the_resume_point() {
    let mut saves = Disk::default().launch();
    let point = |saves: &mut Saves, prefix| saves.resume_point(PUZZLE, prefix).unwrap().slot;
    saves.store(PUZZLE, "classic/12", &in_progress());
    saves.store(PUZZLE, "classic/2", &played(START, &[]));
    assert_eq!(point(&mut saves, ""), "classic/12");
    saves.store(PUZZLE, "diamond/1", &in_progress());
    assert_eq!(point(&mut saves, ""), "diamond/1");
    assert_eq!(point(&mut saves, "classic/"), "classic/12");

    saves.store(PUZZLE, "diamond/1", &finished());
    saves.store(PUZZLE, "large/1", &played(START, &[]));
    assert_eq!(point(&mut saves, ""), "large/1");
}

#[test]
fn games_in_progress_are_listed_with_their_moves_until_they_are_reset() {
    let disk = Disk::default();
    let mut reset = in_progress();
    reset.reset();
    let mut again = reset.clone();
    again.play(Cell::new(0, 0)).unwrap();
    for (slot, game) in [
        ("two", played(START, &[(0, 0), (0, 1)])),
        ("reset", reset),
        ("@again", again),
        ("over", finished()),
    ] {
        disk.launch().store(PUZZLE, slot, &game);
    }
    let listed = disk.launch().in_progress(PUZZLE).into_iter();
    let listed: Vec<_> = listed.map(|game| (game.slot, game.moves)).collect();
    assert_eq!(listed, [("@again".into(), 1), ("two".into(), 2)]);
}

#[test]
fn a_finished_game_resumes_only_while_its_result_is_on_show() {
    let disk = Disk::default();
    let resumed = || disk.launch().resume(PUZZLE, "a", finished().start());
    disk.launch().store(PUZZLE, "a", &finished());
    disk.launch()
        .set_note(PUZZLE, &SlotNote::OnShow.of("a"), "yes");
    assert_eq!(resumed(), Some(finished()));
    disk.launch().leave_results(PUZZLE);
    assert_eq!(resumed(), None);
}

#[test]
fn notes_go_with_their_slots_and_version_1_loses_its_title() {
    let old = r#"{"version":1,"records":{},"slots":[],
        "notes":{"seconds/long-gone":"","title":"Deine Wörter","own-words":"fig"}}"#;
    let disk = Disk::holding(PUZZLE, old);
    let mut saves = disk.launch();
    for number in 0..20 {
        let slot = number.to_string();
        saves.store(PUZZLE, &slot, &finished());
        saves.set_note(PUZZLE, &SlotNote::Seconds.of(&slot), "7");
    }
    let stored: Value = disk.text(PUZZLE).unwrap().parse().unwrap();
    let keys: Vec<_> = stored["notes"]
        .as_object()
        .unwrap()
        .keys()
        .cloned()
        .collect();
    let clocks = (12..20).map(|number| format!("seconds/{number}"));
    assert_eq!(
        keys,
        ["own-words".to_owned()]
            .into_iter()
            .chain(clocks)
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_win_with_hints_solves_a_level_and_leaves_its_fewest_moves_alone() {
    let disk = Disk::default();
    let hinted = LevelRecord {
        stars: 2,
        moves: None,
    };
    disk.launch().record_win(PUZZLE, VARIANT, 1, hinted);
    assert_eq!(
        disk.launch().progress(PUZZLE, VARIANT).record(1),
        Some(hinted)
    );
    win(&mut disk.launch(), 1, 1, 30);
    disk.launch().record_win(PUZZLE, VARIANT, 1, hinted);
    assert_eq!(record(&mut disk.launch(), 1), Some((2, 30)));
}

#[test]
fn a_new_game_in_place_of_the_last_brings_back_no_older_one() {
    let mut saves = Disk::default().launch();
    saves.store(PUZZLE, "old", &in_progress());
    saves.store(PUZZLE, "last", &finished());
    for slot in ["other", "last"] {
        saves.store_unplayed(PUZZLE, slot, &played(START, &[]));
        assert_eq!(saves.resume_point(PUZZLE, "").unwrap().slot, slot);
    }
}
