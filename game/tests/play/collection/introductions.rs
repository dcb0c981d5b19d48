use super::{board, device, find_word, says};
use fyrox::event::TouchPhase;
use quintet_harness::{Player, Screen, touch};
use quintet_rules::Cell;

#[test]
fn one_press_teaches_lights_out_and_counts_for_nothing() {
    let level = board(&Player::start(&device(), "#/lights-out/1").screen());
    for is_skipped in [false, true] {
        let device = device();
        let player = Player::start(&device, "");
        player.tap("lights-out");
        let middle = Cell::new(2, 2);
        assert_eq!(player.screen().solution(), [middle]);
        assert_eq!(player.screen().cells_having("hint"), [middle]);
        match is_skipped {
            true => player.tap("skip"),
            false => player.tap_cell(middle),
        }
        assert_eq!(board(&player.screen()), level);
        assert_eq!(player.screen().value("moves"), 0);
        player.tap("back");
        player.tap("statistics");
        player.tap("play-puzzle");
        assert_eq!(board(&player.screen()), level);
        assert!(player.screen().find("skip").is_none());
    }
}

#[test]
fn a_held_button_shows_its_press_and_makes_none() {
    let player = Player::start(&device(), "#/lights-out/1");
    let (before, at) = (player.picture(), player.screen().at(2, 2));
    player.drag(&[at]);
    let held = player.picture();
    // A ring for each of the five lights.
    assert!(held.0.len() >= before.0.len() + 5 * 4);
    player.send([touch(0, TouchPhase::Cancelled, at)]);
    assert_eq!(
        (player.picture(), player.screen().value("moves")),
        (before, 0)
    );
}

#[test]
fn the_first_grid_reads_forwards_and_sets_no_best_time() {
    let device = device();
    let player = Player::start(&device, "");
    player.tap("word-search");
    let screen = player.screen();
    for word in screen.having("word") {
        let cells = screen.cells_of(&word.data["word"]);
        assert!(
            (cells[0].col, cells[0].row) < (cells[1].col, cells[1].row),
            "{word:?}"
        );
    }
    find_word(&player);
    drop(player);
    let player = Player::start(&device, "#/word-search");
    assert!(player.screen().find("skip").is_some());
    player.finish();
    assert!(!says(&player.screen(), "record"));
    player.tap("again");
    assert!(player.screen().find("skip").is_none());
    player.finish();
    assert!(says(&player.screen(), "A new record!"));
}

#[test]
fn the_first_grid_can_be_skipped() {
    let player = Player::start(&device(), "");
    player.tap("word-search");
    let first = board(&player.screen());
    player.tap("skip");
    assert_ne!(board(&player.screen()), first);
    assert!(player.screen().find("skip").is_none());
}
