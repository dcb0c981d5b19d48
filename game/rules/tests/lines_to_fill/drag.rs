//! The gesture, from points to strokes.

use proptest::{collection::vec, prelude::*};
use quintet_rules::{
    Cell, Phase, Rules,
    lines_to_fill::{Board, Change, Drag, Hint, Solving},
};

use crate::{
    common::seeded,
    support::{
        any_level, assert_legal, drawn,
        measure::{played_position, shipped},
    },
};

const OPEN: &str = "21111/11111/11111/11111";

fn centre(cell: Cell) -> [f32; 2] {
    [cell.row.into(), cell.col.into()]
}

/// Begins at the first point and moves through the rest, in `events` moves for each.
fn dragged(board: &Board, points: &[[f32; 2]], events: u8) -> Drag {
    let mut drag = Drag::begin(board, points[0], None).unwrap();
    for pair in points.windows(2) {
        for event in 1..=events {
            let share = f32::from(event) / f32::from(events);
            drag.follow([0, 1].map(|axis| pair[0][axis] * (1.0 - share) + pair[1][axis] * share));
        }
    }
    drag
}

/// The outcome must not depend on how often the pointer reports.
#[track_caller]
fn check(level: &str, before: &str, points: &[[f32; 2]], after: &str) {
    for events in [1, 3, 40] {
        let drag = dragged(&drawn(level, &[before]), points, events);
        assert_eq!(
            drag.board(),
            &drawn(level, &[after]),
            "{events} events a move"
        );
    }
}

#[test]
fn a_drag_begins_on_the_nearest_start_or_head_and_a_tap_loses_nothing() {
    let board = drawn("21113/11111", &["RRR"]);
    let cases = [
        ([0.0, 3.4], Some((0, 4))),
        ([0.0, 3.6], Some((1, 1))),
        ([-0.75, 3.0], Some((0, 4))),
        ([0.5, -0.5], Some((0, 1))),
        ([0.0, 1.0], None),
        ([0.0, 2.4], Some((0, 4))),
        ([0.9, 3.0], None),
        ([f32::NAN, 0.0], None),
        ([0.0, f32::INFINITY], None),
    ];
    for (point, expected) in cases {
        let held = |mut drag: Drag| {
            drag.follow([point[0] + 0.1, point[1]]);
            assert_eq!(drag.stroke(), None);
            drag.cut();
            (drag.color(), drag.board().line(drag.color()).len())
        };
        assert_eq!(
            Drag::begin(&board, point, None).map(held),
            expected,
            "{point:?}"
        );
    }
    assert!(Drag::begin(&drawn("21", &["R"]), [0.0, 0.0], None).is_none());

    let ring = Cell::new(0, 1);
    let by_ring = Drag::begin(&board, centre(ring), Some(ring));
    assert_eq!(by_ring.and_then(|drag| drag.touched()), Some(ring));
}

#[test]
fn swipes_fill_and_retract() {
    check(OPEN, "", &[[0., 0.], [0., 4.], [3., 4.]], "RRRRDDD");
    check(OPEN, "RRRR", &[[0., 4.], [0., 1.]], "R");
    check(OPEN, "RRRR", &[[0., 4.], [0., 1.], [2., 1.]], "RDD");
    check(OPEN, "RR", &[[0., 2.], [0., -3.]], "");
    check(OPEN, "RR", &[[0., 0.], [1., 0.]], "D");

    let round_a_corner = dragged(&drawn(OPEN, &["RRRDDD"]), &[[3., 3.], [0., 1.]], 1);
    assert_eq!(round_a_corner.board(), &drawn(OPEN, &["R"]));
}

#[test]
fn a_line_stops_at_walls_starts_and_lines() {
    check("21011", "", &[[0., 0.], [0., 4.]], "R");
    check("21311", "", &[[0., 0.], [0., 4.]], "R");
    check(
        "111/211/111/111",
        "RRDDLU",
        &[[2., 1.], [2., 0.], [0., 0.]],
        "RRDDLUL",
    );
}

#[test]
fn a_cut_corner_follows_the_pointer_or_takes_the_free_way() {
    check(OPEN, "", &[[0., 0.2], [0.8, 1.]], "RD");
    check(OPEN, "", &[[0.2, 0.], [1., 0.8]], "DR");
    for points in [
        [[0., 0.], [1., 1.]],
        [[0., 0.3], [0.7, 1.]],
        [[0.3, 0.], [1., 0.7]],
    ] {
        check("20/11", "", &points, "DR");
        check("21/01", "", &points, "RD");
        check("23/11", "", &points, "DR");
        check("20/01", "", &points, "");
    }
}

#[test]
fn a_corner_cut_backwards_retracts() {
    for points in [
        [[1., 1.], [0., 0.]],
        [[1., 0.8], [0.2, 0.]],
        [[0.8, 1.], [0., 0.2]],
    ] {
        for level in ["211/111", "211/011", "211/311"] {
            check(level, "RD", &points, "");
        }
    }
}

#[test]
fn a_finger_on_a_border_does_not_flicker() {
    check(OPEN, "", &[[0., 0.], [0., 0.58]], "");
    check(OPEN, "", &[[0., 0.], [0., 0.7], [0., 0.42]], "R");
    check(
        OPEN,
        "",
        &[[0., 0.], [0.55, 1.], [0.45, 2.], [0.58, 3.]],
        "RRR",
    );
    check(OPEN, "", &[[0.75, 0.], [0.8, 0.05]], "");
    check(OPEN, "", &[[0.75, 0.], [0.75, 2.]], "RR");
    check(OPEN, "", &[[0.75, 0.], [1., 0.]], "D");
    check(OPEN, "", &[[0., 0.], [-0.9, 1.], [-0.9, 4.]], "RRRR");
}

#[test]
fn a_slip_onto_an_older_part_of_the_line_loses_nothing() {
    check(OPEN, "RRRRDLL", &[[1., 2.], [0., 2.]], "RRRRDLL");
    check(OPEN, "RRRRDLL", &[[1., 2.], [0., 2.], [0., 0.]], "RRRRDLL");
    check(
        OPEN,
        "",
        &[[0., 0.], [0., 1.], [1., 1.], [1., 0.], [0., 0.]],
        "RDL",
    );
    check(
        OPEN,
        "RRRRDL",
        &[[1., 3.], [0.2, 3.], [0.2, 1.], [1., 1.]],
        "RRRRDLLL",
    );
}

#[test]
fn wandering_draws_nothing_until_the_finger_is_back() {
    let away = [[0., 2.], [-3., 2.], [-3., 7.], [3., 7.], [3., 2.], [3., 0.]];
    check(OPEN, "RR", &away, "RR");
    check(
        OPEN,
        "RRRR",
        &[[0., 4.], [-2., 4.], [-2., 1.], [0., 1.]],
        "RRRR",
    );
    check(
        OPEN,
        "RR",
        &[[0., 2.], [-3., 2.], [-3., 3.], [1., 3.]],
        "RRRD",
    );
    check("201/101/111", "", &[[0., 0.], [0., 2.], [2., 2.]], "");
}

#[test]
fn changes_come_in_order_and_a_return_is_no_stroke() {
    let mut drag = Drag::begin(&drawn(OPEN, &["R"]), [0., 1.], None).unwrap();
    let cells = [Cell::new(0, 2), Cell::new(0, 3)];
    assert_eq!(drag.follow([0., 3.]), cells.map(Change::Grew));
    assert_eq!(drag.follow([f32::NAN, 0.]), []);
    assert_eq!(
        drag.follow([0., 1.]),
        [cells[1], cells[0]].map(Change::Shrank)
    );
    assert_eq!(drag.stroke(), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_drag_follows_any_hint_and_none_draws_on_in_a_dead_end(level in any_level(7), seed: u64) {
        let board = played_position(&level, seed);
        let Some(hint) = board.hint() else { return Ok(()) };
        let stroke = hint.stroke(&board);
        let line = board.line(stroke.color).iter().rev();
        let back = line.take_while(|cell| **cell != stroke.from).chain([&stroke.from]);
        let points: Vec<_> = back.chain(&stroke.cells).copied().map(centre).collect();
        prop_assert_eq!(dragged(&board, &points, 3).stroke(), Some(stroke));

        let draws_on = matches!(hint, Hint::Extend { .. });
        prop_assert!(!(draws_on && board.is_dead_end()));
    }

    #[test]
    fn any_points_give_a_legal_stroke_that_the_changes_describe(
        level in any_level(12),
        seed: u64,
        values in vec(prop_oneof![9 => -2.0..13.0_f32, 1 => prop::num::f32::ANY], 0..60),
    ) {
        let board = played_position(&level, seed);
        prop_assume!(board.phase() == Phase::Playing);
        let color = level.starts()[0].color;
        let mut line = board.line(color).to_vec();
        let mut drag = Drag::begin(&board, centre(line[line.len() - 1]), None).unwrap();
        for point in values.chunks_exact(2) {
            for change in drag.follow([point[0], point[1]]) {
                match change {
                    Change::Grew(cell) => line.push(cell),
                    Change::Shrank(cell) => prop_assert_eq!(line.pop(), Some(cell)),
                }
            }
            prop_assert_eq!(drag.board().line(color), &line);
            assert_legal(drag.board());
        }
        let played = drag.stroke().map(|stroke| board.play(&stroke).unwrap().0);
        prop_assert_eq!(&played.unwrap_or(board), drag.board());
    }
}

/// A shaky finger that reports only at the turns draws each solution, and takes it back again.
#[test]
fn sparse_points_draw_and_retract_the_solutions() {
    let mut shakes = [0.3, -0.1, -0.3, 0.2, 0.0, -0.25, 0.15].into_iter().cycle();
    for level in shipped().levels() {
        let Solving::Solved(lines) = level.solve() else {
            continue;
        };
        let mut board = Board::new(level.clone());
        for (start, line) in level.starts().iter().zip(lines) {
            if line.len() == 1 {
                continue;
            }
            let is_turn =
                |three: &&[Cell]| three[0].row != three[2].row && three[0].col != three[2].col;
            let turns = line.windows(3).filter(is_turn).map(|three| three[1]);
            let cells = [line[0]]
                .into_iter()
                .chain(turns)
                .chain([line[line.len() - 1]]);
            let mut shaken = |cell| centre(cell).map(|value| value + shakes.next().unwrap());
            let points: Vec<[f32; 2]> = cells.map(&mut shaken).collect();

            let forth = dragged(&board, &points, 1);
            assert_eq!(forth.board().line(start.color), line, "{level:?}");
            let mut back = forth.clone();
            for &point in points.iter().rev() {
                back.follow(point);
            }
            assert_eq!(back.stroke(), None, "{level:?}");
            board = forth.board().clone();
        }
    }
}
