//! Every case in `docs/saves.md`. A second `Saves` on one storage is a relaunch or another window.

mod common;

use std::{cell::RefCell, rc::Rc};

use common::{board, played};
use proptest::prelude::*;
use quintet_rules::{
    Cell, History,
    lights_out::Board,
    save::{LevelRecord, MemoryStorage, Notice, Saves, Settings, Storage, StorageError},
};
use serde_json::Value;

const PUZZLE: &str = "lights-out";
const KEPT: &str = "lights-out.damaged";
const VARIANT: &str = "classic";
const START: &str = "x.#/..x";

/// Released players have these documents. Never edit them; add a fixture for a new version.
const PUZZLE_V1: &str = include_str!("fixtures/lights-out-v1.json");
const SETTINGS_V1: &str = include_str!("fixtures/settings-v1.json");

/// Storage that can be told to fail.
#[derive(Clone, Default)]
struct Disk {
    memory: MemoryStorage,
    fault: Rc<RefCell<Fault>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Fault {
    #[default]
    None,
    Reads,
    Writes,
    NewNames,
}

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        match *self.fault.borrow() {
            Fault::Reads => Err(StorageError("blocked".into())),
            _ => self.memory.read(name),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        match (*self.fault.borrow(), self.text(name)) {
            (Fault::Writes, _) | (Fault::NewNames, None) => Err(StorageError("full".into())),
            _ => self.memory.write(name, text),
        }
    }
}

impl Disk {
    fn holding(name: &str, text: &str) -> Self {
        let disk = Self::default();
        disk.write(name, text).unwrap();
        disk
    }

    fn launch(&self) -> Saves {
        Saves::new(Box::new(self.clone()))
    }

    fn text(&self, name: &str) -> Option<String> {
        self.memory.read(name).unwrap()
    }

    fn fail(&self, fault: Fault) {
        self.fault.replace(fault);
    }

    fn slot_names(&self) -> Vec<String> {
        let document: Value = serde_json::from_str(&self.text(PUZZLE).unwrap()).unwrap();
        let slots = document["slots"].as_array().unwrap().iter();
        slots
            .map(|slot| slot["name"].as_str().unwrap().into())
            .collect()
    }
}

fn in_progress() -> History<Board> {
    played(START, &[(0, 0)])
}

fn finished() -> History<Board> {
    played("x", &[(0, 0)])
}

fn resume(saves: &mut Saves, slot: &str) -> Option<History<Board>> {
    saves.resume(PUZZLE, slot, &board(START))
}

fn win(saves: &mut Saves, level: u32, stars: u8, moves: u32) {
    saves.record_win(PUZZLE, VARIANT, level, LevelRecord { stars, moves });
}

fn record(saves: &mut Saves, level: u32) -> Option<(u8, u32)> {
    let record = saves.progress(PUZZLE, VARIANT).record(level)?;
    Some((record.stars, record.moves))
}

fn solved(saves: &mut Saves) -> u32 {
    saves.progress(PUZZLE, VARIANT).solved()
}

fn damaged() -> Notice {
    Notice::Damaged {
        name: PUZZLE.into(),
    }
}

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
        assert_eq!(saves.last_unfinished(PUZZLE).unwrap(), "level-3");
        assert_eq!(resume(&mut saves, "level-3").unwrap(), expected);
        let settings = saves.settings();
        assert_eq!(
            (settings.music, settings.effects, settings.vibration),
            (25, 100, false)
        );
        assert_eq!(saves.take_notices(), []);

        saves.store(PUZZLE, "level-3", &expected);
        let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
        assert_eq!(json(&disk.text(PUZZLE).unwrap()), json(PUZZLE_V1));
    }
}

#[test]
fn a_first_run_writes_nothing_until_something_changes() {
    let disk = Disk::default();
    let mut saves = disk.launch();
    assert_eq!(saves.settings(), Settings::default());
    assert_eq!(saves.progress(PUZZLE, VARIANT).reached(), 1);
    assert_eq!(resume(&mut saves, "a"), None);
    assert_eq!(saves.last_unfinished(PUZZLE), None);
    assert_eq!(saves.take_notices(), []);
    assert_eq!((disk.text(PUZZLE), disk.text("settings")), (None, None));
}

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
fn a_damaged_save_is_kept_aside_and_only_its_puzzle_starts_afresh() {
    let cut_short = (0..PUZZLE_V1.trim_end().len()).map(|length| &PUZZLE_V1[..length]);
    let wrong = ["null", "[2]", "{}", r#"{"version":0}"#, r#"{"version":1}"#];
    for text in cut_short.chain(wrong) {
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

#[test]
fn a_newer_save_is_never_overwritten() {
    let newer = r#"{"version":2,"records":"anything"}"#;
    for appears_while_running in [false, true] {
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
fn when_storage_fails_play_goes_on_and_is_saved_later() {
    for fault in [Fault::Reads, Fault::Writes] {
        let disk = Disk::holding(PUZZLE, PUZZLE_V1);
        disk.fail(fault);
        let mut saves = disk.launch();
        win(&mut saves, 3, 3, 3);
        assert_eq!(saves.take_notices(), [Notice::StorageFailed]);
        saves.store(PUZZLE, "level-3", &in_progress());
        saves.set_settings(Settings {
            music: 0,
            ..Settings::default()
        });
        assert_eq!(resume(&mut saves, "level-3"), Some(in_progress()));
        assert_eq!((saves.settings().music, saves.take_notices()), (0, vec![]));
        assert_eq!(disk.text(PUZZLE).unwrap(), PUZZLE_V1);

        disk.fail(Fault::None);
        win(&mut saves, 4, 3, 4);
        assert_eq!(solved(&mut disk.launch()), 5);
        assert_eq!(resume(&mut disk.launch(), "level-3"), Some(in_progress()));
    }
}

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
fn volumes_stop_at_100_percent() {
    let disk = Disk::holding("settings", r#"{"version":1,"music":250}"#);
    assert_eq!(disk.launch().settings().music, 100);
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
