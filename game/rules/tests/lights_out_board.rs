//! Pressing, solving and writing down Lights Out boards.

mod common;

use common::{board, rectangle, seeded};
use proptest::{prelude::*, sample::subsequence};
use quintet_rules::{
    Cell, Phase, Rules,
    lights_out::{Board, NoButton, ParseBoardError, Pressed, Shape, ShapeError},
};

fn press_all(board: &Board, presses: &[Cell]) -> Board {
    let press = |board: Board, cell| board.play(cell).unwrap().0;
    presses.iter().fold(board.clone(), press)
}

#[test]
fn a_press_toggles_a_cross() {
    let cases = [
        (".../.../...", (1, 1), ".x./xxx/.x."),
        ("x../.x./...", (0, 0), ".x./xx./..."),
        (".#./...", (0, 0), "x#./x.."),
        ("........./.........", (0, 8), ".......xx/........x"),
        ("........./.........", (1, 0), "x......../xx......."),
    ];
    for (before, (row, col), after) in cases {
        assert_eq!(
            press_all(&board(before), &[Cell::new(row, col)]),
            board(after)
        );
    }
}

#[test]
fn a_press_reports_what_changed() {
    let cell = Cell::new(0, 1);
    let expected = Pressed {
        cell,
        now_lit: false,
        toggled: vec![Cell::new(0, 0), cell, Cell::new(1, 1)],
    };
    assert_eq!(board(".x#/...").play(&cell).unwrap().1, expected);
}

#[test]
fn only_buttons_can_be_pressed_or_lit() {
    for cell in [Cell::new(0, 1), Cell::new(0, 9), Cell::new(255, 255)] {
        assert_eq!(board("x#/xx").play(&cell), Err(NoButton(cell)));
        assert!(!board("x#/xx").is_lit(cell));
    }
    let shape = Shape::new(rectangle(1, 2)).unwrap();
    assert_eq!(Board::new(&shape, rectangle(12, 12)), board("xx"));
}

#[test]
fn bad_shapes_and_texts_are_refused() {
    assert_eq!(Shape::new([]), Err(ShapeError::Empty));
    let too_large = Shape::new(rectangle(10, 1)).unwrap_err();
    assert!(too_large.to_string().contains("limit of 9x9"));

    let cases = [
        ("", ShapeError::Empty.into()),
        ("##/##", ShapeError::Empty.into()),
        ("x./x", ParseBoardError::UnevenRows),
        ("xé", ParseBoardError::UnknownCharacter('é')),
        ("..........", ParseBoardError::TooLarge),
        ("./././././././././.", ParseBoardError::TooLarge),
    ];
    for (text, error) in cases {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
        assert!(serde_json::from_value::<Board>(text.into()).is_err());
    }
}

#[test]
fn the_fewest_presses_for_all_on_are_oeis_a075464() {
    for (side, fewest) in (1..=9).zip([1, 4, 5, 4, 15, 28, 33, 40, 25]) {
        let cells = rectangle(side, side);
        let all_on = Board::new(&Shape::new(cells.clone()).unwrap(), cells);
        assert_eq!(all_on.shortest_solution().unwrap().len(), fewest);
    }
}

#[test]
fn quiet_patterns_change_nothing() {
    let dark = board("...../...../...../...../.....");
    for pattern in [
        "x.x.x/x.x.x/...../x.x.x/x.x.x",
        "xx.xx/...../xx.xx/...../xx.xx",
        ".xxx./x.x.x/xx.xx/x.x.x/.xxx.",
    ] {
        let mut presses = rectangle(5, 5);
        presses.retain(|&cell| board(pattern).is_lit(cell));
        assert_eq!(press_all(&dark, &presses), dark);
    }
}

#[test]
fn dark_and_unsolvable_boards_have_no_hint() {
    assert_eq!(board("..").shortest_solution(), Some(vec![]));
    assert_eq!(board("..").hint(), None);
    let one_corner = board("x..../...../...../...../.....");
    assert_eq!(one_corner.shortest_solution(), None);
    assert_eq!(one_corner.hint(), None);
}

/// Some cells of a rectangle for buttons, and some of those again.
fn buttons_and_subset(rows: u8, cols: u8) -> impl Strategy<Value = (Vec<Cell>, Vec<Cell>)> {
    let area = usize::from(rows * cols);
    subsequence(rectangle(rows, cols), 1..=area).prop_flat_map(|buttons| {
        let subset = subsequence(buttons.clone(), 0..=buttons.len());
        (Just(buttons), subset)
    })
}

/// The length of the shortest solution, found by trying every set of presses.
fn brute_force(board: &Board, buttons: &[Cell]) -> Option<usize> {
    let Some((button, rest)) = buttons.split_first() else {
        return (board.phase() == Phase::Won).then_some(0);
    };
    let with = brute_force(&board.play(button).unwrap().0, rest).map(|length| length + 1);
    with.into_iter().chain(brute_force(board, rest)).min()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_solver_agrees_with_brute_force((buttons, lit) in buttons_and_subset(4, 4)) {
        let board = Board::new(&Shape::new(buttons.clone()).unwrap(), lit);
        let length = board.shortest_solution().map(|presses| presses.len());
        prop_assert_eq!(length, brute_force(&board, &buttons));
    }

    #[test]
    fn hints_win_by_a_shortest_solution((buttons, scramble) in buttons_and_subset(9, 9)) {
        let dark = Board::new(&Shape::new(buttons).unwrap(), []);
        let mut board = press_all(&dark, &scramble);
        let solution = board.shortest_solution().unwrap();
        prop_assert!(solution.len() <= scramble.len());
        prop_assert_eq!(&press_all(&board, &solution), &dark);
        for _ in &solution {
            board = press_all(&board, &[board.hint().unwrap()]);
        }
        prop_assert_eq!(board, dark);
    }

    #[test]
    fn a_board_is_read_as_it_was_written((buttons, lit) in buttons_and_subset(9, 9)) {
        let board = Board::new(&Shape::new(buttons).unwrap(), lit);
        prop_assert_eq!(board.to_string().parse(), Ok(board));
    }
}
