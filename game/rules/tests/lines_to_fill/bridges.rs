//! Bridges: filled once each way, and crossed in one stride.

use quintet_rules::{
    Cell, Phase, Rules,
    lines_to_fill::{BadStroke, Board, Drag, Hint, Lane, Level, SharedBoard, Stroke},
    link::Link,
};

use crate::support::{dragged, drawn, level, onward};

const LOOP: &str = "00200/00100/11+11/00101/00111";
const OPEN: &str = "11111/21+11/11111";
const BRIDGE: Cell = Cell::new(2, 2);

#[test]
fn a_bridge_is_filled_once_each_way() {
    let under = drawn(LOOP, &["DDDDRRUUL"]);
    let lanes = |board: &Board| [Lane::Over, Lane::Under].map(|lane| board.line_in(BRIDGE, lane));
    assert_eq!(lanes(&under), [None, Some(0)]);
    assert_eq!((under.filled(), under.tiles()), (10, 13));
    assert!(!under.is_stuck(0));

    let both = under.play(&onward(&under, 0, "LLL")).unwrap().0;
    assert_eq!((lanes(&both), both.phase()), ([Some(0); 2], Phase::Won));
}

#[test]
fn covering_every_tile_does_not_win_while_a_lane_is_empty() {
    let board = drawn("213/1+1/114", &["DRR", "L", "LL"]);
    assert_eq!(board.tiles() - board.filled(), 1);
    assert_eq!(board.phase(), Phase::Playing);
}

#[test]
fn a_line_neither_turns_nor_ends_on_a_bridge() {
    let board = drawn(LOOP, &["D"]);
    for way in ["D", "DR", "DL", "DU"] {
        let refusal = board.play(&onward(&board, 0, way)).unwrap_err();
        assert_eq!(refusal, BadStroke::NotAcross(BRIDGE), "{way}");
    }
    let (color, from, cells) = (0, BRIDGE, Vec::new());
    let pulled = drawn(LOOP, &["DDD"]).play(&Stroke { color, from, cells });
    assert_eq!(pulled, Err(BadStroke::NotAcross(BRIDGE)));
}

#[test]
fn pulling_back_frees_only_the_lane_that_is_left() {
    let (color, from, cells) = (0, Cell::new(2, 3), Vec::new());
    let pulled = drawn(LOOP, &["DDDDRRUULLL"]).play(&Stroke { color, from, cells });
    assert_eq!(pulled.unwrap().0, drawn(LOOP, &["DDDDRRUUL"]));
}

#[test]
fn a_finger_on_a_bridge_sends_the_line_across_and_can_bring_it_back() {
    let cases = [
        ("", "RR", "RRR"),
        ("", "RRR", "RRR"),
        ("", "RRRU", "RRRU"),
        ("", "RRL", "R"),
        ("", "RRU", "RRR"),
        ("RRR", "L", "RRR"),
        ("RRR", "LL", "R"),
        ("RRRR", "LLLL", ""),
        ("RRRUL", "D", "RRRULDD"),
        ("RRRULDD", "UU", "RRRUL"),
    ];
    for (before, finger, after) in cases {
        let line = dragged(&drawn(OPEN, &[before]), finger);
        assert_eq!(
            line,
            drawn(OPEN, &[after]).line(0),
            "{before}, then {finger}"
        );
    }
}

#[test]
fn a_bridge_is_no_grip() {
    let (board, bridge) = (drawn(OPEN, &["RRRR"]), Cell::new(1, 2));
    assert!(Drag::begin(&board, [1.0, 2.0], Some(bridge)).is_none());
}

#[test]
fn a_hint_does_not_stop_on_a_bridge() {
    let board = drawn(LOOP, &["DDDDRRU"]);
    let (color, cells) = (0, onward(&board, 0, "ULLL").cells);
    assert_eq!(board.hint(), Some(Hint::Extend { color, cells }));
}

#[test]
fn a_bridge_needs_four_tiles_round_it() {
    for text in ["2+1/111", "201/1+1/111", "2111/1++1/1111"] {
        let message = text.parse::<Level>().unwrap_err().to_string();
        assert!(message.contains("on all four sides"), "{text}: {message}");
    }
}

#[test]
fn a_save_keeps_both_lanes_and_refuses_a_line_that_ends_on_one() {
    let board = drawn(LOOP, &["DDDDRRUULLL"]);
    let saved = serde_json::to_string(&board).unwrap();
    assert_eq!(serde_json::from_str::<Board>(&saved).unwrap(), board);
    let cut = saved.replace(",[2,1]", "");
    let refusal = serde_json::from_str::<Board>(&cut).unwrap_err();
    assert!(refusal.to_string().contains("straight across"));
}

#[test]
fn only_a_link_with_a_bridge_or_a_checkpoint_is_of_version_2() {
    for (text, version) in [("211", 1), (LOOP, 2), ("2a1", 2)] {
        let start = Board::new(level(text));
        let shared = SharedBoard { start };
        let link = Link::new(&shared, None).unwrap();
        assert!((link.to_string()).starts_with(&format!("#/shared/lines-to-fill/{version}/")));
        assert_eq!(link.board(), Ok(shared));
    }
}
