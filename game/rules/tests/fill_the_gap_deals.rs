//! Fill the Gap's deals: repeatable in both modes, and always placeable in Fair.

mod gap;

use gap::{
    bot::greedy,
    dealer, family,
    plain::{Dock, Grid, dock_of},
    positions, scattered, square, standard,
};
use quintet_rules::{
    History, Phase, Rules,
    fill_the_gap::{Board, Mode, Placement},
};

fn first_legal(board: &Board) -> Option<Placement> {
    let grid = Grid::of(board);
    let first = grid.outcomes(dock_of(board)).next();
    first.map(|next| next.placement)
}

fn sizes(dock: Dock) -> [usize; 3] {
    dock.map(|piece| piece.unwrap().cells().count())
}

#[test]
fn brute_force_places_10_000_fair_deals() {
    let shape = square(10);
    let [plain, fair] = [Mode::Standard, Mode::Fair].map(standard);
    let mut deals_by_changes = [0; 4];
    for seed in 0..10_000 {
        let painted = scattered(&shape, seed % 100, seed);
        let drawn = dock_of(&plain.start(&shape, painted.clone(), seed));
        let board = fair.start(&shape, painted, seed);
        let (grid, dealt) = (Grid::of(&board), dock_of(&board));
        assert!(grid.can_place_all(dealt), "seed {seed}");

        let changes = (0..3).filter(|&place| dealt[place] != drawn[place]).count();
        assert!(changes == 0 || !grid.can_place_all(drawn), "seed {seed}");
        deals_by_changes[changes] += 1;
    }
    assert!(
        deals_by_changes.iter().all(|&deals| deals > 10),
        "{deals_by_changes:?}"
    );
}

#[test]
fn following_hints_never_loses_a_fair_game() {
    let dealer = standard(Mode::Fair);
    for side in [5, 10, 16] {
        let game = positions(&dealer, dealer.start(&square(side), [], 1), Board::hint);
        let boards: Vec<Board> = game.take(900).collect();
        assert_eq!(boards.len(), 900);
        for board in boards.iter().step_by(3) {
            assert!(Grid::of(board).can_place_all(dock_of(board)));
        }
    }
}

#[test]
fn fair_deals_smaller_pieces_only_when_the_set_has_none_that_fit() {
    let shape = square(4);
    let big = family("###/###/###", 1_000_000, false);
    let sizes_dealt = |families: &[_]| {
        let mut sizes = sizes(dock_of(&dealer(families, &shape, Mode::Fair).start(
            &shape,
            [],
            0,
        )));
        sizes.sort();
        sizes
    };
    assert!(
        sizes_dealt(&[big, family("####", 1, false)])
            .iter()
            .all(|&size| size >= 4)
    );
    assert_eq!(sizes_dealt(&[big]), [3, 9, 9]);
}

#[test]
fn fair_falls_back_to_single_cells() {
    let islands = gap::board(".-./---/.-.", ["#"; 3]);
    let board = standard(Mode::Fair).start(islands.shape(), [], 0);
    assert_eq!(sizes(dock_of(&board)), [1, 1, 1]);
}

#[test]
fn a_board_painted_full_is_lost() {
    let shape = square(10);
    let board = standard(Mode::Fair).start(&shape, square(16).cells().map(|cell| (cell, 0)), 0);
    assert_eq!((board.phase(), board.hint()), (Phase::Lost, None));
}

#[test]
fn undo_restores_lines_and_score_and_never_rerolls() {
    for dealer in [Mode::Standard, Mode::Fair].map(standard) {
        let mut game = History::new(dealer.start(&square(10), [], 3));
        let mut cleared = 0;
        for _ in 0..18 {
            let before = game.current().clone();
            let placement = greedy(&before).unwrap();
            game.play(dealer.make_move(&before, placement)).unwrap();
            let after = game.current().clone();
            assert!(game.undo());
            assert_eq!(game.current(), &before);
            let again = game.play(dealer.make_move(game.current(), placement));
            assert_eq!(game.current(), &after);
            cleared += again.unwrap().cleared.len();
        }
        assert!(cleared > 0);
    }
}

#[test]
fn placing_another_way_brings_the_same_deals() {
    for dealer in [Mode::Standard, Mode::Fair].map(standard) {
        let deals = |seed, player| {
            let game = positions(&dealer, dealer.start(&square(16), [], seed), player);
            game.step_by(3)
                .take(5)
                .map(|board| board.dock())
                .collect::<Vec<_>>()
        };
        let tidy = deals(0, greedy);
        assert_eq!(tidy, deals(0, first_legal));
        assert_ne!(tidy, deals(1, greedy));
        assert_ne!(tidy[0], tidy[1]);
    }
}
