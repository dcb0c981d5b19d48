//! Fill the Gap's boxes, combos and levels.

mod gap;

use gap::{put, square, stored};
use quintet_rules::{
    Cell, History, Phase, Rules,
    fill_the_gap::{
        Board, ComboRule, Draft, Mode, Pack, Paint, Placed, Placement, SharedBoard, Unproven,
        lesson, standard_families,
    },
    link::Link,
};
use serde_json::{Value, json};

const JOURNEY: &str = include_str!("../../../data/fill-the-gap/journey.txt");
const RULE: ComboRule = ComboRule {
    chances: 2,
    most: 3,
    bonus: 300,
};

fn with(rows: &str, dock: [&str; 3], field: &str, value: Value) -> serde_json::Result<Board> {
    let mut board = stored(rows, dock);
    board[field] = value;
    serde_json::from_value(board)
}

/// Later deals are single cells.
fn play(board: &Board, placement: Placement) -> (Board, Placed) {
    let dealer = gap::dealer(&[gap::family("#", 1, false)], board.shape(), Mode::Standard);
    board.play(&dealer.make_move(board, placement)).unwrap()
}

fn starts(pack: &str) -> Vec<Board> {
    let pack = Pack::parse(pack).unwrap();
    let levels = pack.levels().iter();
    levels
        .map(|level| level.start(&level.shape()).unwrap())
        .collect()
}

/// From lines joined by `;`.
fn level(lines: &str) -> Board {
    starts(&format!("level 1;{lines}").replace(';', "\n")).remove(0)
}

#[test]
fn a_full_box_clears_and_scores_as_a_line_does() {
    for (rows, at, boxes, cleared, points) in [
        ("11../1.../..../....", (1, 1), vec![(0, 0)], 4, 11),
        ("11../1.11/..../....", (1, 1), vec![(0, 0)], 6, 31),
        (".11./.1../..../....", (1, 2), vec![], 0, 1),
        ("..../..../..-1/..1.", (3, 3), vec![(2, 2)], 3, 11),
        ("....1/...../...../..1..", (1, 4), vec![(0, 4)], 2, 11),
    ] {
        let start = with(rows, ["#", "#", "#"], "boxes", json!(2)).unwrap();
        let placement = put(0, at.0, at.1);
        let (_, placed) = play(&start, placement);
        let boxes: Vec<_> = boxes
            .iter()
            .map(|&(row, col)| Cell::new(row, col))
            .collect();
        assert_eq!(start.preview(placement).unwrap().boxes, boxes, "{rows}");
        assert_eq!(
            (placed.boxes, placed.cleared.len(), placed.points),
            (boxes, cleared, points),
            "{rows}"
        );
    }
}

/// Tries every order and place, until the dock is refilled.
fn can_place_all(board: &Board) -> bool {
    let cells = || board.shape().cells();
    let placements = (0..3).flat_map(|place| cells().map(move |at| Placement { place, at }));
    placements
        .filter(|placement| board.preview(*placement).is_some())
        .any(|placement| {
            let (next, placed) = play(board, placement);
            placed.dealt || can_place_all(&next)
        })
}

#[test]
fn with_boxes_a_fair_deal_changes_exactly_those_that_cannot_be_placed() {
    let shape = square(6).with_boxes(3).unwrap();
    let [standard, fair] =
        [Mode::Standard, Mode::Fair].map(|mode| gap::dealer(&standard_families(), &shape, mode));
    let mut changed = 0;
    for seed in 0..300 {
        let painted = gap::scattered(&shape, 25 + seed % 30, seed);
        let [drawn, dealt] =
            [&standard, &fair].map(|dealer| dealer.start(&shape, painted.clone(), seed));
        assert!(can_place_all(&dealt), "seed {seed}");
        assert_eq!(drawn == dealt, can_place_all(&drawn), "seed {seed}");
        changed += u32::from(drawn != dealt);
    }
    assert!((30..270).contains(&changed), "{changed}");
}

#[test]
fn clears_build_a_multiplier_up_to_its_cap_and_misses_lose_it() {
    let rows = "111./111./111./111./111./..../..../....";
    let mut board = gap::board(rows, ["#"; 3]).with_combo(RULE).unwrap();
    for (turn, ((row, col), points, multiplier, chances)) in (0..).zip([
        ((0, 3), 11, 2, 2),
        ((7, 3), 1, 2, 1),
        ((1, 3), 21, 3, 2),
        ((2, 3), 31, 3, 2),
        ((6, 0), 1, 3, 1),
        ((6, 1), 1, 1, 0),
        ((3, 3), 11, 2, 2),
    ]) {
        let (next, placed) = play(&board, put(turn % 3, row, col));
        let combo = next.combo().unwrap();
        assert_eq!(
            (placed.points, combo.multiplier, combo.chances),
            (points, multiplier, chances),
            "turn {turn}"
        );
        board = next;
    }
}

#[test]
fn an_emptied_board_earns_a_bonus_only_with_a_combo() {
    let plain = gap::board("11./.../...", ["#"; 3]);
    for (board, points) in [(plain.clone().with_combo(RULE).unwrap(), 311), (plain, 11)] {
        let (_, placed) = play(&board, put(0, 0, 2));
        assert_eq!((placed.emptied, placed.points), (true, points));
    }
}

#[test]
fn a_plan_keeps_a_combo_alive_on_its_last_chance() {
    let combo = json!({"rule": RULE, "multiplier": 3, "chances": 1});
    let board = with(
        "1111./...../.111./.1.1./.111.",
        ["#", "##", "##"],
        "combo",
        combo,
    )
    .unwrap();
    let (next, _) = play(&board, board.plan().placements[0]);
    assert_eq!(next.combo().unwrap().multiplier, 3);
}

#[test]
fn a_clear_frees_gems_and_takes_one_layer_of_ice() {
    let start = level("*Oo;...;...;pieces 11 222 3 444;par 2");
    let (next, placed) = play(&start, put(0, 0, 1));
    assert_eq!(placed.freed, [Cell::new(0, 0)]);
    assert_eq!(placed.cracked, [Cell::new(0, 1), Cell::new(0, 2)]);
    let goal = next.goal().unwrap();
    assert_eq!(
        [0, 1, 2].map(|col| goal.layers(Cell::new(0, col))),
        [0, 1, 0]
    );
    assert_eq!(
        (next.phase(), next.pieces_left(), next.stars(1)),
        (Phase::Playing, Some(3), None)
    );
    let (won, _) = play(&next, put(1, 0, 0));
    assert_eq!(won.phase(), Phase::Won);
    assert_eq!([2, 3, 4].map(|moves| won.stars(moves).unwrap()), [3, 2, 1]);
}

#[test]
fn a_run_refills_the_dock_and_its_last_piece_can_win_or_lose() {
    let mut board = level("....;....;....;score 14;pieces 1 1 1 2;par 4");
    for place in 0..3 {
        board = play(&board, put(place, 0, place)).0;
    }
    assert_eq!(
        board.dock().map(|block| block.map(|block| block.color)),
        [Some(2), None, None]
    );
    for (row, phase) in [(0, Phase::Won), (1, Phase::Lost)] {
        let (end, placed) = play(&board, put(0, row, 3));
        assert_eq!(
            (end.phase(), end.pieces_left(), placed.dealt),
            (phase, Some(0), false)
        );
    }
}

#[test]
fn the_search_says_when_it_finds_no_win_or_none_within_par() {
    assert_eq!(level("*..;...;...;pieces 1 1;par 2").prove(), Ok(2));
    assert_eq!(
        level("*..;...;...;pieces 1 1;par 1").prove(),
        Err(Unproven::OverPar(2))
    );
    let hopeless = level("*..;...;...;pieces 1;par 1");
    assert_eq!(hopeless.prove(), Err(Unproven::NoWin));
    assert_eq!(hopeless.plan().placements.len(), 1);
}

#[test]
fn every_shipped_level_is_won_with_three_stars_by_its_plan_and_survives_a_save() {
    let starts = starts(JOURNEY);
    assert!(starts.len() >= 60);
    for (number, start) in (1..).zip(starts) {
        let dealer = gap::standard(Mode::Standard);
        let mut game = History::new(start);
        for placement in game.current().plan().placements {
            game.play(dealer.make_move(game.current(), placement))
                .unwrap();
        }
        assert_eq!(
            game.current().stars(game.moves()),
            Some(3),
            "level {number}"
        );
        let saved = serde_json::to_string(&game).unwrap();
        assert_eq!(
            serde_json::from_str::<History<Board>>(&saved)
                .unwrap()
                .current(),
            game.current()
        );
    }
}

#[test]
fn the_bot_wins_less_often_from_each_third_of_the_levels_to_the_next() {
    let starts = starts(JOURNEY);
    let wins = |start: &Board| (0..10).filter_map(|play| start.bot_play(play)).count();
    let thirds = starts.chunks(starts.len().div_ceil(3));
    let wins: Vec<usize> = thirds.map(|third| third.iter().map(wins).sum()).collect();
    assert!(
        wins.is_sorted_by(|easier, harder| easier > harder),
        "{wins:?}"
    );
}

#[test]
fn a_bad_pack_is_refused_with_its_line() {
    for (text, expected) in [
        ("", "line 1: expected \"level 1\""),
        ("# levels;*.", "line 2: expected \"level 1\""),
        (
            "level 1;*.;pieces 1;par 1;level 3",
            "line 5: expected \"level 2\"",
        ),
        (
            "level 1;*.;...",
            "line 3: every row must have the same length",
        ),
        ("level 1;*x", "line 2: 'x' is not"),
        (
            "level 1;*................",
            "line 2: the board is past the limit of 16x16",
        ),
        (
            "level 1;*.;score many",
            "line 3: \"many\" is not a whole number",
        ),
        ("level 1;*.;pieces 12", "line 3: draw the piece \"12\""),
        ("level 1;*.;pieces 111111", "line 3: the piece \"111111\""),
        ("level 1;1.;pieces 1;par 1", "line 1: the level needs a gem"),
        ("level 1;*.;par 1", "line 1: the level needs 1 to 60 pieces"),
        ("level 1;*.;pieces 1;par 2", "line 1: the level needs a par"),
        (
            "level 1;score 9;pieces 1;par 1",
            "line 1: a Fill the Gap board needs",
        ),
    ] {
        let error = Pack::parse(&text.replace(';', "\n"))
            .unwrap_err()
            .to_string();
        assert!(error.starts_with(expected), "{text}: {error}");
    }
}

#[test]
fn a_lesson_is_one_deal_on_the_boards_own_slots() {
    let start = lesson(&square(2), "1./..", "2 33 4/4", 7).unwrap();
    assert_eq!(
        (start.color_at(Cell::new(0, 0)), start.goal()),
        (Some(1), None)
    );
    for (rows, pieces) in [("1./..", "2 33"), ("*./..", "2 2 2"), ("1../...", "2 2 2")] {
        assert!(
            lesson(&square(2), rows, pieces, 7).is_err(),
            "{rows} {pieces}"
        );
    }
}

#[test]
fn a_save_with_impossible_rules_is_refused() {
    let combo =
        |multiplier, chances| json!({"rule": RULE, "multiplier": multiplier, "chances": chances});
    let level = |gems: Value, thick: Value, par| json!({"gems": gems, "ice": [], "thick": thick, "score": 9, "par": par, "run": []});
    for (field, value, is_sound) in [
        ("boxes", json!(8), true),
        ("boxes", json!(0), false),
        ("boxes", json!(16), false),
        ("combo", combo(3, 2), true),
        ("combo", combo(0, 1), false),
        ("combo", combo(4, 1), false),
        ("combo", combo(2, 0), false),
        ("level", level(json!([[0, 0]]), json!([]), 0), true),
        ("level", level(json!([[0, 1]]), json!([]), 0), false),
        ("level", level(json!([[200, 0]]), json!([]), 0), false),
        ("level", level(json!([]), json!([[0, 1]]), 0), false),
        ("level", level(json!([]), json!([]), 1), false),
    ] {
        assert_eq!(
            with("1./..", ["#"; 3], field, value.clone()).is_ok(),
            is_sound,
            "{value}"
        );
    }
}

#[test]
fn only_a_board_with_a_new_rule_needs_version_2_of_a_link() {
    let dealer = gap::standard(Mode::Standard);
    let plain = dealer.start(&square(9), [], 1);
    for (start, version) in [
        (plain.clone(), 1),
        (plain.with_combo(RULE).unwrap(), 2),
        (dealer.start(&square(9).with_boxes(3).unwrap(), [], 1), 2),
        (starts(JOURNEY).pop().unwrap(), 2),
    ] {
        let board = SharedBoard {
            start,
            families: standard_families(),
            fair: false,
        };
        let address = Link::new(&board, None).unwrap().to_string();
        assert!(address.starts_with(&format!("#/shared/fill-the-gap/{version}/")));
        assert_eq!(Link::parse(&address).unwrap().board(), Ok(board));
    }
}

#[test]
fn a_painted_level_is_the_one_that_a_pack_draws() {
    let paint = |block, gem, ice| Paint { block, gem, ice };
    let row = [
        paint(Some(1), false, 0),
        paint(Some(1), true, 0),
        paint(None, false, 1),
        paint(None, false, 2),
    ];
    let cells = || (0..).map(|col| Cell::new(0, col));
    let draft = Draft::new(cells().zip(row), 40).unwrap();
    let pack = draft.with_run("33 3", 2).unwrap();
    let level = &pack.levels()[0];
    assert_eq!(
        [level.start(&level.shape()).unwrap()],
        *starts("level 1\n1*oO\nscore 40\npieces 33 3\npar 2")
    );

    for wrong in [
        paint(Some(0), false, 1),
        paint(None, true, 1),
        paint(None, false, 3),
    ] {
        let error = Draft::new(cells().zip([Paint::default(), wrong]), 0).unwrap_err();
        assert!(error.to_string().starts_with("row 1, column 2: ice"));
    }
}
