//! A few moves of each design of the second chapter, with their results and refusals.

use crate::start;
use quintet_rules::{
    Phase, Rules,
    blue::{
        Direction, Gesture, Move,
        Role::{self, Actor, Control, Piece, Socket, Tile},
        Spot,
    },
};

const TAP: Gesture = Gesture::Tap;
const LEFT: Gesture = Gesture::Swipe(Direction::Left);
const RIGHT: Gesture = Gesture::Swipe(Direction::Right);
const NO: &str = "refused";

fn to(x: i16, y: i16) -> Gesture {
    Gesture::Drop(Spot::new(x, y))
}

/// What is compared, of the parts with a role.
#[derive(Clone, Copy)]
enum Seen {
    Values(Role),
    Cells(Role),
    Count(Role),
}
use Seen::{Cells, Count, Values};

/// Each row is a gesture on the design's nth part with a role, and what is then seen.
#[track_caller]
fn check(name: &str, seen: Seen, rows: &[(Role, usize, Gesture, &str)]) {
    let mut position = start(name);
    for (row, &(role, nth, gesture, expected)) in rows.iter().enumerate() {
        let part = position.layout().having(role)[nth];
        let Ok((next, _)) = position.play(&Move { part, gesture }) else {
            assert_eq!(NO, expected, "{name}, row {row}");
            continue;
        };
        let each = |role| next.all(role).map(|part| next[part]);
        let mut words: Vec<_> = match seen {
            Values(role) => each(role).map(|it| it.value.to_string()).collect(),
            Cells(role) => each(role)
                .map(|it| format!("{},{}", it.at.x, it.at.y))
                .collect(),
            Count(role) => vec![each(role).count().to_string()],
        };
        words.extend((next.phase() == Phase::Won).then(|| "won".into()));
        assert_eq!(words.join(" "), expected, "{name}, row {row}");
        position = next;
    }
}

#[test]
fn balloon_bursts_on_a_thorn_and_becomes_one() {
    let rows = [
        (Piece, 1, TAP, NO),
        (Piece, 0, TAP, "3"),
        (Piece, 3, TAP, NO),
        (Piece, 1, TAP, "2"),
    ];
    check("balloon", Count(Piece), &rows);
}

#[test]
fn zip_goes_on_from_a_snag_only_after_going_back() {
    let rows = [
        (Actor, 0, to(2, 5), NO),
        (Actor, 0, to(0, 3), "0,3"),
        (Actor, 0, to(2, 5), "2,5"),
        (Actor, 0, to(5, 6), "5,6"),
        (Actor, 0, to(6, 9), NO),
        (Actor, 0, to(2, 5), "2,5"),
        (Actor, 0, to(5, 6), "5,6"),
        (Actor, 0, to(6, 9), "6,9"),
    ];
    check("zip", Cells(Actor), &rows);
}

#[test]
fn rewind_has_little_future() {
    let rows = [
        (Control, 0, RIGHT, "7"),
        (Control, 0, RIGHT, "8"),
        (Control, 0, RIGHT, NO),
        (Control, 0, LEFT, "7"),
        (Control, 0, TAP, NO),
    ];
    check("rewind", Values(Control), &rows);
}

#[test]
fn daisy_grows_back_if_it_ends_sad() {
    let rows = [
        (Piece, 0, TAP, "5"),
        (Piece, 1, TAP, "4"),
        (Piece, 2, TAP, "3"),
        (Piece, 3, TAP, "2"),
        (Piece, 4, TAP, "1"),
        (Piece, 5, TAP, "6"),
        (Control, 0, TAP, "6"),
        (Piece, 0, TAP, "5"),
        (Piece, 1, TAP, "4"),
        (Piece, 2, TAP, "3"),
        (Piece, 3, TAP, "2"),
        (Piece, 4, TAP, "1"),
        (Piece, 5, TAP, "0 won"),
    ];
    check("daisy", Count(Piece), &rows);
}

#[test]
fn dive_goes_only_the_listed_way() {
    let rows = [
        (Piece, 0, TAP, NO),
        (Piece, 1, TAP, "1"),
        (Piece, 1, TAP, NO),
        (Piece, 0, TAP, "2"),
    ];
    check("dive", Values(Actor), &rows);
}

#[test]
fn screws_hide_under_a_plank_until_it_swings_away() {
    let rows = [
        (Control, 2, LEFT, NO),
        (Control, 0, RIGHT, NO),
        (Control, 0, LEFT, "1 2 2 2 2 2"),
        (Control, 0, LEFT, "2 2 2 2 2"),
        (Control, 2, LEFT, "2 1 2 2 2"),
    ];
    check("screws", Values(Control), &rows);
}

#[test]
fn sling_throws_the_other_way() {
    let rows = [
        (Actor, 0, to(3, 5), NO),
        (Actor, 0, to(1, 5), "0,0 2,0 2,2"),
        (Actor, 0, to(3, 6), "2,0 2,2"),
        (Actor, 0, to(2, 3), NO),
    ];
    check("sling", Cells(Piece), &rows);
}

#[test]
fn sleuth_finds_prints_only_in_order() {
    let rows = [
        (Actor, 0, to(0, 3), "7"),
        (Actor, 0, to(1, 3), "7"),
        (Actor, 0, to(1, 4), "6"),
        (Actor, 0, to(1, 5), NO),
        (Actor, 0, to(1, 3), "5"),
    ];
    check("sleuth", Count(Tile), &rows);
}

#[test]
fn chimes_take_only_the_next_note() {
    let rows = [
        (Control, 0, TAP, NO),
        (Control, 1, TAP, "6"),
        (Control, 0, TAP, "5"),
    ];
    check("chimes", Count(Piece), &rows);
}

#[test]
fn leaks_need_every_cork_and_a_finger() {
    let rows = [
        (Socket, 0, TAP, NO),
        (Piece, 0, to(3, 1), "0 0 0 0"),
        (Piece, 1, to(3, 1), NO),
        (Piece, 1, to(1, 2), "0 0 0 0"),
        (Piece, 2, to(4, 3), "0 0 0 0"),
        (Socket, 0, TAP, NO),
        (Socket, 3, TAP, "0 0 0 1 won"),
    ];
    check("leaks", Values(Socket), &rows);
}

#[test]
fn airbed_sends_air_to_the_valve_only_past_the_weight() {
    let rows = [
        (Piece, 1, TAP, NO),
        (Actor, 0, to(0, 3), NO),
        (Piece, 3, TAP, "1 0 3 0"),
        (Piece, 0, TAP, "0 1 3 0"),
        (Piece, 1, TAP, "1 0 3 0"),
        (Actor, 0, to(1, 3), "1 0 3 0"),
        (Piece, 0, TAP, NO),
        (Piece, 2, TAP, "1 0 0 3"),
        (Actor, 0, to(2, 3), "1 0 0 3"),
        (Piece, 3, TAP, "1 0 0 0"),
    ];
    check("airbed", Values(Piece), &rows);
}

#[test]
fn mixup_deals_afresh_from_the_figures_that_are_left() {
    let rows = [
        (Piece, 0, RIGHT, "1 1 0"),
        (Piece, 2, LEFT, "0 2 3"),
        (Piece, 0, RIGHT, "3 2 3"),
        (Piece, 1, LEFT, "0 2 0"),
        (Piece, 1, LEFT, "2 2 2 won"),
    ];
    check("mixup", Values(Piece), &rows);
}

#[test]
fn flock_runs_straight_or_else_aside() {
    let rows = [
        (Actor, 0, to(1, 4), "1,2 2,2 2,3"),
        (Actor, 0, to(1, 3), "1,1 2,2 3,3"),
        (Actor, 0, to(1, 2), "2,1 3,2 3,3"),
        (Actor, 0, to(2, 2), "3,1 3,3"),
        (Actor, 0, to(2, 1), "3,2 3,3"),
        (Actor, 0, to(2, 0), NO),
    ];
    check("flock", Cells(Piece), &rows);
}

#[test]
fn odd_goes_by_rounds() {
    let rows = [
        (Piece, 0, TAP, NO),
        (Piece, 6, TAP, NO),
        (Piece, 5, TAP, "8"),
        (Piece, 6, TAP, "7"),
    ];
    check("odd", Count(Piece), &rows);
}

#[test]
fn thaw_refuses_too_steep_a_plank() {
    let rows = [
        (Piece, 2, TAP, NO),
        (Piece, 0, TAP, "4"),
        (Piece, 1, TAP, NO),
        (Piece, 2, TAP, "3"),
    ];
    check("thaw", Count(Piece), &rows);
}

#[test]
fn gears_drive_only_when_all_mesh() {
    let rows = [
        (Piece, 2, to(17, 7), NO),
        (Piece, 0, to(17, 7), "3"),
        (Piece, 2, to(12, 18), "3"),
        (Control, 0, RIGHT, "3"),
        (Piece, 1, to(17, 13), "3"),
        (Control, 0, RIGHT, "2"),
    ];
    check("gears", Values(Actor), &rows);
}

#[test]
fn dial_takes_its_digits_in_turn() {
    let rows = [
        (Control, 1, RIGHT, NO),
        (Control, 3, LEFT, NO),
        (Control, 3, RIGHT, "1"),
        (Control, 1, RIGHT, "2 won"),
    ];
    check("dial", Values(Actor), &rows);
}

#[test]
fn tickle_passes_if_the_feather_strays() {
    let rows = [
        (Actor, 0, to(1, 2), "3"),
        (Actor, 0, to(1, 1), "2"),
        (Actor, 0, to(0, 1), "2"),
        (Actor, 0, to(1, 1), "1"),
        (Actor, 0, to(0, 1), "1"),
        (Actor, 0, to(0, 0), "3"),
    ];
    check("tickle", Values(Socket), &rows);
}

#[test]
fn blackout_needs_the_heaviest_loads() {
    let rows = [
        (Piece, 1, to(1, 12), NO),
        (Piece, 3, to(3, 12), "4"),
        (Piece, 2, to(5, 12), "4"),
        (Piece, 0, to(1, 9), "4"),
        (Piece, 1, to(1, 12), "4 won"),
    ];
    check("blackout", Count(Piece), &rows);
}

#[test]
fn fuse_burns_once() {
    let rows = [
        (Actor, 0, to(4, 6), NO),
        (Actor, 0, to(4, 2), "7"),
        (Actor, 0, to(0, 2), NO),
        (Actor, 0, to(2, 0), "6"),
    ];
    check("fuse", Count(Tile), &rows);
}

#[test]
fn tiptoe_runs_to_the_next_stare() {
    let rows = [
        (Control, 0, TAP, "2,3 4,4 2,6"),
        (Control, 0, TAP, NO),
        (Control, 1, TAP, "4,3 4,4 0,6"),
        (Control, 2, TAP, "2,4 0,6"),
    ];
    check("tiptoe", Cells(Piece), &rows);
}

#[test]
fn stride_swings_one_foot_round_the_other() {
    let rows = [
        (Piece, 1, RIGHT, NO),
        (Piece, 1, LEFT, "1,3 1,2"),
        (Piece, 0, LEFT, "2,2 1,2"),
    ];
    check("stride", Cells(Piece), &rows);
}

#[test]
fn lasso_takes_back_rope_and_refuses_a_wrong_loop() {
    let rows = [
        (Actor, 0, to(2, 4), "2,4"),
        (Actor, 0, to(2, 6), "2,6"),
        (Actor, 0, to(4, 6), "4,6"),
        (Actor, 0, to(4, 4), "4,4"),
        (Actor, 0, to(2, 4), "2,4"),
        (Actor, 0, to(2, 6), NO),
    ];
    check("lasso", Cells(Actor), &rows);
}

#[test]
fn safe_drags_a_ring_once_its_slack_is_gone() {
    let rows = [
        (Control, 0, RIGHT, "6 7"),
        (Control, 0, RIGHT, "6 7"),
        (Control, 0, RIGHT, "7 7"),
        (Control, 0, RIGHT, "0 7"),
        (Control, 0, RIGHT, "1 0"),
        (Control, 0, LEFT, "1 0"),
    ];
    check("safe", Values(Piece), &rows);
}

#[test]
fn fifty_is_reeled_in_only_once_it_is_hooked_on() {
    let rows = [
        (Control, 0, RIGHT, NO),
        (Actor, 0, to(13, -3), "4"),
        (Actor, 0, to(17, 0), "4"),
        (Control, 0, LEFT, NO),
        (Control, 0, RIGHT, "3"),
        (Piece, 0, TAP, NO),
    ];
    check("fifty", Values(Control), &rows);
}
