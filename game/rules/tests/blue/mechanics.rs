//! A few moves of each mechanic, with their results and refusals.

use crate::sketch::{level, part, parts, picture};
use quintet_rules::{
    Phase, Rules,
    blue::{
        Direction::{self, Down, Left, Right, Up},
        Gesture, Move, Position,
        Role::{self, Actor, Backdrop, Control, Number, Piece, Socket, Tile, Wall},
        Spot,
        mechanics::beam,
    },
};

const REFUSED: &str = "refused";

/// A gesture on the part with a role at a cell, or on the only one with that role.
type Touch = (Role, Option<Spot>, Gesture);

fn tap(role: Role, x: i16, y: i16) -> Touch {
    (role, Some(Spot::new(x, y)), Gesture::Tap)
}

fn push(role: Role, x: i16, y: i16, direction: Direction) -> Touch {
    (role, Some(Spot::new(x, y)), Gesture::Swipe(direction))
}

fn swipe(direction: Direction) -> Touch {
    (Backdrop, None, Gesture::Swipe(direction))
}

fn drag(role: Role, from: [i16; 2], to: [i16; 2]) -> Touch {
    (role, Some(from.into()), Gesture::Drop(to.into()))
}

fn move_of(position: &Position, (role, at, gesture): Touch) -> Move {
    let part = at.map_or(position.all(role).next(), |at| position.find(role, at));
    Move {
        part: part.unwrap(),
        gesture,
    }
}

/// Plays each row in turn, and compares the picture of the `shown` roles.
#[track_caller]
fn check(start: &Position, shown: &[Role], rows: &[(Touch, &str)]) {
    let mut position = start.clone();
    for (row, (touch, expected)) in rows.iter().enumerate() {
        let found = match position.play(&move_of(&position, *touch)) {
            Ok((next, _)) => {
                position = next;
                let ending = if position.phase() == Phase::Won {
                    " won"
                } else {
                    ""
                };
                picture(&position, shown) + ending
            }
            Err(_) => REFUSED.to_owned(),
        };
        assert_eq!(found.trim(), *expected, "row {row}: {touch:?}");
    }
}

/// The picture of each beat of a move, whether or not it is allowed.
fn beats(start: &Position, shown: Role, touch: Touch) -> Vec<String> {
    let played = start.play(&move_of(start, touch));
    let beats = played.map_or_else(|refused| refused.beats, |(_, beats)| beats);
    beats.iter().map(|beat| picture(beat, &[shown])).collect()
}

#[test]
fn inward_locks_a_group_whose_mouths_meet() {
    let start = level("inward", &[(Piece, "0100/2200"), (Control, "0.0")]);
    check(
        &start,
        &[Piece],
        &[
            (tap(Control, 0, 0), "1200/3300"),
            (tap(Piece, 0, 1), "1200/0300"),
            (tap(Piece, 0, 0), REFUSED),
            (tap(Control, 0, 0), REFUSED),
            (tap(Piece, 3, 1), "1200/0301"),
        ],
    );
}

#[test]
fn cross_flips_a_cross_or_the_pattern_of_the_tile() {
    let start = level("cross", &[(Tile, "110/101/011")]);
    check(
        &start,
        &[Tile],
        &[
            (tap(Tile, 1, 1), "100/010/001"),
            (tap(Tile, 1, 1), "110/101/011"),
            (push(Tile, 0, 0, Up), REFUSED),
            (tap(Tile, 0, 0), "000/001/011"),
            (tap(Tile, 2, 2), "000/000/000 won"),
        ],
    );
    let mut tiles = parts(&[(Tile, "111")]);
    tiles[1].pattern = "#.#".to_owned();
    let start = Position::start("cross", tiles).unwrap();
    check(&start, &[Tile], &[(tap(Tile, 1, 0), "010")]);
}

#[test]
fn darts_fly_back_unless_all_are_launched() {
    let start = level("darts", &[(Piece, "1.2/..3")]);
    check(
        &start,
        &[Piece],
        &[(tap(Piece, 2, 0), REFUSED), (tap(Piece, 0, 0), "won")],
    );
    assert_eq!(beats(&start, Piece, tap(Piece, 2, 0)), ["1/..3", "1"]);
}

#[test]
fn roller_paints_from_its_own_tile_to_a_wall() {
    let start = level(
        "roller",
        &[
            (Tile, "111/111"),
            (Wall, "/..0"),
            (Actor, "0"),
            (Backdrop, "0"),
        ],
    );
    check(
        &start,
        &[Tile],
        &[
            (swipe(Up), REFUSED),
            (swipe(Right), "000/111"),
            (swipe(Down), REFUSED),
            (swipe(Left), "000/111"),
            (swipe(Down), "000/011"),
            (swipe(Right), "000/001 won"),
        ],
    );
    assert_eq!(beats(&start, Actor, swipe(Right)), [".0", "..0"]);
}

#[test]
fn merge_joins_equal_neighbours_where_the_drag_ends() {
    let start = level("merge", &[(Piece, "11/.2/.3")]);
    check(
        &start,
        &[Piece],
        &[
            (drag(Piece, [1, 1], [1, 0]), REFUSED),
            (drag(Piece, [0, 0], [0, 1]), REFUSED),
            (drag(Piece, [0, 0], [1, 0]), ".2/.2/.3"),
            (drag(Piece, [1, 0], [1, 1]), "/.3/.3"),
            (drag(Piece, [1, 2], [1, 1]), "/.4 won"),
        ],
    );
}

#[test]
fn weave_lifts_a_whole_ribbon() {
    let start = level("weave", &[(Piece, "/.01/.00"), (Control, ".00/0/0")]);
    check(
        &start,
        &[Piece],
        &[
            (tap(Control, 0, 2), REFUSED),
            (tap(Control, 2, 0), "/.01/.01"),
            (tap(Control, 0, 1), "/.00/.01"),
            (tap(Control, 1, 0), "/.10/.11 won"),
        ],
    );
}

#[test]
fn beam_reaches_the_board_from_a_distant_lamp() {
    let start = level(
        "beam",
        &[(Actor, "1"), (Control, "...00"), (Piece, "/...0")],
    );
    check(
        &start,
        &[Control],
        &[
            (tap(Control, 4, 0), "...01"),
            (tap(Piece, 3, 1), REFUSED),
            (tap(Control, 3, 0), "...11 won"),
        ],
    );
    assert_eq!(
        beam::path(&start),
        [[0, 0], [1, 0], [2, 0], [3, 0], [3, -1]].map(Spot::from)
    );
}

#[test]
fn beam_ends_when_it_comes_back_to_its_lamp() {
    let start = level(
        "beam",
        &[(Actor, ".1"), (Control, "0.1/1.0"), (Piece, "//0")],
    );
    let round = [[1, 0], [2, 0], [2, 1], [1, 1], [0, 1], [0, 0], [1, 0]];
    assert_eq!(beam::path(&start), round.map(Spot::from));
}

#[test]
fn stack_turns_over_all_above_the_tap() {
    check(
        &level("stack", &[(Piece, "2/3/1")]),
        &[Piece],
        &[
            (tap(Piece, 0, 0), REFUSED),
            (tap(Piece, 0, 1), "3/2/1"),
            (tap(Piece, 0, 2), "1/2/3 won"),
        ],
    );
}

#[test]
fn fans_turn_an_hour_left_or_right() {
    let dial = part(Socket, 0, 0, 0, "1 2 3 4 5 6 7 8 9 10 11");
    let start = Position::start("fans", vec![dial, part(Control, 0, 0, 12, "1")]).unwrap();
    check(
        &start,
        &[Control],
        &[
            (push(Control, 0, 0, Up), REFUSED),
            (push(Control, 0, 0, Right), "1"),
            (push(Control, 0, 0, Left), "0"),
            (push(Control, 0, 0, Left), "b won"),
        ],
    );
}

#[test]
fn ten_pairs_a_bar_and_a_ring_along_a_clear_line() {
    let start = level("ten", &[(Number, "1"), (Piece, "..0/1/0")]);
    check(
        &start,
        &[Number, Piece],
        &[
            (drag(Number, [0, 0], [0, 1]), REFUSED),
            (drag(Number, [0, 0], [0, 2]), REFUSED),
            (drag(Piece, [0, 1], [2, 0]), REFUSED),
            (drag(Piece, [0, 2], [0, 1]), "1.0"),
            (drag(Piece, [2, 0], [0, 0]), "won"),
        ],
    );
}

#[test]
fn burst_spreads_in_waves_from_a_full_drop() {
    let start = level("burst", &[(Piece, "33.1/1")]);
    check(
        &start,
        &[Piece],
        &[
            (tap(Piece, 3, 0), REFUSED),
            (tap(Piece, 0, 0), "...2/2"),
            (tap(Piece, 0, 1), REFUSED),
        ],
    );
    // The second wave vanishes first, so the spray of both its drops reaches the last one.
    let start = level("burst", &[(Piece, "3331")]);
    assert_eq!(beats(&start, Piece, tap(Piece, 1, 0)), ["4.41", "...3"]);
}

#[test]
fn pinch_turns_runs_that_end_in_blue() {
    let start = level("pinch", &[(Piece, ".110/1"), (Socket, "0//0")]);
    check(
        &start,
        &[Piece],
        &[
            (tap(Socket, 0, 2), REFUSED),
            (tap(Socket, 0, 0), ".000/1"),
            (tap(Socket, 0, 2), ".000/0 won"),
        ],
    );
}

#[test]
fn fold_lets_only_twins_meet() {
    let start = level("fold", &[(Piece, "/.0110"), (Control, ".2/1.....3/.0")]);
    check(
        &start,
        &[Piece],
        &[
            (drag(Control, [0, 1], [2, 1]), REFUSED),
            (drag(Control, [0, 1], [6, 1]), REFUSED),
            (drag(Control, [1, 0], [1, 2]), REFUSED),
            (drag(Control, [6, 1], [4, 1]), "/.0110"),
            (drag(Control, [0, 1], [4, 1]), "won"),
        ],
    );
}

#[test]
fn tilt_slides_everything_and_removes_twins() {
    let start = level(
        "tilt",
        &[
            (Tile, "0000/0000"),
            (Wall, "/...0"),
            (Piece, "121/2"),
            (Backdrop, "0"),
        ],
    );
    check(
        &start,
        &[Piece],
        &[
            (swipe(Up), REFUSED),
            (swipe(Right), ".121/..2"),
            (swipe(Down), "...1/.1"),
            (swipe(Up), ".1.1"),
            (swipe(Left), "won"),
        ],
    );
}

#[test]
fn whiteout_peels_once_the_hole_is_packed() {
    let mut page = parts(&[(Socket, "000"), (Control, "....0")]);
    page.extend([part(Piece, 0, 2, 0, "##"), part(Piece, 2, 2, 0, "#")]);
    check(
        &Position::start("whiteout", page).unwrap(),
        &[Piece],
        &[
            (push(Control, 4, 0, Left), REFUSED),
            (drag(Piece, [0, 2], [2, 0]), REFUSED),
            (drag(Piece, [0, 2], [0, 0]), "1//..0"),
            (drag(Piece, [2, 2], [1, 0]), REFUSED),
            (drag(Piece, [0, 0], [0, 2]), "//0.0"),
            (drag(Piece, [0, 2], [1, 0]), ".1//..0"),
            (drag(Piece, [2, 2], [0, 0]), "11"),
            (push(Control, 4, 0, Right), REFUSED),
            (push(Control, 4, 0, Left), "11 won"),
        ],
    );
}

#[test]
fn twins_mirror_each_other_and_never_meet_or_swap() {
    let room = |twins| {
        level(
            "twins",
            &[
                (Tile, "0000/0000"),
                (Wall, "/...0"),
                (Socket, "...0/0"),
                (Actor, twins),
                (Backdrop, "0"),
            ],
        )
    };
    check(
        &room("0..1"),
        &[Actor],
        &[
            (swipe(Up), REFUSED),
            (swipe(Right), ".01"),
            (swipe(Right), REFUSED),
            (swipe(Left), "0..1"),
            (swipe(Down), "...1/0 won"),
        ],
    );
    check(&room("0.1"), &[Actor], &[(swipe(Right), REFUSED)]);
}

#[test]
fn sprout_grows_each_seed_once_until_it_meets_blue() {
    let start = level("sprout", &[(Tile, "1/1.1/."), (Actor, "/.0/0")]);
    check(
        &start,
        &[Tile],
        &[
            (push(Actor, 1, 1, Left), "1/0.0"),
            (push(Actor, 1, 1, Down), REFUSED),
            (push(Actor, 0, 2, Up), "1/0.0"),
        ],
    );
    check(
        &start,
        &[Tile],
        &[
            (push(Actor, 0, 2, Down), "0/0.1"),
            (push(Actor, 1, 1, Right), "0/0.0 won"),
        ],
    );
}

#[test]
fn scales_balance_by_weight_times_distance() {
    let start = level("scales", &[(Control, ".0"), (Piece, "/13.2")]);
    check(
        &start,
        &[Piece],
        &[
            (drag(Piece, [0, 1], [2, 1]), REFUSED),
            (drag(Piece, [0, 1], [1, 1]), "/31.2"),
            (drag(Piece, [3, 1], [1, 1]), "/32.1"),
            (drag(Piece, [1, 1], [0, 1]), "/23.1 won"),
        ],
    );
}

#[test]
fn keys_swap_the_colours_that_they_match() {
    let mut board = parts(&[(Tile, "101")]);
    board.extend([part(Control, 0, 2, 0, "##"), part(Control, 2, 2, 0, "#.")]);
    check(
        &Position::start("keys", board).unwrap(),
        &[Tile],
        &[
            (drag(Control, [0, 2], [0, 0]), REFUSED),
            (drag(Control, [2, 2], [2, 0]), REFUSED),
            (drag(Control, [2, 2], [0, 0]), "011"),
            (drag(Control, [0, 2], [1, 0]), "000 won"),
        ],
    );
}

#[test]
fn eclipse_shifts_each_disc_by_its_depth_for_four_steps() {
    let start = level(
        "eclipse",
        &[(Piece, "1/2"), (Socket, "/.0//..0"), (Backdrop, "0")],
    );
    check(
        &start,
        &[Piece],
        &[
            (swipe(Right), ".1/..2"),
            (swipe(Right), "..1/....2"),
            (swipe(Right), "...1/......2"),
            (swipe(Right), "....1/........2"),
            (swipe(Right), REFUSED),
        ],
    );
    check(
        &start,
        &[Piece],
        &[(swipe(Down), "/1//2"), (swipe(Right), "/.1//..2 won")],
    );
}

#[test]
fn knot_swaps_the_ends_of_a_string() {
    let beads = [
        (0, 0, 1, "2"),
        (1, 1, 2, "3"),
        (1, 0, 3, "4"),
        (0, 1, 4, ""),
    ];
    let beads = beads.map(|(x, y, number, ties)| part(Piece, x, y, number, ties));
    check(
        &Position::start("knot", beads.to_vec()).unwrap(),
        &[Piece],
        &[
            (drag(Piece, [0, 0], [1, 0]), REFUSED),
            (drag(Piece, [0, 0], [1, 1]), "23/41"),
            (drag(Piece, [1, 0], [0, 0]), "32/41 won"),
        ],
    );
}

#[test]
fn hubs_pass_a_bead_clockwise() {
    let start = level("hubs", &[(Piece, "0"), (Socket, "/..0"), (Control, "00")]);
    check(
        &start,
        &[Piece],
        &[
            (tap(Control, 1, 0), REFUSED),
            (tap(Control, 0, 0), ".0"),
            (tap(Control, 1, 0), "..0"),
            (tap(Control, 1, 0), "/..0 won"),
        ],
    );
}

#[test]
fn ruler_swings_neither_off_the_board_nor_onto_itself() {
    let chain = |discs| level("ruler", &[(Tile, "100/100/100"), (Piece, discs)]);
    check(
        &chain("012"),
        &[Piece],
        &[
            (drag(Piece, [0, 0], [0, 1]), REFUSED),
            (drag(Piece, [2, 0], [1, 1]), "01/.2"),
            (drag(Piece, [1, 0], [0, 1]), REFUSED),
            (drag(Piece, [1, 1], [2, 0]), "012"),
            (drag(Piece, [1, 0], [0, 1]), "0/1/2 won"),
        ],
    );
    check(
        &chain("012/.43"),
        &[Piece],
        &[(drag(Piece, [1, 1], [2, 0]), REFUSED)],
    );
}

#[test]
fn twist_flips_what_wraps_in_a_twisted_line() {
    let start = level("twist", &[(Piece, ".01/.00"), (Control, "0")]);
    check(
        &start,
        &[Piece],
        &[
            (push(Piece, 1, 1, Right), REFUSED),
            (push(Piece, 2, 0, Down), ".00/.01"),
            (push(Piece, 1, 1, Right), ".00/.10"),
            (push(Piece, 1, 0, Up), ".10/.00"),
            (push(Piece, 2, 0, Left), ".00/.00 won"),
        ],
    );
}

#[test]
fn feast_never_turns_back_and_eats_the_number_last() {
    let table = |food| {
        level(
            "feast",
            &[(Number, "0"), (Piece, food), (Actor, "/0"), (Backdrop, "0")],
        )
    };
    check(
        &table("..1/..2"),
        &[Number, Piece],
        &[
            (swipe(Up), REFUSED),
            (swipe(Left), REFUSED),
            (swipe(Right), "0.1"),
            (swipe(Up), "0"),
            (swipe(Left), "won"),
        ],
    );
    check(&table("//1"), &[Piece], &[(swipe(Down), REFUSED)]);
}
