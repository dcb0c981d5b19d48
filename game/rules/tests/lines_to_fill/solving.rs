//! The solver and hints.

use std::collections::BTreeSet;

use proptest::prelude::*;
use quintet_rules::{
    Cell, Phase, Rules,
    lines_to_fill::{Board, Hint, Level, MAX_LINES, MAX_SIDE, Recipe, Solving, generate},
};

use crate::{
    common::{rectangle, seeded},
    support::{
        any_level, are_neighbours, assert_solved, drawn, level,
        measure::{played_position, shipped},
    },
};

/// Tries every way to go on, with none of the solver's pruning.
fn can_be_finished(board: &Board) -> bool {
    fn cover(heads: &[Cell], free: &BTreeSet<Cell>) -> bool {
        let Some((&head, others)) = heads.split_first() else {
            return free.is_empty();
        };
        let through = |&next: &Cell| cover(&[&[next], others].concat(), &(free - &[next].into()));
        let mut beside = free.iter().filter(|&&next| are_neighbours(head, next));
        beside.any(through) || cover(others, free)
    }
    let level = board.level();
    let head = |color| *board.line(color).last().unwrap();
    let heads: Vec<Cell> = level
        .starts()
        .iter()
        .map(|start| head(start.color))
        .collect();
    let is_free = |&cell: &Cell| level.is_floor(cell) && board.line_at(cell).is_none();
    let cells = rectangle(level.rows(), level.cols());
    cover(&heads, &cells.into_iter().filter(is_free).collect())
}

/// Every hint is a legal stroke, so it shortens or lengthens a line. No pull-back may come after
/// an extension, so this ends.
fn assert_hints_win(mut board: Board) {
    let mut has_extended = false;
    while let Some(hint) = board.hint() {
        let extends = matches!(hint, Hint::Extend { .. });
        assert!(extends || !has_extended, "a hint is taken back: {board:?}");
        has_extended = extends;
        board = board.play(&hint.stroke(&board)).unwrap().0;
    }
    assert_eq!(board.phase(), Phase::Won, "{board:?}");
}

#[test]
fn impossible_levels_are_told_apart() {
    for text in ["121", "2101", "121/111/111", "010/121/013"] {
        assert_eq!(level(text).solve(), Solving::Impossible, "{text}");
        assert_eq!(drawn(text, &[]).hint(), None);
    }
}

#[test]
fn the_largest_board_is_solved() {
    let mut rows = vec![vec![1; MAX_SIDE.into()]; MAX_SIDE.into()];
    rows[11][11] = 2;
    assert_solved(&Level::new(&rows).unwrap());
}

#[test]
fn a_hint_goes_on_from_the_players_own_lines() {
    let extend = |cells: &[[u8; 2]]| {
        let cells = cells.iter().copied().map(Cell::from).collect();
        Some(Hint::Extend { color: 0, cells })
    };
    let pull_back = |color, to: [u8; 2]| {
        Some(Hint::PullBack {
            color,
            to: to.into(),
        })
    };
    let cases = [
        ("211/101/111", ["R", ""], extend(&[[0, 2], [1, 2], [2, 2]])),
        ("211/101/111", ["D", ""], extend(&[[2, 0], [2, 1], [2, 2]])),
        ("211/111/111", ["RRDLDR", ""], pull_back(0, [1, 1])),
        ("21111/00311", ["", "UL"], pull_back(1, [0, 2])),
        ("21", ["R", ""], None),
    ];
    for (text, ways, hint) in cases {
        assert_eq!(drawn(text, &ways).hint(), hint, "{text} {ways:?}");
    }
}

#[test]
fn hints_lead_to_a_win_on_shipped_endless_and_largest_levels() {
    let pack = shipped();
    let (rows, cols) = (MAX_SIDE, MAX_SIDE);
    let largest =
        (1..=MAX_LINES).flat_map(|lines| Recipe { rows, cols, lines }.candidates(1).take(4));
    let levels = pack
        .levels()
        .iter()
        .cloned()
        .chain((501..600).map(generate));
    for (seed, level) in (0..).zip(levels.chain(largest)) {
        assert_hints_win(played_position(&level, seed));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_500, ..seeded() })]

    #[test]
    fn the_solver_and_hints_agree_with_trying_everything(level in any_level(4), seed: u64) {
        if can_be_finished(&Board::new(level.clone())) {
            assert_solved(&level);
            let board = played_position(&level, seed);
            let pulls_back = matches!(board.hint(), Some(Hint::PullBack { .. }));
            prop_assert_eq!(pulls_back, !can_be_finished(&board));
            assert_hints_win(board);
        } else {
            prop_assert_eq!(level.solve(), Solving::Impossible);
        }
    }
}
