//! Lights Out with three states, wrapping and patterns.

mod common;

use std::collections::{BTreeSet, HashMap, VecDeque};

use common::{board, rectangle, seeded};
use proptest::{
    prelude::*,
    sample::{select, subsequence},
};
use quintet_rules::{
    Cell, Phase, Rules,
    lights_out::{
        Board, Difficulty, ParseBoardError, Pattern, Shape, ShapeError, SharedBoard, States,
        Wiring, deal_patterns, generate,
    },
    link::Link,
};

fn press(board: &Board, cell: Cell) -> Board {
    board.play(&cell).unwrap().0
}

fn five_by_five(rules: &str) -> Shape {
    let text = format!("...../...../...../...../..... {rules}");
    board(text.trim()).shape().clone()
}

#[test]
fn a_press_follows_the_wiring() {
    let cases = [
        ("three", ".../.../...", (1, 1), ".2./222/.2."),
        ("three", "2x./x../...", (0, 0), "x../.../..."),
        ("wrap", "..../..../....", (0, 0), "xx.x/x.../x..."),
        ("wrap", "...#/..../....", (0, 0), "xx.#/x.../x..."),
        // A light that is reached both ways round changes once.
        ("wrap", "../..", (0, 0), "xx/x."),
        ("+++/+x+/+++", ".../.../...", (1, 1), "x.x/.x./x.x"),
        ("+++/+-+/+++", ".../.../...", (1, 1), ".../xxx/..."),
        ("+++/+|+/+++", ".../.../...", (1, 1), ".x./.x./.x."),
        ("+++/+*+/+++", ".../.../...", (1, 1), "xxx/xxx/xxx"),
        ("+++/+*+/+++", ".../.../...", (0, 1), "xxx/.x./..."),
        (
            "three wrap x++/+++/+++",
            ".../.../...",
            (0, 0),
            "2../.22/.22",
        ),
    ];
    for (rules, before, (row, col), after) in cases {
        let [before, after] = [before, after].map(|rows| board(&format!("{rows} {rules}")));
        assert_eq!(press(&before, Cell::new(row, col)), after);
    }
}

#[test]
fn an_undone_press_is_found_with_three_states() {
    let (start, cell) = (board("x2./.../..x three"), Cell::new(0, 1));
    assert_eq!(press(&start, cell).press_that_gives(&start), Some(cell));
}

#[test]
fn bad_rules_are_refused() {
    let unknown = |word: &str| ParseBoardError::UnknownRule(word.into());
    let rows = |row: &str| [row; 9].join("/");
    let endless = format!("{} three wrap {}", rows("........."), rows("*********"));
    for (text, error) in [
        ("2.", ParseBoardError::UnknownCharacter('2')),
        ("x. four", unknown("four")),
        ("x. ", unknown("")),
        ("x. +", unknown("+")),
        ("x# ++", unknown("++")),
        ("x. +?", unknown("+?")),
        (endless.as_str(), ShapeError::TooManySolutions.into()),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
    }
}

#[test]
fn only_a_board_with_new_rules_needs_a_link_of_version_2() {
    for (text, version) in [
        ("xx", 1),
        ("xx ++", 1),
        ("22 three", 2),
        ("xxx wrap", 2),
        ("xx -+", 2),
    ] {
        let shared = SharedBoard { start: board(text) };
        let link = Link::new(&shared, None).unwrap();
        assert!(
            link.to_string()
                .starts_with(&format!("#/shared/lights-out/{version}/"))
        );
        assert_eq!(link.board(), Ok(shared));
    }
}

#[test]
fn patterns_join_one_at_a_time_and_are_mirrored() {
    let plain = five_by_five("");
    assert_eq!(deal_patterns(&plain, 0, 7), plain);
    for (level, newest) in [(1, 1), (3, 1), (4, 2), (7, 3), (10, 4), (u32::MAX, 4)] {
        let shape = deal_patterns(&plain, 3, level);
        let pattern = |row, col| shape.wiring().pattern(Cell::new(row, col));
        let rank = |cell: Cell| {
            Pattern::ALL
                .iter()
                .position(|&kind| kind == pattern(cell.row, cell.col))
        };
        assert_eq!(shape.cells().filter_map(rank).max(), Some(newest));
        for Cell { row, col } in shape.cells() {
            assert_eq!(
                [pattern(4 - row, col), pattern(row, 4 - col)],
                [pattern(row, col); 2]
            );
        }
    }
}

/// The rules, the levels for each new pattern, and the highest par that the shipped board asks for.
const SHIPPED: [(&str, u32, u32); 3] = [("three", 0, 14), ("wrap", 0, 8), ("", 3, 9)];

fn level(rules: &str, levels_per_pattern: u32, par: u32, level: u32) -> Board {
    let difficulty = Difficulty {
        first_par: par,
        last_par: par,
        min_presses: 2,
        ..Difficulty::default()
    };
    let shape = deal_patterns(&five_by_five(rules), levels_per_pattern, level);
    generate(&shape, &difficulty, level).board
}

#[test]
fn every_par_is_hit_exactly() {
    for (rules, levels_per_pattern, highest) in SHIPPED {
        for par in 2..=highest {
            let boards = (1..=20).map(|number| level(rules, levels_per_pattern, par, number));
            let pars = boards.map(|board| board.shortest_solution().unwrap().len() as u32);
            assert_eq!(BTreeSet::from_iter(pars), [par].into(), "{rules}");
        }
    }
}

/// Players share level numbers and keep records by them. Change the code, not these boards.
#[test]
fn levels_never_change() {
    let boards = SHIPPED.map(|(rules, pace, _)| level(rules, pace, 6, 30).to_string());
    assert_eq!(
        boards,
        [
            ".xxx./..x../.2.x./22.22/.2x.2 three",
            ".x..x/.xx../.xxx./x...x/x..xx wrap",
            "x.xxx/.x.../xx.xx/xx.xx/..... x-*-x/-***-/+|x|+/-***-/x-*-x"
        ]
    );
}

/// Some cells of a rectangle, under any rules that allow a par.
fn any_shape(rows: u8, cols: u8) -> impl Strategy<Value = Shape> {
    let area = usize::from(rows * cols);
    let patterns = prop::collection::vec(select(Pattern::ALL.to_vec()), area);
    let parts = (
        subsequence(rectangle(rows, cols), 1..=area),
        select(vec![States::Two, States::Three]),
        any::<bool>(),
        prop_oneof![Just(Vec::new()), patterns],
    );
    parts.prop_filter_map("too many solutions", |(cells, states, wraps, patterns)| {
        let patterns = cells.iter().copied().zip(patterns).collect();
        Shape::new(cells)
            .unwrap()
            .wired(Wiring {
                states,
                wraps,
                patterns,
            })
            .ok()
    })
}

/// The lights of every board that can be solved, with its fewest presses. It uses no algebra: it
/// walks back from the dark board, breadth first.
fn distances(shape: &Shape) -> HashMap<Vec<u8>, usize> {
    let lights = |board: &Board| Vec::from_iter(shape.cells().map(|cell| board.light(cell)));
    let dark = Board::new(shape, []);
    let mut found = HashMap::from([(lights(&dark), 0)]);
    let mut queue = VecDeque::from([(dark, 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for cell in shape.cells() {
            let presses_back = 1..shape.wiring().states.count();
            let before = presses_back.fold(board.clone(), |board, _| press(&board, cell));
            found.entry(lights(&before)).or_insert_with(|| {
                queue.push_back((before, distance + 1));
                distance + 1
            });
        }
    }
    found
}

fn assert_exact_on_every_board(shape: &Shape) {
    let (distances, states) = (distances(shape), u32::from(shape.wiring().states.count()));
    let buttons = shape.cells().count() as u32;
    for number in 0..states.pow(buttons) {
        let lights: Vec<u8> = (0..buttons)
            .map(|digit| (number / states.pow(digit) % states) as u8)
            .collect();
        let board = Board::with_lights(shape, shape.cells().zip(lights.clone()));
        let length = board.shortest_solution().map(|presses| presses.len());
        assert_eq!(length, distances.get(&lights).copied(), "{board}");
    }
}

#[test]
fn the_solver_agrees_with_brute_force_on_every_small_board() {
    for text in [
        ".../.../... three",
        ".../.../... wrap",
        "..../..../.... wrap",
        "..../.... three wrap",
        ".../.../... x-x/|*|/x-x",
        "..../.... three wrap *-|x/--+*",
    ] {
        assert_exact_on_every_board(board(text).shape());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn and_under_any_rules(shape in prop_oneof![any_shape(2, 3), any_shape(3, 2)]) {
        assert_exact_on_every_board(&shape);
    }

    #[test]
    fn any_level_is_written_and_read_and_won_at_par_by_hints(
        shape in any_shape(9, 9),
        number in 1..100_u32,
    ) {
        let level = generate(&shape, &Difficulty::default(), number);
        let mut board = level.board;
        prop_assert_eq!(board.to_string().parse(), Ok(board.clone()));
        for _ in 0..level.par {
            board = press(&board, board.hint().unwrap());
        }
        prop_assert_eq!(board.phase(), Phase::Won);
    }
}
