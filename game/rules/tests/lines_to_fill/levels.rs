//! The shipped and the endless levels.

use std::collections::BTreeMap;

use quintet_rules::lines_to_fill::{Level, LineOrder, Recipe, casual_wins, generate};

use crate::support::{
    assert_solved, level,
    likeness::{outline_key, puzzle_key},
    measure::{bot_rates, mean, shipped},
};

#[test]
fn every_shipped_level_is_solved_and_won() {
    let pack = shipped();
    assert!(pack.len() >= 500);
    pack.levels().iter().for_each(assert_solved);
}

#[test]
fn likeness_sees_through_turns_mirrors_colours_and_margins() {
    let key = |text| puzzle_key(&level(text));
    for alike in ["112/301", "12/01/31", "311/102", "0000/0211/0103"] {
        assert_eq!(key(alike), key("211/103"), "{alike}");
    }
    assert_ne!(key("121/103"), key("211/103"));
    assert_eq!(
        outline_key(&level("121/103")),
        outline_key(&level("211/103"))
    );
}

#[test]
fn no_two_shipped_levels_are_alike() {
    let mut seen = BTreeMap::new();
    for (number, level) in (1..).zip(shipped().levels()) {
        assert_eq!(
            seen.insert(puzzle_key(level), number),
            None,
            "level {number}"
        );
    }
}

#[test]
fn the_bot_takes_the_tightest_step_and_breaks_ties_at_random() {
    let wins = |text, order| casual_wins(&level(text), order, 1_000, 0);
    assert_eq!(wins("211/111", LineOrder::Fixed), 1_000);
    // Going first, the line in the middle may take the other's only way.
    assert!((450..550).contains(&wins("311211", LineOrder::Fixed)));
    assert!((700..800).contains(&wins("311211", LineOrder::Random)));
}

#[test]
fn the_bot_wins_the_first_levels_and_less_in_each_hundred() {
    let pack = shipped();
    for order in LineOrder::ALL {
        let rates = bot_rates(&pack.levels()[..500], order, 100);
        assert!(
            rates[..10].iter().all(|&rate| rate >= 60.0),
            "{:?}",
            &rates[..10]
        );
        let hundreds: Vec<f64> = rates.chunks(100).map(mean).collect();
        assert!(
            hundreds.is_sorted_by(|earlier, later| earlier > later),
            "{hundreds:?}"
        );
        assert!(hundreds[4] <= 5.0, "{hundreds:?}");
    }
}

#[test]
fn endless_levels_are_solved_varied_and_fairly_hard() {
    let numbers = (501..=800).chain(u32::MAX - 20..=u32::MAX).chain([0]);
    let levels: Vec<_> = numbers.map(generate).collect();
    for level in &levels {
        assert!(level.rows() <= 10 && level.cols() <= 8, "{level:?}");
        assert!(
            level.to_string().contains('0'),
            "{level:?} is a plain rectangle"
        );
        assert_solved(level);
    }
    assert!(mean(&bot_rates(&levels, LineOrder::Random, 50)) < 10.0);
}

/// Everyone plays the same endless levels, so these change only on purpose.
#[test]
fn endless_levels_are_pinned() {
    let pinned = [
        (
            501,
            "01111110/01111110/01111110/11111111/11131111/11111112/01111110/00111100/00111100/01111110",
        ),
        (
            1_000,
            "0001110/0001111/0001111/1111111/1111111/1111141/1111111/0001113/0001111/0001210",
        ),
        (
            u32::MAX,
            "01000010/11000011/11111111/11211111/11111111/11111111/11111131/11000011",
        ),
    ];
    assert_eq!(
        pinned.map(|(number, _)| generate(number).to_string()),
        pinned.map(|(_, text)| text)
    );
}

#[test]
fn a_recipe_past_the_limits_gives_nothing() {
    for (rows, cols, lines) in [(3, 8, 1), (8, 13, 1), (8, 8, 0), (8, 8, 7)] {
        assert_eq!(Recipe { rows, cols, lines }.candidates(0).count(), 0);
    }
}

#[test]
fn restarts_keep_the_floor_and_can_be_solved() {
    let outline = level("21111/10011/11111/11101/11111");
    let floor = |level: &Level| {
        level
            .to_rows()
            .concat()
            .iter()
            .map(|cell| *cell > 0)
            .collect::<Vec<_>>()
    };
    for lines in 1..=3 {
        let restarts: Vec<_> = outline.restarts(lines, 7).take(20).collect();
        assert!(!restarts.is_empty(), "{lines} lines");
        for restart in &restarts {
            assert_eq!(
                (floor(restart), restart.starts().len()),
                (floor(&outline), lines.into())
            );
            assert_solved(restart);
        }
    }
    assert_eq!(level("010/121/010").restarts(1, 7).count(), 0);
}
