//! Fill the Gap's saved games and best scores. A second `Saves` is a relaunch or another window.

mod common;
mod gap;

use gap::{board, put, square, standard, stored};
use quintet_rules::{
    Cell, History, Phase,
    fill_the_gap::{Board, Mode},
    save::{MemoryStorage, Notice, Saves, Storage},
};
use serde_json::json;

const PUZZLE: &str = "fill-the-gap";

/// Released players have this document. Never edit it; add a fixture for a new version.
const PUZZLE_V1: &str = include_str!("fixtures/fill-the-gap-v1.json");

fn launch(storage: &MemoryStorage) -> Saves {
    Saves::new(Box::new(storage.clone()))
}

fn holding(text: &str) -> MemoryStorage {
    let storage = MemoryStorage::default();
    storage.write(PUZZLE, text).unwrap();
    storage
}

fn resume(saves: &mut Saves) -> Option<History<Board>> {
    saves.resume_if(PUZZLE, "fair", |_| true)
}

#[test]
fn a_version_1_save_opens() {
    let storage = holding(PUZZLE_V1);
    let mut saves = launch(&storage);
    let mut game = resume(&mut saves).unwrap();
    assert_eq!(
        (saves.best(PUZZLE, "standard"), saves.best(PUZZLE, "fair")),
        (412, 96)
    );
    assert_eq!((game.moves(), game.current().score()), (3, 17));
    assert_eq!(game.current().color_at(Cell::new(1, 0)), Some(12));
    assert_eq!(game.current().dock()[2].unwrap().piece.to_string(), "#./##");

    saves.store(PUZZLE, "fair", &game);
    let parse = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(
        parse(&storage.read(PUZZLE).unwrap().unwrap()),
        common::in_version_2(PUZZLE_V1)
    );
    assert!(game.redo());
    assert_eq!(saves.take_notices(), []);
}

#[test]
fn board_dock_score_and_history_survive_a_relaunch_after_every_move() {
    let (storage, dealer) = (MemoryStorage::default(), standard(Mode::Fair));
    let mut game = History::new(dealer.start(&square(10), [(Cell::new(4, 4), 255)], u32::MAX));
    for _ in 0..20 {
        let mv = dealer.make_move(game.current(), game.current().hint().unwrap());
        game.play(mv).unwrap();
        launch(&storage).store(PUZZLE, "fair", &game);
        assert_eq!(resume(&mut launch(&storage)).as_ref(), Some(&game));
    }
}

#[test]
fn a_clear_that_makes_the_only_room_survives_a_relaunch() {
    let storage = MemoryStorage::default();
    let mut game = History::new(board("11./.1./1.1", ["#", "###", ""]));
    let mv = standard(Mode::Fair).make_move(game.current(), put(0, 0, 2));
    game.play(mv).unwrap();
    launch(&storage).store(PUZZLE, "fair", &game);
    assert_eq!(
        resume(&mut launch(&storage)).unwrap().phase(),
        Phase::Playing
    );
}

#[test]
fn a_changed_scene_restarts_the_game_and_keeps_the_best() {
    let mut saves = launch(&holding(PUZZLE_V1));
    for (rows, resumes) in [
        ("11..-/1..../...../.....", true),
        ("11.../1..../...../.....", false),
    ] {
        let scene = board(rows, ["#"; 3]);
        let game = saves.resume_if(PUZZLE, "fair", |start: &Board| start.same_ground(&scene));
        assert_eq!(game.is_some(), resumes);
    }
    assert_eq!(
        (saves.best(PUZZLE, "fair"), saves.take_notices()),
        (96, vec![])
    );
}

#[test]
fn a_damaged_save_starts_afresh_with_a_notice() {
    let truncated = &PUZZLE_V1[..PUZZLE_V1.len() / 2];
    let illegal_move = PUZZLE_V1.replace("[0,2]", "[0,0]");
    for (text, best) in [(truncated, 0), (&illegal_move, 96)] {
        let mut saves = launch(&holding(text));
        assert_eq!(resume(&mut saves), None);
        assert_eq!(
            saves.take_notices(),
            [Notice::Damaged {
                name: PUZZLE.into()
            }]
        );
        assert_eq!(saves.best(PUZZLE, "fair"), best);
    }
}

#[test]
fn a_bad_board_does_not_load() {
    for (field, value, message) in [
        ("rows", json!([]), "at least one slot"),
        ("rows", json!([". .", "."]), "same length"),
        ("rows", json!([". 256"]), "\"256\" is not"),
        ("rows", json!(vec!["."; 300]), "16x16"),
        ("dock", json!([null, null, null]), "dock is empty"),
        (
            "dock",
            json!([{"piece": "######", "color": 0}, null, null]),
            "5x5",
        ),
    ] {
        let mut board = stored("..", ["#"; 3]);
        board[field] = value;
        let error = serde_json::from_value::<Board>(board).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn best_scores_are_kept_apart_and_never_go_down() {
    let storage = MemoryStorage::default();
    let [mut left, mut right] = [launch(&storage), launch(&storage)];
    assert_eq!(right.best(PUZZLE, "fair"), 0);
    left.record_best(PUZZLE, "fair", 90);
    right.record_best(PUZZLE, "fair", 40);
    right.record_best(PUZZLE, "standard", 7);
    left.record_best(PUZZLE, "standard", 5);
    for mut saves in [left, right, launch(&storage)] {
        assert_eq!(
            (saves.best(PUZZLE, "fair"), saves.best(PUZZLE, "standard")),
            (90, 7)
        );
    }
}

#[test]
fn a_score_that_is_no_higher_writes_nothing() {
    let storage = holding(PUZZLE_V1);
    launch(&storage).record_best(PUZZLE, "fair", 96);
    launch(&storage).record_best(PUZZLE, "new", 0);
    assert_eq!(storage.read(PUZZLE).unwrap().unwrap(), PUZZLE_V1);
}
