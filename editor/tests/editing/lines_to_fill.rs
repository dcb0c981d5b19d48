//! Lines to Fill with level packs of the test's own, and with a painted level.

use crate::{
    check::check,
    edits::{Edits, assert_refused},
};
use editor::{
    headless::Job,
    templates::{Template, create},
};
use fyrox::event::TouchPhase::{Cancelled, Ended, Started};
use quintet_game::kit::Start;
use quintet_harness::{Device, Player, ProjectCopy, Screen, touch};
use quintet_rules::Cell;
use std::fs;

const SCENE: &str = "data/lines-to-fill/lines-to-fill.rgs";
const ROUTE: &str = "#/lines-to-fill";

fn project_with_pack(pack: &str) -> ProjectCopy {
    let project = ProjectCopy::enter();
    create(
        Template::LinesToFill { path: SCENE.into() },
        &project.path(),
        true,
    )
    .unwrap();
    fs::write("data/lines-to-fill/levels.txt", pack).unwrap();
    project
}

/// The board as rows of `.`, `#` for no tile, and the number of each line.
fn picture(player: &Player) -> String {
    let screen = player.screen();
    let cells = screen.cells();
    let rows = cells.chunk_by(|a, b| a.0.row == b.0.row).map(|row| {
        let mut text = String::new();
        for (cell, element) in row {
            text = format!("{text:#<width$}", width = usize::from(cell.col));
            text += element.data["state"].strip_prefix("line-").unwrap_or(".");
        }
        text
    });
    rows.collect::<Vec<_>>().join("/")
}

fn swipe(player: &Player, cells: &[(u8, u8)]) {
    let screen = player.screen();
    player.swipe(
        &cells
            .iter()
            .map(|&(row, col)| screen.at(row, col))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn a_stroke_starts_on_an_end_stops_at_other_lines_and_is_one_undo_step() {
    let _project = project_with_pack("\u{feff}level 1\r\n 2111 \r\n\r\n1111\r\n1113\r\n");
    let device = Device::default();
    let player = Player::start(&device, ROUTE);
    swipe(&player, &[(1, 1), (1, 2)]);
    assert_eq!(picture(&player), "1.../..../...2");

    swipe(&player, &[(0, 0), (0, 3), (2, 3)]);
    assert_eq!(picture(&player), "1111/...1/...2");
    assert_eq!(device.take_vibrations(), [10; 4]);
    swipe(&player, &[(2, 3), (2, 1), (0, 1)]);
    assert_eq!(picture(&player), "1111/.2.1/.222");
    swipe(&player, &[(1, 3), (0, 3), (0, 2)]);
    assert_eq!(picture(&player), "111./.2../.222");

    let screen = player.screen();
    player.drag(&[screen.at(0, 2), screen.at(1, 2)]);
    assert_eq!(picture(&player), "111./.21./.222");
    player.send([touch(0, Cancelled, screen.at(1, 2))]);
    for expected in ["111./.2../.222", "1111/.2.1/.222", "1111/...1/...2"] {
        assert_eq!(picture(&player), expected);
        player.tap("undo");
    }
}

#[test]
fn a_hint_shows_how_far_to_pull_back_and_then_extends() {
    let _project = project_with_pack("level\n211\n110\n");
    let player = Player::start(&Device::default(), ROUTE);
    swipe(&player, &[(0, 0), (0, 2)]);
    player.tap("hint");
    assert_eq!(picture(&player), "111/..");
    assert_eq!(player.screen().cells_having("hint"), [Cell::new(0, 0)]);
    swipe(&player, &[(0, 2), (0, 0)]);
    player.tap("hint");
    assert_eq!(picture(&player), "11./11");

    // After the pack's last level the generator takes over.
    player.tap("hint");
    assert_eq!(player.screen().address, "#/lines-to-fill/2");
    assert!(player.screen().cells().len() > 20);
}

#[test]
fn a_hint_asked_for_in_mid_drag_commits_none_of_that_drag() {
    let _project = project_with_pack("level\n21111111\n");
    let player = Player::start(&Device::default(), ROUTE);
    swipe(&player, &[(0, 0), (0, 2)]);
    let screen = player.screen();
    player.drag(&[screen.at(0, 2), screen.at(0, 0)]);
    player.send([Started, Ended].map(|phase| touch(1, phase, screen.control("hint").centre())));
    assert_eq!(picture(&player), "111111..");
}

#[test]
fn a_level_painted_on_the_tiles_plays() {
    let _project = project_with_pack("");
    let job = Job::default()
        .open(SCENE)
        .set_field("Board", "start", Start::Painted);
    job.set_field("Tile 4,8", "painted", 1u8)
        .save()
        .run()
        .unwrap();
    let device = Device::default();
    let player = Player::start(&device, ROUTE);
    assert_eq!(picture(&player), "1..../.##./.##./...2");
    swipe(&player, &[(0, 0), (3, 0), (3, 2)]);
    swipe(&player, &[(3, 3), (0, 3), (0, 1)]);
    assert_eq!(picture(&player), "1222./1##2/1##2/1112");
}

#[test]
fn a_faulty_pack_names_its_line_and_a_missing_tile_its_cell() {
    let project = project_with_pack("level 1\n211\n1x1\n");
    assert_refused(ROUTE, "levels.txt, line 3");
    drop(project);
    let _project = project_with_pack("level 1\n211\n");
    Job::default()
        .open(SCENE)
        .delete("Tile 0,1")
        .save()
        .run()
        .unwrap();
    assert_refused(ROUTE, "a tile at row 0, column 1");
}

#[test]
fn a_bridge_and_checkpoints_painted_on_the_tiles_pass_the_check_and_play() {
    let _project = project_with_pack("");
    // The sample's ring becomes 2111/1+b1/1a01/1113.
    let job = Job::default()
        .open(SCENE)
        .set_field("Board", "start", Start::Painted);
    let floor = ["Tile 5,5", "Tile 5,6", "Tile 6,5"].into_iter();
    (floor.fold(job, |job, tile| job.set_field(tile, "painted", 1u8)))
        .set_field("Tile 5,5", "bridge", true)
        .set_field("Tile 6,5", "checkpoint", 1u8)
        .set_field("Tile 5,6", "checkpoint", 2u8)
        .save()
        .run()
        .unwrap();
    let (passed, lines) = check(&[SCENE]);
    assert!(passed, "{lines:?}");

    let player = Player::start(&Device::default(), ROUTE);
    assert_eq!(player.screen().cells_having("over"), [Cell::new(1, 1)]);
    swipe(&player, &[(0, 0), (0, 1), (2, 1)]);
    assert_eq!(player.screen().cells_having("next"), [Cell::new(1, 2)]);

    let screen = player.screen();
    player.drag(&[screen.at(3, 3), screen.at(1, 3), screen.at(1, 2)]);
    assert!(
        player
            .screen()
            .cells_having("head")
            .contains(&Cell::new(1, 3))
    );
    assert!((player.screen().lettering.iter()).any(|run| run.text.contains("another line")));
}

#[test]
fn the_check_wants_a_rules_sound_only_from_a_board_that_uses_the_rule() {
    let _project = ProjectCopy::enter();
    fs::write("data/lines-to-fill/levels.txt", "level\n2a1\n").unwrap();
    let (passed, lines) = check(&[SCENE]);
    assert!(
        !passed && lines[0].contains("checkpoints.sound is not set"),
        "{lines:?}"
    );
}
