//! Hints, dead ends, slices and levels that are too large.

use crate::{
    sketch::{level, part},
    start,
    walks::{Dice, successors, walk},
};
use quintet_rules::{
    Phase, Rules,
    blue::{
        MAX_STATES, Position,
        Role::{Control, Piece},
        Search, Verdict,
        mechanics::NAMES,
    },
};
use std::sync::LazyLock;

/// Each design's search, and the positions of a random game of it.
static SEARCHED: LazyLock<Vec<(Search, Vec<Position>)>> = LazyLock::new(|| {
    let searched = |start| {
        (
            Search::completed(&start),
            walk(&start, 40, &mut Dice::new()),
        )
    };
    NAMES.iter().map(|name| searched(start(name))).collect()
});

#[test]
fn hints_win_in_exactly_the_count_of_the_verdict() {
    for (search, positions) in SEARCHED.iter() {
        assert!(matches!(
            search.verdict(&positions[0]),
            Verdict::Solvable(_)
        ));
        for mut position in positions.iter().cloned() {
            if let Verdict::Solvable(count) = search.verdict(&position) {
                for _ in 0..count {
                    assert_eq!(position.phase(), Phase::Playing);
                    (position, _) = position
                        .play(&search.next_move(&position).unwrap())
                        .unwrap();
                }
                assert_eq!(position.phase(), Phase::Won, "{position:?}");
            }
            assert_eq!(search.next_move(&position), None);
        }
    }
}

#[test]
fn a_dead_end_leads_only_to_dead_ends() {
    for (name, (search, positions)) in NAMES.iter().zip(SEARCHED.iter()) {
        let is_dead = |position: &Position| search.verdict(position) == Verdict::DeadEnd;
        assert_eq!(
            positions.iter().any(is_dead),
            search.dead_ends() > 0,
            "{name}"
        );
        for next in positions
            .iter()
            .filter(|position| is_dead(position))
            .flat_map(successors)
        {
            assert!(is_dead(&next) && next.phase() == Phase::Playing, "{next:?}");
        }
    }
}

#[test]
fn a_search_in_slices_equals_one_at_once() {
    for (whole, positions) in SEARCHED.iter() {
        let mut sliced = Search::new(&positions[0]);
        assert_eq!(sliced.verdict(&positions[0]), Verdict::Pending);
        assert_eq!(sliced.next_move(&positions[0]), None);
        while !sliced.is_finished() {
            sliced.advance(7);
        }
        assert_eq!(sliced.states(), whole.states());
        assert_eq!(sliced.dead_ends(), whole.dead_ends());
        for position in positions {
            assert_eq!(sliced.verdict(position), whole.verdict(position));
        }
    }
}

/// How many positions the search found before it gave up.
fn states_on_giving_up(start: &Position) -> usize {
    let search = Search::completed(start);
    assert_eq!(search.verdict(start), Verdict::Unknown);
    assert_eq!(search.next_move(start), None);
    search.states()[0]
}

/// Four seesaws of 30 weights, with thousands of swaps from each position.
fn crowded_scales() -> Position {
    let pivots = (0..4).map(|row| part(Control, 0, 2 * row, 0, ""));
    let weights = (0..120).map(|index| {
        part(
            Piece,
            index % 30,
            index / 30 * 2 + 1,
            1 + (index % 40) as i8,
            "",
        )
    });
    Position::start("scales", pivots.chain(weights).collect()).unwrap()
}

#[test]
fn too_many_positions_are_unknown() {
    let stack = level("stack", &[(Piece, "2/1/4/3/6/5/8/7/a/9")]);
    assert_eq!(states_on_giving_up(&stack), MAX_STATES + 1);
}

#[test]
fn too_many_moves_are_unknown() {
    // Its 9! positions are within the limit, but each has 36 swaps.
    let scales = level("scales", &[(Control, "0"), (Piece, "/123456789")]);
    assert!(states_on_giving_up(&scales) <= 362_880);
}

#[test]
fn a_level_of_many_parts_is_given_up_before_it_fills_the_memory() {
    assert!(states_on_giving_up(&crowded_scales()) < MAX_STATES / 10);
}

#[test]
fn a_slice_ends_amid_the_moves_of_one_position() {
    let mut search = Search::new(&crowded_scales());
    search.advance(100);
    assert!((2..=100).contains(&search.states()[0]));
}
