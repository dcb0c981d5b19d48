//! Lines to Fill, played through its shipped scene and pack by touch.

use quintet_harness::{Device, Player, Screen, enter_project};
use quintet_rules::{
    Cell,
    lines_to_fill::{Pack, Solving},
};
use std::fs;

#[test]
fn the_solvers_lines_win_and_the_next_level_follows_by_itself() {
    enter_project();
    let pack = Pack::parse(&fs::read_to_string("data/lines-to-fill/levels.txt").unwrap()).unwrap();
    for number in [1, 250, 500] {
        let player = Player::start(&Device::default(), &format!("#/lines-to-fill/{number}"));
        let Solving::Solved(lines) = pack.level(number).unwrap().solve() else {
            panic!("level {number} has no solution");
        };
        let screen = player.screen();
        for (_, cell) in screen.cells() {
            assert!(
                cell.area[2].min(cell.area[3]) >= 44.0,
                "{cell:?} is too small for a finger"
            );
        }
        for line in lines.iter().filter(|line| line.len() > 1) {
            player.swipe(
                &line
                    .iter()
                    .map(|cell| screen.cell(*cell).centre())
                    .collect::<Vec<_>>(),
            );
        }
        assert_eq!(player.screen().value("level"), number + 1);

        player.tap("menu");
        player.tap("levels");
        if number == 500 {
            player.tap("earlier");
        }
        let solved = format!("Level {number}, solved");
        assert!(
            player
                .screen()
                .elements
                .iter()
                .any(|element| element.label == solved)
        );
    }
}

#[test]
fn a_tap_loses_no_line() {
    enter_project();
    let player = Player::start(&Device::default(), "#/lines-to-fill/250");
    player.tap("hint");
    let before = player.screen();
    for (cell, _) in before
        .cells()
        .into_iter()
        .filter(|(_, it)| it.data["state"] != "empty")
    {
        player.tap_cell(cell);
    }
    assert_eq!(player.screen().cells_in("empty"), before.cells_in("empty"));
}

#[test]
fn after_each_hint_a_line_can_be_drawn_on_from_the_ring() {
    enter_project();
    let player = Player::start(&Device::default(), "#/lines-to-fill/250");
    player.tap("hint");
    while player.screen().value("level") == 250 {
        let screen = player.screen();
        let ring = screen.cells_having("hint")[0];
        let is_beside =
            |cell: &Cell| cell.row.abs_diff(ring.row) + cell.col.abs_diff(ring.col) == 1;
        assert!(screen.cells_having("head").contains(&ring));
        assert!(screen.cells_in("empty").iter().any(is_beside), "{ring:?}");
        player.tap("hint");
    }
}

#[test]
fn a_dead_end_is_said_at_once_and_its_ring_leads_back_out() {
    enter_project();
    let player = Player::start(&Device::default(), "#/lines-to-fill/87");
    let is_lost = || (player.screen().elements.iter()).any(|it| it.label.starts_with("No way on"));
    for _ in 0..30 {
        let screen = player.screen();
        let (heads, empty) = (screen.cells_having("head"), screen.cells_in("empty"));
        let mut steps = heads
            .iter()
            .flat_map(|head| empty.iter().map(move |cell| [*head, *cell]));
        let step = steps.find(|[a, b]| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 1);
        match step.filter(|_| !is_lost()) {
            Some(step) => player.swipe(&step.map(|cell| screen.cell(cell).centre())),
            None => break,
        }
    }
    assert!(is_lost() && player.screen().announcement.1.contains("No way on"));
    player.tap_cell(player.screen().cells_having("hint")[0]);
    assert!(!is_lost());
}
