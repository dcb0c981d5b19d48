//! Fill the Gap's placements, clears, scores, snapping and hints.

mod common;
mod gap;

use common::{rectangle, seeded};
use gap::{
    board, dealer, family,
    plain::{Grid, dock_of},
    put, scattered, square, standard,
};
use proptest::{prelude::*, sample::Index};
use quintet_rules::{
    Cell, Phase, Rules,
    fill_the_gap::{Board, Mode, Placed, Placement, Refusal, Shape},
};

fn play(board: &Board, placement: Placement) -> Result<(Board, Placed), Refusal> {
    board.play(&standard(Mode::Standard).make_move(board, placement))
}

#[test]
fn full_lines_clear_together_and_score() {
    for (before, piece, (row, col), after, points) in [
        (".../...", "##", (0, 0), "99./...", 2),
        ("12./...", "#", (0, 2), ".../...", 1 + 10),
        ("12./3.4/..5", "#", (0, 2), ".../3../...", 1 + 30),
        ("1../2../.3.", "##/##", (0, 1), ".../.../...", 4 + 60),
        ("1../2../.34", "##/##", (0, 1), ".../.../...", 4 + 100),
        // A line runs across holes, and a row with no slots is no line.
        ("1-./---/...", "#", (0, 2), ".-./---/...", 1 + 10),
        // The corner of the piece's box may be over a hole.
        ("-../.../...", ".#/##", (0, 0), "-9./99./...", 3),
        // A line that was painted full goes with the first move.
        ("111/.../...", "#", (2, 2), ".../.../..9", 1 + 10),
    ] {
        let (next, placed) = play(&board(before, [piece, "#", ""]), put(0, row, col)).unwrap();
        assert_eq!(
            Grid::of(&next),
            Grid::of(&board(after, ["#"; 3])),
            "{before}"
        );
        assert_eq!((placed.points, next.score()), (points, points), "{before}");
    }
}

#[test]
fn the_event_lists_each_cleared_cell_once_with_its_colour() {
    let start = board("12./3.4/..5", ["", "#", "##"]);
    let (next, placed) = play(&start, put(1, 0, 2)).unwrap();
    let cleared = [(0, 0, 1), (0, 1, 2), (0, 2, 9), (1, 2, 4), (2, 2, 5)];
    let expected = Placed {
        block: start.dock()[1].unwrap(),
        cells: vec![Cell::new(0, 2)],
        rows: vec![0],
        cols: vec![2],
        boxes: vec![],
        multiplier: 1,
        emptied: false,
        freed: vec![],
        cracked: vec![],
        cleared: cleared
            .map(|(row, col, color)| (Cell::new(row, col), color))
            .into(),
        points: 31,
        dealt: false,
    };
    assert_eq!(placed, expected);
    assert_eq!(next.dock(), [None, None, start.dock()[2]]);
    assert_eq!(next.color_at(Cell::new(1, 0)), Some(3));
    assert_eq!(next.color_at(Cell::new(255, 255)), None);
}

#[test]
fn illegal_placements_are_refused() {
    let start = board("1../.-./...", ["##", "", ""]);
    for place in [1, 3, 255] {
        assert_eq!(play(&start, put(place, 2, 0)), Err(Refusal::NoPiece(place)));
        assert!(!start.can_place(place));
    }
    for (row, col) in [(0, 0), (1, 0), (0, 2), (3, 0), (15, 15), (255, 255)] {
        let placement = put(0, row, col);
        assert_eq!(play(&start, placement), Err(Refusal::NoRoom(placement.at)));
        assert_eq!(start.preview(placement), None);
    }
}

#[test]
fn a_move_brings_a_deal_exactly_when_it_empties_the_dock() {
    let [last, not_last] = [["#", "", ""], ["#", "#", ""]].map(|dock| board("../..", dock));
    for (made_for, played_on) in [(&last, &not_last), (&not_last, &last)] {
        let mv = standard(Mode::Standard).make_move(made_for, put(0, 0, 0));
        assert_eq!(played_on.play(&mv), Err(Refusal::WrongDeal));
    }
}

#[test]
fn game_over_is_judged_after_clears() {
    let start = board("11./.1./1.1", ["#", "###", ""]);
    assert!(!start.can_place(1));
    assert_eq!(
        play(&start, put(0, 0, 2)).unwrap().0.phase(),
        Phase::Playing
    );
    assert_eq!(
        play(&start, put(0, 2, 1)).unwrap().0.phase(),
        Phase::Playing
    );
    assert_eq!(play(&start, put(0, 1, 2)).unwrap().0.phase(), Phase::Lost);
}

#[test]
fn game_over_is_judged_after_a_new_deal() {
    let start = board(".../.../...", ["#", "", ""]);
    let squares = dealer(&[family("##/##", 1, true)], &square(3), Mode::Standard);
    for (placement, phase) in [(put(0, 0, 0), Phase::Playing), (put(0, 1, 1), Phase::Lost)] {
        let (next, placed) = start.play(&squares.make_move(&start, placement)).unwrap();
        assert_eq!((placed.dealt, next.phase()), (true, phase));
    }
}

#[test]
fn a_near_miss_snaps_to_the_nearest_legal_place() {
    let start = board("..../.1../....", ["##", "", ""]);
    for (row, col, reach, expected) in [
        (0.4, 0.4, 1.0, Some(put(0, 0, 0))),
        (-0.7, -0.7, 1.0, Some(put(0, 0, 0))),
        (1.0, 1.2, 1.0, Some(put(0, 1, 2))),
        (1.0, 1.2, 0.5, None),
        (0.0, 0.5, 1.0, Some(put(0, 0, 0))),
        (2.0, 2.0, 0.0, Some(put(0, 2, 2))),
        (4.0, 0.0, 1.0, None),
        (0.0, 0.0, -1.0, None),
        (f32::NAN, 0.0, 1.0, None),
    ] {
        assert_eq!(start.snap(0, row, col, reach), expected, "{row}, {col}");
    }
    assert_eq!(start.snap(1, 0.0, 0.0, 9.0), None);
}

#[test]
fn same_ground_compares_only_slots_and_filled_cells() {
    let start = board("1./..", ["#", "", ""]);
    for (rows, same) in [("2./..", true), (".1/..", false), ("1./.-", false)] {
        assert_eq!(start.same_ground(&board(rows, ["##"; 3])), same, "{rows}");
    }
}

#[test]
fn a_hint_leaves_room_for_the_rest_of_the_dock_wherever_one_can() {
    let (shape, dealer) = (square(10), standard(Mode::Standard));
    let mut traps = 0;
    for seed in 0..2_000 {
        let board = dealer.start(&shape, scattered(&shape, 25 + seed % 45, seed), seed);
        let (grid, dock) = (Grid::of(&board), dock_of(&board));
        let Some(hint) = board.hint() else {
            assert_eq!(grid.outcomes(dock).count(), 0, "seed {seed}");
            continue;
        };
        let hinted = grid.outcomes(dock).find(|next| next.placement == hint);
        let is_possible = grid.can_place_all(dock);
        assert_eq!(hinted.unwrap().leaves_room(), is_possible, "seed {seed}");
        traps += u32::from(is_possible && gap::bot::greedy(&board) != Some(hint));
    }
    assert!(
        traps > 10,
        "the tidiest move was wrong on only {traps} boards"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn play_agrees_with_plain_arrays_on_any_shape(
        (rows, cols) in (1..=16_u8, 1..=16_u8),
        holes in 0..30_u32,
        fill in 0..70_u32,
        seed: u32,
        picks: [Index; 12],
    ) {
        let holes = scattered(&Shape::new(rectangle(rows, cols)).unwrap(), holes, !seed);
        let slots = rectangle(rows, cols).into_iter().filter(|&cell| !holes.contains(&(cell, 1)));
        let shape = Shape::new(slots).unwrap();
        let dealer = standard(Mode::Fair);
        let mut board = dealer.start(&shape, scattered(&shape, fill, seed), seed);
        for pick in picks {
            let grid = Grid::of(&board);
            let outcomes: Vec<_> = grid.outcomes(dock_of(&board)).collect();
            prop_assert_eq!(board.phase() == Phase::Lost, outcomes.is_empty());
            let everywhere = (0..3).flat_map(|place| {
                rectangle(17, 17).into_iter().map(move |at| Placement { place, at })
            });
            let legal = everywhere.filter(|&placement| board.preview(placement).is_some());
            prop_assert!(legal.eq(outcomes.iter().map(|next| next.placement)));
            if outcomes.is_empty() {
                break;
            }

            let expected = pick.get(&outcomes);
            let ghost = board.preview(expected.placement).unwrap();
            let (next, placed) = board.play(&dealer.make_move(&board, expected.placement))?;
            prop_assert_eq!(&Grid::of(&next), &expected.grid);
            prop_assert_eq!(
                grid.filled() + placed.cells.len() - placed.cleared.len(),
                expected.grid.filled()
            );
            prop_assert_eq!(placed.dealt, expected.rest == [None; 3]);
            prop_assert!(!placed.dealt || expected.grid.can_place_all(dock_of(&next)));
            prop_assert_eq!(next.score(), board.score() + placed.points);
            prop_assert_eq!(
                (ghost.cells, ghost.rows, ghost.cols),
                (placed.cells, placed.rows, placed.cols)
            );
            board = serde_json::from_value(serde_json::to_value(&next)?)?;
            prop_assert_eq!(&board, &next);
        }
    }
}

#[test]
fn a_games_figures_leave_out_what_was_undone_or_reset() {
    use quintet_rules::{History, fill_the_gap::Figures};

    let dealer = standard(Mode::Fair);
    let mut game = History::new(dealer.start(&square(10), [], 7));
    let mut figures = vec![Figures::default()];
    for round in 0..2 {
        for _ in 0..25 {
            let placement = gap::bot::greedy(game.current()).unwrap();
            let placed = game
                .play(dealer.make_move(game.current(), placement))
                .unwrap();
            let before = *figures.last().unwrap();
            figures.push(Figures {
                lines: before.lines + (placed.rows.len() + placed.cols.len()) as u32,
                best_move: before.best_move.max(placed.points),
            });
        }
        if round == 0 {
            game.reset();
            figures.truncate(1);
        }
    }
    assert!(figures[25].lines > 0);
    while let Some(expected) = figures.pop() {
        assert_eq!(Figures::of(&game), expected);
        game.undo();
    }
}
