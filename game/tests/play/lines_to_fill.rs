//! Lines to Fill, played through its shipped scene and pack by touch.

use quintet_harness::{Device, Player, Screen, enter_project};
use quintet_rules::lines_to_fill::{Pack, Solving};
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
