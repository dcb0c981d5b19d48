//! The solver with bridges and checkpoints, and the packs that ship beside the numbered levels.

use std::collections::BTreeSet;

use proptest::prelude::*;
use quintet_rules::{
    Phase, Rules,
    lines_to_fill::{Board, Level, LineOrder, Pack, Solving},
};

use crate::{
    common::seeded,
    support::{
        assert_solved,
        likeness::puzzle_key,
        measure::{BRIDGES, CHECKPOINTS, PICTURES, bot_rates, mean, played_position},
        plain::{any_marked_level, can_be_filled},
    },
};

fn assert_hints_win(mut board: Board) {
    for _ in 0..2 * board.tiles() {
        let Some(hint) = board.hint() else { break };
        board = board.play(&hint.stroke(&board)).unwrap().0;
    }
    assert_eq!(board.phase(), Phase::Won, "{board:?}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_solver_agrees_with_trying_everything(level in any_marked_level(), seed: u64) {
        if can_be_filled(&level) {
            assert_solved(&level);
            assert_hints_win(played_position(&level, seed));
        } else {
            prop_assert_eq!(level.solve(), Solving::Impossible);
        }
    }
}

#[test]
fn each_pack_is_whole_varied_and_won_by_hints_from_anywhere() {
    for (text, count) in [(PICTURES, 60), (BRIDGES, 100), (CHECKPOINTS, 100)] {
        let pack = Pack::parse(text).unwrap();
        let distinct: BTreeSet<_> = pack.levels().iter().map(puzzle_key).collect();
        assert_eq!((pack.len(), distinct.len()), (count, count));
        for (seed, level) in (0..).zip(pack.levels()) {
            assert_solved(level);
            assert_hints_win(played_position(level, seed));
        }
    }
}

#[test]
fn the_bot_wins_less_in_each_later_twenty() {
    for text in [PICTURES, BRIDGES, CHECKPOINTS] {
        let rates = bot_rates(Pack::parse(text).unwrap().levels(), LineOrder::Random, 200);
        let twenties: Vec<f64> = rates.chunks(20).map(mean).collect();
        assert!(
            twenties.is_sorted_by(|earlier, later| earlier > later),
            "{twenties:?}"
        );
        assert!(
            twenties[0] >= 50.0 && twenties[twenties.len() - 1] <= 10.0,
            "{twenties:?}"
        );
    }
}

#[test]
fn every_level_has_what_its_pack_is_named_for() {
    let all = |text, has: fn(&Level) -> bool| Pack::parse(text).unwrap().levels().iter().all(has);
    assert!(all(BRIDGES, |level| level.bridges().count() > 0));
    assert!(all(CHECKPOINTS, |level| level.checkpoints().len() >= 3));

    let pack = Pack::parse(PICTURES).unwrap();
    for language in ["en", "es", "fr", "de", "it", "pt", "tr", "ru"] {
        let name = |number| pack.picture(number)?.name_in(language);
        let names: BTreeSet<_> = (1..=60).filter_map(name).collect();
        assert_eq!(names.len(), 60, "{language}");
    }
}

#[test]
fn new_starts_leave_bridges_and_checkpoints_where_they_are() {
    let level: Level = "2111/1+1a/1111/b111".parse().unwrap();
    let others: Vec<_> = level.restarts(2, 0).take(5).collect();
    assert!(!others.is_empty());
    for other in others {
        assert!(other.bridges().eq(level.bridges()) && other.checkpoints() == level.checkpoints());
        assert_solved(&other);
    }
}
