use std::collections::BTreeSet;

use quintet_rules::{
    Day, daily,
    lights_out::{self, Difficulty, Shape},
    lines_to_fill::{LineOrder, Pack, Solving, casual_wins},
};

use crate::{
    common::{board, rectangle},
    samples::day,
};

const PACK: &str = include_str!("../../../../data/lines-to-fill/levels.txt");

fn days(count: i32) -> impl Iterator<Item = Day> {
    (0..count).map(|later| day("2026-12-21").plus(later).unwrap())
}

fn classic() -> Shape {
    Shape::new(rectangle(5, 5)).unwrap()
}

/// Players have played these. Never change them.
#[test]
fn fixed_dates_give_fixed_boards() {
    let pinned = [
        (
            "2026-12-25",
            388114738,
            "..x../.x.xx/...x./xx.x./.x.xx",
            "1111111/1111111/1141111/1111111/1111111/0031100/0011100/0012100/0001000",
        ),
        (
            "2027-01-04",
            103527225,
            "xx.../x.xxx/.x.../..x../.xx..",
            "001110/011210/111111/101101/111111/031110/011100",
        ),
        (
            "2028-02-27",
            4101327977,
            "..x../xxx.x/..x../..xx./.xxx.",
            "01200110/01111110/11111111/11111111/11100111/14111111/11111111/01111110/01100130",
        ),
    ];
    for (date, seed, lights, lines) in pinned {
        let date = day(date);
        assert_eq!(daily::seed("word-search", date), seed);
        assert_eq!(daily::lights_out(&classic(), date).board, board(lights));
        assert_eq!(daily::lines_to_fill(date).to_string(), lines);
    }
}

#[test]
fn seeds_differ_by_day_and_by_puzzle() {
    let seeds = |date| ["word-search", "fill-the-gap"].map(|puzzle| daily::seed(puzzle, date));
    assert_eq!(
        days(1_000).flat_map(seeds).collect::<BTreeSet<_>>().len(),
        2_000
    );
}

#[test]
fn lights_out_rises_through_the_week_and_is_no_numbered_level() {
    let level = |number| lights_out::generate(&classic(), &Difficulty::default(), number).board;
    let numbered: Vec<_> = (1..=500).map(level).collect();
    for date in days(730) {
        let level = daily::lights_out(&classic(), date);
        assert_eq!(level.par, 6 + u32::from(date.weekday()), "{date}");
        assert!(!numbered.contains(&level.board), "{date}");
    }
}

#[test]
fn lights_out_is_valid_on_any_shape() {
    for shape in [".", "..", ".#./#.#", "..../..../..../....", "........."] {
        for date in days(7) {
            let level = daily::lights_out(board(shape).shape(), date);
            assert!(level.board.shape().cells().eq(board(shape).shape().cells()));
            assert!(level.board.lit_count() > 0, "{shape} on {date}");
            assert_eq!(
                level.board.shortest_solution().unwrap().len() as u32,
                level.par
            );
        }
    }
}

#[test]
fn lines_to_fill_is_solvable_new_and_harder_through_the_week() {
    let pack = Pack::parse(PACK).unwrap();
    let mut wins = [0; 7];
    for date in days(7 * 52) {
        let level = daily::lines_to_fill(date);
        assert!(matches!(level.solve(), Solving::Solved(_)), "{date}");
        assert!(
            level.starts().len() > 1 && !pack.levels().contains(&level),
            "{date}"
        );
        wins[usize::from(date.weekday())] += casual_wins(&level, LineOrder::Random, 100, 1);
    }
    assert!(
        wins.is_sorted_by(|earlier, later| earlier > later),
        "{wins:?}"
    );
}

#[test]
fn themes_take_turns() {
    let themes: BTreeSet<usize> = days(12).map(|date| daily::theme(date, 12)).collect();
    assert_eq!(themes, (0..12).collect());
    assert_eq!(daily::theme(day("2026-12-25"), 12), 3);
    assert_eq!(daily::theme(day("2026-12-25"), 0), 0);
}
