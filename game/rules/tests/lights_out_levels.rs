//! The Lights Out difficulty curve, generator and stars.

mod common;

use std::collections::BTreeSet;

use common::{rectangle, seeded};
use proptest::{prelude::*, sample::subsequence};
use quintet_rules::{
    Cell, Phase, Rules,
    lights_out::{Board, Difficulty, Level, Shape, generate, stars},
};

fn square(side: u8) -> Shape {
    Shape::new(rectangle(side, side)).unwrap()
}

fn classic(level: u32) -> Level {
    generate(&square(5), &Difficulty::default(), level)
}

fn always(par: u32) -> Difficulty {
    Difficulty {
        climb_levels: 0,
        endless_min_par: par,
        endless_max_par: par,
        ..Difficulty::default()
    }
}

/// A second 5x5 solver, with no algebra: try every top row, then press below each lit light.
fn fewest_by_light_chasing(start: &Board) -> Option<u32> {
    let chase = |top_row: u8| {
        let (mut board, mut presses) = (start.clone(), 0);
        for cell in rectangle(5, 5) {
            let is_pressed = match cell.row {
                0 => top_row >> cell.col & 1 == 1,
                row => board.is_lit(Cell::new(row - 1, cell.col)),
            };
            if is_pressed {
                board = board.play(&cell).unwrap().0;
                presses += 1;
            }
        }
        (board.phase() == Phase::Won).then_some(presses)
    };
    (0..32).filter_map(chase).min()
}

#[test]
fn par_climbs_from_3_to_13_and_then_varies_from_9_to_15() {
    let par = |level| Difficulty::default().par(level);
    let climb: Vec<u32> = (1..=50).map(par).collect();
    assert!(climb.is_sorted());
    assert_eq!(BTreeSet::from_iter(climb), (3..=13).collect());
    assert_eq!(BTreeSet::from_iter((51..=300).map(par)), (9..=15).collect());
}

#[test]
fn an_independent_solver_confirms_every_par() {
    for number in (1..=300).chain([u32::MAX]) {
        let level = classic(number);
        assert_eq!(level.par, Difficulty::default().par(number));
        assert_eq!(fewest_by_light_chasing(&level.board), Some(level.par));
    }
}

#[test]
fn every_par_is_hit_exactly() {
    for (side, levels) in [(5, 2000), (9, 20)] {
        let shape = square(side);
        for par in 1..=15 {
            for level in 1..=levels {
                assert_eq!(generate(&shape, &always(par), level).par, par);
            }
        }
    }
}

#[test]
fn the_first_fifty_levels_differ() {
    let boards = (1..=50).map(|level| classic(level).board.to_string());
    assert_eq!(BTreeSet::from_iter(boards).len(), 50);
}

/// Players share level numbers and keep records by them. Change the code, not these boards.
#[test]
fn levels_never_change() {
    let cases = [
        (1, 3, ".xx../..xx./....x/...../....."),
        (2, 3, "...x./x.xx./xx..x/x...x/....."),
        (25, 8, "xx.xx/xx.xx/.x.x./..x.x/..xxx"),
        (50, 13, ".x.xx/.xx.x/..x../x...x/....x"),
        (51, 14, ".xxxx/.xx.x/...../.x..x/x...."),
        (1000, 13, ".xx.x/....x/x.xx./x.xxx/x...x"),
        (u32::MAX, 11, "xx..x/.x.xx/xxxx./..xx./....."),
    ];
    for (level, par, text) in cases {
        let board = common::board(text);
        assert_eq!(classic(level), Level { board, par }, "level {level}");
    }
}

#[test]
fn a_par_out_of_reach_gives_the_nearest() {
    // (side, wanted, nearest)
    for (side, wanted, nearest) in [
        (1, 5, 1),
        (2, 9, 4),
        (3, 13, 9),
        (4, 13, 7),
        (5, 19, 15),
        (7, 40, 20),
    ] {
        for level in 1..=10 {
            assert_eq!(generate(&square(side), &always(wanted), level).par, nearest);
        }
    }
}

#[test]
fn stars_compare_moves_with_par() {
    // (par, the most moves for two stars)
    for (par, most) in [(1, 3), (3, 5), (8, 12), (15, 22)] {
        let moves = [par - 1, par, par + 1, most, most + 1, u32::MAX];
        assert_eq!(moves.map(|moves| stars(moves, par)), [3, 3, 2, 2, 1, 1]);
    }
    assert_eq!(stars(u32::MAX, u32::MAX), 3);
}

/// What a designer might type, mistakes included.
fn any_number() -> impl Strategy<Value = u32> {
    prop_oneof![Just(0), Just(u32::MAX), 1..4_u32, 1..60_u32, any::<u32>()]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_shape_and_difficulty_give_a_lit_board_at_its_stated_par(
        buttons in prop_oneof![subsequence(rectangle(9, 9), 1..=81), subsequence(rectangle(2, 2), 1..=4)],
        numbers in proptest::array::uniform7(any_number()),
        level in any_number(),
    ) {
        let difficulty = Difficulty {
            first_par: numbers[0],
            last_par: numbers[1],
            climb_levels: numbers[2],
            endless_min_par: numbers[3],
            endless_max_par: numbers[4],
            min_presses: numbers[5],
            max_presses: numbers[6],
        };
        let Level { board, par } = generate(&Shape::new(buttons).unwrap(), &difficulty, level);
        prop_assert_eq!(board.phase(), Phase::Playing);
        prop_assert_eq!(board.shortest_solution().unwrap().len() as u32, par);
    }
}
