//! Saved games. A second `Saves` is a relaunch.

use crate::{sketch::picture, start};
use quintet_rules::{
    History,
    blue::{Position, Role, mechanics::NAMES},
    save::{MemoryStorage, Saves, Storage},
};
use serde_json::{Value, json};

const PUZZLE: &str = "blue";

/// Released players have this document. Never edit it; add a fixture for a new version.
const PUZZLE_V1: &str = include_str!("../fixtures/blue-v1.json");

fn launch(storage: &MemoryStorage) -> Saves {
    Saves::new(Box::new(storage.clone()))
}

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_version_1_save_opens() {
    let storage = MemoryStorage::default();
    storage.write(PUZZLE, PUZZLE_V1).unwrap();
    let mut saves = launch(&storage);
    let slots = [
        ("level-2", Role::Tile, "100"),
        ("level-15", Role::Piece, "1"),
        ("level-25", Role::Actor, ".1"),
    ];
    for (slot, shown, expected) in slots {
        let game: History<Position> = saves.resume_if(PUZZLE, slot, |_| true).unwrap();
        assert_eq!(picture(game.current(), &[shown]), expected);
        assert_eq!(game.can_redo(), slot == "level-2");
        saves.store(PUZZLE, slot, &game);
    }
    assert_eq!(
        parse(&storage.read(PUZZLE).unwrap().unwrap()),
        crate::common::in_version_2(PUZZLE_V1)
    );
    assert_eq!(saves.take_notices(), []);
}

#[test]
fn a_game_of_each_design_resumes() {
    for name in NAMES {
        let mut game = History::new(start(name));
        for _ in 0..3 {
            let moves = game.current().moves();
            moves.into_iter().find(|mv| game.play(*mv).is_ok());
        }
        game.reset();
        game.undo();
        assert!(game.moves() > 0, "{name}");
        let storage = MemoryStorage::default();
        launch(&storage).store(PUZZLE, "level-1", &game);
        let resumed = launch(&storage).resume(PUZZLE, "level-1", &start(name));
        // A won game has nothing to resume.
        assert_eq!(resumed, game.can_undo().then_some(game), "{name}");
    }
}

#[test]
fn a_level_that_has_changed_starts_afresh() {
    let mut game = History::new(start("cross"));
    game.play(game.current().moves()[0]).unwrap();
    let storage = MemoryStorage::default();
    launch(&storage).store(PUZZLE, "level-2", &game);
    let mut parts = game.start().layout().parts().to_vec();
    parts[0].value = 0;
    let changed = Position::start("cross", parts).unwrap();
    assert_eq!(launch(&storage).resume(PUZZLE, "level-2", &changed), None);
}

#[test]
fn a_damaged_game_is_rejected() {
    let damage = [
        ("/start/mechanic", json!("chess"), "no mechanic"),
        ("/start/parts", json!([]), "needs a shape"),
        ("/start/parts/0/at", json!([-32768, 0]), "past the limit"),
        ("/steps/0/play/part", json!(4_000_000_000_u32), "refuses"),
        (
            "/steps/0/play/gesture",
            json!({"drop": [32767, -32768]}),
            "refuses",
        ),
    ];
    for (path, value, words) in damage {
        let mut game = parse(PUZZLE_V1)["slots"][0]["game"].take();
        *game.pointer_mut(path).unwrap() = value;
        let error = serde_json::from_value::<History<Position>>(game).unwrap_err();
        assert!(error.to_string().contains(words), "{path}: {error}");
    }
}
