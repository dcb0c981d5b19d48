//! Levels, strokes and saves.

use proptest::{collection::vec, prelude::*};
use quintet_rules::{
    Cell, History, Phase, Rules,
    lines_to_fill::{BadStroke, Board, Level, Start, Stroke},
    save::{MemoryStorage, Saves, Storage},
};
use serde_json::json;

use crate::{
    common::seeded,
    support::{any_level, assert_legal, drawn, level, walk},
};

/// Released players have this document. Never edit it; add a fixture for a new version.
const SAVE_V1: &str = include_str!("../fixtures/lines-to-fill-v1.json");

fn stroke(color: u8, (row, col): (u8, u8), way: &str) -> Stroke {
    let from = Cell::new(row, col);
    let cells = walk(from, way);
    Stroke { color, from, cells }
}

#[test]
fn a_level_is_its_array() {
    let level = Level::new(&[vec![7, 1, 0], vec![1, 1, 3]]).unwrap();
    assert_eq!((level.rows(), level.cols()), (2, 3));
    let start = |row, col, color| Start {
        cell: Cell::new(row, col),
        color,
    };
    assert_eq!(level.starts(), [start(1, 2, 1), start(0, 0, 5)]);
    let cells = [(0, 0), (0, 1), (0, 2), (0, 13), (255, 255)];
    let is_floor = cells.map(|(row, col)| level.is_floor(Cell::new(row, col)));
    assert_eq!(is_floor, [true, true, false, false, false]);
    assert_eq!(level.to_string(), "710/113");
}

#[test]
fn a_bad_array_is_refused_with_the_reason() {
    let cases = [
        (vec![], "no start"),
        (vec![vec![]], "no start"),
        (vec![vec![1, 1]], "no start"),
        (vec![vec![2, 3, 0]], "nothing to fill"),
        (
            vec![vec![2, 1, 2]],
            "start 2 is used again at row 1, column 3",
        ),
        (vec![vec![2, 255]], "the limit is 6 lines"),
        (
            vec![vec![2, 1], vec![1]],
            "row 2 has 1 cells but row 1 has 2",
        ),
        (vec![vec![1; 300]], "the limit is 12x12"),
        (vec![vec![1]; 13], "the limit is 12x12"),
    ];
    for (rows, reason) in cases {
        let message = Level::new(&rows).unwrap_err().to_string();
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn a_stroke_pulls_back_and_draws_on() {
    let cases = [
        (stroke(0, (0, 2), "D"), "RRD"),
        (stroke(0, (0, 0), ""), ""),
        (stroke(0, (0, 1), "DRU"), "RDRU"),
    ];
    for (stroke, way) in cases {
        let played = drawn("211/111", &["RR"]).play(&stroke).unwrap().0;
        assert_eq!(played, drawn("211/111", &[way]));
    }
}

#[test]
fn illegal_strokes_are_refused() {
    let at = Cell::new;
    let jump = |cell| Stroke {
        cells: vec![cell],
        ..stroke(0, (0, 1), "")
    };
    let cases = [
        (stroke(2, (0, 0), "D"), BadStroke::NoSuchLine(2)),
        (stroke(0, (2, 1), "L"), BadStroke::NotOnLine(at(2, 1))),
        (stroke(0, (0, 1), "R"), BadStroke::NotFree(at(0, 2))),
        (stroke(0, (0, 1), "U"), BadStroke::NotFree(at(255, 1))),
        (stroke(0, (0, 1), "DD"), BadStroke::NotFree(at(2, 1))),
        (stroke(0, (0, 1), "DRD"), BadStroke::NotFree(at(2, 2))),
        (stroke(0, (0, 1), "DLU"), BadStroke::NotFree(at(0, 0))),
        (jump(at(1, 0)), BadStroke::NotBesideHead(at(1, 0))),
        (stroke(0, (0, 0), "R"), BadStroke::NoChange),
    ];
    let board = drawn("210/111/113", &["R", "L"]);
    for (stroke, refusal) in cases {
        assert_eq!(board.play(&stroke), Err(refusal));
    }
}

#[test]
fn any_cover_wins() {
    for ways in [["RR", "LL"], ["D", "LUR"], ["DRUR", ""]] {
        assert_eq!(drawn("211/113", &ways).phase(), Phase::Won);
    }
    let board = drawn("211/113", &["RR", "L"]);
    assert_eq!(
        (board.phase(), board.filled(), board.tiles()),
        (Phase::Playing, 5, 6)
    );
    assert_eq!(
        [0, 1, 2].map(|color| board.is_stuck(color)),
        [true, false, false]
    );
    assert_eq!(
        (board.line(2), board.line_at(Cell::new(1, 0))),
        (&[][..], None)
    );
}

#[test]
fn a_version_1_save_still_loads() {
    let mut game = History::new(Board::new(level("211/104")));
    game.play(stroke(0, (0, 0), "RR")).unwrap();
    game.reset();
    game.play(stroke(2, (1, 2), "UL")).unwrap();
    game.play(stroke(2, (0, 2), "")).unwrap();
    game.undo();

    let storage = MemoryStorage::default();
    storage.write("lines-to-fill", SAVE_V1).unwrap();
    let resumed = Saves::new(Box::new(storage)).resume("lines-to-fill", "level-3", game.start());
    assert_eq!(resumed.as_ref(), Some(&game));

    let document: serde_json::Value = serde_json::from_str(SAVE_V1).unwrap();
    let stored = &document["slots"][0]["game"];
    assert_eq!(&serde_json::to_value(&game).unwrap(), stored);
}

#[test]
fn a_damaged_board_does_not_load() {
    let cases = [
        json!({"level": "2x1", "lines": [[[0, 0]]]}),
        json!({"level": "211", "lines": []}),
        json!({"level": "211", "lines": [[]]}),
        json!({"level": "211", "lines": [[[0, 1]]]}),
        json!({"level": "211", "lines": [[[0, 0]], [[0, 1]]]}),
        json!({"level": "211", "lines": [[[0, 0], [0, 2]]]}),
        json!({"level": "211", "lines": [[[0, 0], [255, 255]]]}),
        json!({"level": "213", "lines": [[[0, 0], [0, 1]], [[0, 2], [0, 1]]]}),
    ];
    for case in cases {
        assert!(
            serde_json::from_value::<Board>(case.clone()).is_err(),
            "{case}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn strokes_keep_the_board_legal_and_saveable(
        level in any_level(12),
        tries in vec((0..3_u8, 0..200_usize, "[UDLR]{0,4}"), 0..60),
    ) {
        let mut game = History::new(Board::new(level));
        for (color, place, way) in tries {
            let before = game.current().clone();
            let line = before.line(color);
            let Some(&from) = line.get(place % line.len().max(1)) else { continue };
            if game.play(Stroke { color, from, cells: walk(from, &way) }).is_ok() {
                assert_legal(game.current());
                for other in (0..3).filter(|&other| other != color) {
                    prop_assert_eq!(game.current().line(other), before.line(other));
                }
            }
        }
        let saved = serde_json::to_string(&(&game, game.current())).unwrap();
        let loaded: (History<Board>, Board) = serde_json::from_str(&saved).unwrap();
        prop_assert_eq!((&loaded.0, &loaded.1), (&game, game.current()));
    }
}

#[test]
fn a_tile_is_stranded_when_no_head_can_reach_it() {
    for (text, ways, stranded) in [
        ("111/211/111", &[""][..], &[][..]),
        ("111/211/111", &["RR"], &[]),
        ("111/211/111", &["RRU"], &[(2, 0), (2, 1), (2, 2)]),
        ("111/211/131", &["RRU"], &[]),
        ("131/2+1/010", &["RRU"], &[]),
        ("111/2+1/010", &["RRU"], &[]),
        ("110/2+1/010", &["RR"], &[(0, 0), (0, 1), (2, 1)]),
    ] {
        let cells = Vec::from_iter(stranded.iter().map(|&(row, col)| Cell::new(row, col)));
        assert_eq!(drawn(text, ways).stranded(), cells, "{text} {ways:?}");
    }
}
