//! Checkpoints: passed in order, by the first line alone.

use quintet_rules::{
    Cell, Rules,
    lines_to_fill::{BadStroke, Level, Solving, Stroke},
};

use crate::support::{dragged, drawn, level, onward};

const RING: &str = "2111/100c/a001/11b1";

#[test]
fn a_checkpoint_is_closed_until_those_before_it_are_passed() {
    let (early, third) = (drawn(RING, &["RRR"]), Cell::new(1, 3));
    assert_eq!(
        early.play(&onward(&early, 0, "D")),
        Err(BadStroke::OutOfOrder(third))
    );
    assert_eq!(early.checkpoint_barring(0, third), Some(third));
    assert!(early.is_stuck(0) && early.is_dead_end());

    let in_turn = drawn(RING, &["DDDRRRU"]);
    assert_eq!(
        (
            in_turn.checkpoints_passed(),
            in_turn.checkpoint_barring(0, third)
        ),
        (2, None)
    );
    assert!(in_turn.play(&onward(&in_turn, 0, "U")).is_ok());
}

#[test]
fn no_other_line_may_enter_one() {
    let (board, first) = (drawn("21a3", &[]), Cell::new(0, 2));
    assert_eq!(
        board.play(&onward(&board, 1, "L")),
        Err(BadStroke::OutOfOrder(first))
    );
    assert!(board.play(&onward(&board, 0, "RR")).is_ok());
    assert_eq!(level("23a").solve(), Solving::Impossible);
}

#[test]
fn pulling_back_reopens_them() {
    let (color, from, cells) = (0, Cell::new(3, 0), Vec::new());
    let pulled = drawn(RING, &["DDDRRRUU"]).play(&Stroke { color, from, cells });
    assert_eq!(pulled.unwrap().0.checkpoints_passed(), 1);
}

#[test]
fn a_finger_leaves_the_line_at_a_closed_one_and_can_lead_it_round() {
    let text = "2b1/11a";
    for (finger, after) in [("RR", ""), ("RD", "DR"), ("DRRUL", "DRRUL")] {
        assert_eq!(
            dragged(&drawn(text, &[]), finger),
            drawn(text, &[after]).line(0),
            "{finger}"
        );
    }
}

#[test]
fn one_beyond_a_bridge_closes_that_bridge() {
    let board = drawn("a11/2+b/111", &[]);
    assert_eq!(
        board.checkpoint_barring(0, Cell::new(1, 1)),
        Some(Cell::new(1, 2))
    );
}

#[test]
fn their_letters_run_from_a_with_none_missing_or_repeated() {
    assert_eq!(level("2B1A").to_string(), "2b1a");
    for (text, reason) in [
        ("2b1", "checkpoint 1 (a) is missing"),
        (
            "2ac",
            "checkpoint 2 (b) is missing before the one at row 1, column 3",
        ),
        (
            "2ab/1b1",
            "checkpoint 2 (b) is used again at row 2, column 2",
        ),
        ("2aj", "'j' is not a digit"),
    ] {
        let message = text.parse::<Level>().unwrap_err().to_string();
        assert!(message.contains(reason), "{text}: {message}");
    }
}
