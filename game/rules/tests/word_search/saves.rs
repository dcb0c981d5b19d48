//! Saved games, best times and notes. A second `Saves` is a relaunch or another window.

use quintet_rules::{
    History,
    save::{MemoryStorage, Saves, Storage},
    word_search::Board,
};

const PUZZLE: &str = "word-search";

/// Released players have this document. Never edit it; add a fixture for a new version.
const PUZZLE_V1: &str = include_str!("../fixtures/word-search-v1.json");

fn launch(storage: &MemoryStorage) -> Saves {
    Saves::new(Box::new(storage.clone()))
}

fn holding_v1() -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.write(PUZZLE, PUZZLE_V1).unwrap();
    storage
}

#[test]
fn a_version_1_save_opens() {
    let storage = holding_v1();
    let mut saves = launch(&storage);
    let game: History<Board> = saves.resume_if(PUZZLE, "own", |_| true).unwrap();
    assert_eq!(game.current().words()[0].tiles, "BÄR");
    assert!(game.current().is_found(1) && !game.current().is_found(0) && game.can_redo());
    assert_eq!(saves.best_time(PUZZLE, "animals/8"), Some(74));
    assert_eq!(saves.note(PUZZLE, "own-words").unwrap(), "Bär, Reh, Uhu");

    saves.store(PUZZLE, "own", &game);
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        parse(&storage.read(PUZZLE).unwrap().unwrap()),
        crate::common::in_version_2(PUZZLE_V1)
    );
    assert_eq!(saves.take_notices(), []);
}

#[test]
fn what_changes_nothing_writes_nothing() {
    let storage = holding_v1();
    let mut saves = launch(&storage);
    saves.record_time(PUZZLE, "animals/8", 74);
    saves.set_note(PUZZLE, "clock/own", "41");
    saves.set_note(PUZZLE, "missing", "");
    // A write would have lost the fixture's last newline.
    assert_eq!(storage.read(PUZZLE).unwrap().unwrap(), PUZZLE_V1);
}

#[test]
fn a_best_time_only_falls_across_windows() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (launch(&storage), launch(&storage));
    assert_eq!(second.best_time(PUZZLE, "fruits/10"), None);
    first.record_time(PUZZLE, "fruits/10", 90);
    second.record_time(PUZZLE, "fruits/10", 120);
    assert_eq!(launch(&storage).best_time(PUZZLE, "fruits/10"), Some(90));
    second.record_time(PUZZLE, "fruits/10", 80);
    assert_eq!(launch(&storage).best_time(PUZZLE, "fruits/10"), Some(80));
}

#[test]
fn the_latest_note_wins_and_a_removed_one_stays_removed() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (launch(&storage), launch(&storage));
    first.set_note(PUZZLE, "list", "fig");
    second.set_note(PUZZLE, "list", "plum");
    first.set_note(PUZZLE, "list", "fig");
    assert_eq!(launch(&storage).note(PUZZLE, "list").unwrap(), "fig");
    first.set_note(PUZZLE, "list", "");
    second.record_time(PUZZLE, "fruits/10", 90);
    assert_eq!(launch(&storage).note(PUZZLE, "list"), None);
}
