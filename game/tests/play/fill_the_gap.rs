//! Fill the Gap, played through its shipped scene by touch.

use fyrox::event::TouchPhase::{Ended, Moved};
use quintet_game::platform::mirror::Mirror;
use quintet_harness::{Device, Player, Screen, enter_project, touch};
use quintet_rules::Cell;

/// All that a player would call the position.
fn position(screen: &Mirror) -> (Vec<Cell>, Vec<String>, u32) {
    let dock = screen
        .having("piece")
        .into_iter()
        .map(|piece| piece.data["piece"].clone());
    (
        screen.cells_in("filled"),
        dock.collect(),
        screen.value("score"),
    )
}

pub fn follow_hint(player: &Player) {
    player.send([touch(0, Ended, carry_to_hint(player))]);
}

/// Drags the hinted piece down the hinted columns until its ghost is on the hint. Returns where
/// the finger then is.
pub fn carry_to_hint(player: &Player) -> [f32; 2] {
    player.tap("hint");
    let screen = player.screen();
    let cells = screen.cells_having("hint");
    let xs = || cells.iter().map(|cell| screen.cell(*cell).centre()[0]);
    let x = (xs().fold(f32::MAX, f32::min) + xs().fold(0.0, f32::max)) / 2.0;
    let [_, top, _, side] = screen.cell(cells[cells.len() - 1]).area;
    let pieces = screen.having("piece");
    player.drag(&[pieces
        .iter()
        .find(|piece| piece.data.contains_key("hint"))
        .unwrap()
        .centre()]);
    let mut steps = (0..12u8).map(|step| [x, top + side * f32::from(step) / 2.0]);
    let aimed = steps.find(|point| {
        player.send([touch(0, Moved, *point)]);
        player.screen().cells_in("ghost") == cells
    });
    aimed.expect("the ghost never reached the hint")
}

#[test]
fn undo_redraws_no_deal_and_each_mode_keeps_its_own_game() {
    enter_project();
    let device = Device::default();
    let player = Player::start(&device, "#/fill-the-gap");
    let standard = position(&player.screen());
    player.tap("menu");
    player.tap("fair");
    assert_eq!(player.screen().address, "#/fill-the-gap/fair");
    for _ in 0..3 {
        follow_hint(&player);
    }
    let fair = position(&player.screen());
    assert_eq!(fair.1.len(), 3);
    player.tap("undo");
    let undone = position(&player.screen());
    follow_hint(&player);
    assert_eq!(position(&player.screen()), fair);
    drop(player);

    let player = Player::start(&device, "#/");
    player.tap("fill-the-gap");
    assert_eq!(position(&player.screen()), fair);
    assert_eq!(player.screen().value("best"), fair.2);
    player.tap("undo");
    assert_eq!(position(&player.screen()), undone);
    player.tap("menu");
    player.tap("standard");
    assert_eq!(position(&player.screen()), standard);
    assert_eq!(player.screen().value("best"), 0);
}

#[test]
fn in_landscape_the_dock_is_beside_the_board_and_can_be_played() {
    enter_project();
    let player = Player::start(&Device::default(), "#/fill-the-gap");
    player.resize(844, 390);
    let screen = player.screen();
    let board_right = screen
        .cells()
        .iter()
        .map(|(_, cell)| cell.centre()[0])
        .fold(0.0, f32::max);
    assert!(
        screen
            .having("piece")
            .iter()
            .all(|piece| piece.area[0] > board_right)
    );
    follow_hint(&player);
    assert_eq!(player.screen().having("piece").len(), 2);
}

#[test]
fn a_daily_sets_no_best() {
    enter_project();
    let player = Player::start(&Device::default(), "#/daily/fill-the-gap");
    player.finish();
    assert!(player.screen().value("score") > 0);
    player.visit("#/fill-the-gap/fair");
    assert_eq!(player.screen().value("best"), 0);
}
