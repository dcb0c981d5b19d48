//! Selecting, finding, hints and stars.

use proptest::prelude::*;
use quintet_rules::{Cell, Phase, Rules, word_search::*};
use serde_json::{Value, json};

use crate::common::{rectangle, seeded};

fn stored() -> Value {
    json!({
        "language": "de",
        "rows": ["BÄRN", "TSEU", "LIHH", "ODKU"],
        "words": [
            { "spelling": "Bär", "from": [0, 0], "to": [0, 2] },
            { "spelling": "Reh", "from": [0, 2], "to": [2, 2] },
            { "spelling": "Uhu", "from": [1, 3], "to": [3, 3] },
        ],
    })
}

fn board() -> Board {
    serde_json::from_value(stored()).unwrap()
}

fn span(from: [u8; 2], to: [u8; 2]) -> Span {
    Span {
        from: from.into(),
        to: to.into(),
    }
}

#[test]
fn words_are_found_from_either_end_while_the_hint_holds() {
    let (board, index) = board().play(&span([3, 3], [1, 3])).unwrap();
    assert_eq!((index, board.found_count(), board.hint()), (2, 1, Some(0)));
    assert_eq!(
        board.play(&span([1, 3], [3, 3])),
        Err(Refusal::AlreadyFound(2))
    );
    for wrong in [
        span([0, 0], [0, 3]),
        span([0, 0], [1, 2]),
        span([9, 9], [255, 255]),
    ] {
        assert_eq!(board.play(&wrong), Err(Refusal::NotListed));
    }
    assert_eq!(
        serde_json::from_value::<Board>(json!(board)).unwrap(),
        board
    );

    let (board, _) = board.play(&span([0, 0], [0, 2])).unwrap();
    assert_eq!((board.hint(), board.phase()), (Some(1), Phase::Playing));
    let (board, _) = board.play(&span([2, 2], [0, 2])).unwrap();
    assert_eq!((board.hint(), board.phase()), (None, Phase::Won));
}

#[test]
fn a_board_that_makes_no_sense_does_not_load() {
    let table = [
        ("/language", json!("xx"), "no language"),
        ("/rows/3", json!("OD?U"), "'?' cannot be on a tile"),
        ("/rows", json!(vec!["A".repeat(21); 21]), "limit of 20x20"),
        ("/rows", json!([]), "not on a line"),
        ("/rows/3", json!("ODK"), "square"),
        ("/rows/3", json!("RÄBU"), "twice"),
        ("/words", json!([]), "no words"),
        ("/words/0/to", json!([1, 2]), "not on a line"),
        ("/words/0/to", json!([0, 4]), "not on a line"),
        ("/words/0", stored()["words"][1].clone(), "twice"),
    ];
    for (pointer, value, message) in table {
        let mut json = stored();
        *json.pointer_mut(pointer).unwrap() = value;
        let error = serde_json::from_value::<Board>(json).unwrap_err();
        assert!(error.to_string().contains(message), "{pointer}: {error}");
    }
}

#[test]
fn spans_are_straight_or_diagonal() {
    let between = |from: [u8; 2], to: [u8; 2]| Span::between(from.into(), to.into());
    assert_eq!(between([0, 0], [1, 2]), None);
    assert_eq!(between([0, 255], [255, 0]).unwrap().cells().count(), 256);
    assert!(
        between([2, 0], [0, 2])
            .unwrap()
            .cells()
            .eq([[2, 0], [1, 1], [0, 2]].map(Cell::from))
    );
}

#[test]
fn a_drag_snaps_to_the_nearest_direction_and_length() {
    let table = [
        ([1.3, 1.2], [1, 1]),
        ([1.8, 3.0], [1, 3]),
        ([1.9, 3.0], [2, 2]),
        ([2.6, 2.6], [3, 3]),
        ([9.0, -7.0], [2, 0]),
        ([f32::NEG_INFINITY, 2.0], [0, 1]),
        ([f32::NAN, f32::NAN], [1, 1]),
    ];
    for (point, to) in table {
        assert_eq!(
            board().snap(Cell::new(1, 1), point),
            span([1, 1], to),
            "{point:?}"
        );
    }
}

#[test]
fn a_drag_to_a_tile_in_line_ends_there() {
    let (board, cells) = (board(), rectangle(4, 4));
    for &from in &cells {
        for span in cells.iter().filter_map(|&to| Span::between(from, to)) {
            assert_eq!(
                board.snap(from, [span.to.row, span.to.col].map(f32::from)),
                span
            );
        }
    }
}

#[test]
fn stars_fall_at_the_boards_time_and_at_twice_that() {
    let rated = [0, 30, 31, 60, 61, u32::MAX].map(|seconds| stars(seconds, &board()));
    assert_eq!(rated, [3, 3, 2, 2, 1, 1]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_drag_stays_in_line_and_on_the_grid(
        from in [0u8..6, 0u8..6],
        point in prop::array::uniform2(prop_oneof![prop::num::f32::ANY, -3f32..7.0]),
    ) {
        let span = board().snap(from.into(), point);
        prop_assert_eq!(Span::between(span.from, span.to), Some(span));
        prop_assert!(span.cells().all(|cell| cell.row < 4 && cell.col < 4));
    }
}
