//! The game is killed while a stream of clicks keeps it saving.

use crate::window::Window;
use quintet_harness::{Dice, Screen, rounds};
use quintet_rules::Cell;
use std::{fs, thread::sleep, time::Duration};
use tempfile::TempDir;

#[test]
fn a_kill_loses_no_move_that_was_shown() {
    let (home, mut dice) = (TempDir::new().unwrap(), Dice::new(10));
    let (mut shown, mut torn) = (0, 0);
    for kill in 0..=rounds(2) {
        let window = Window::open(home.path(), &["lights-out/30"]);
        let screen = window.wait_for(|_| true);
        let resumed = screen.value("moves");
        assert!(
            resumed >= shown,
            "kill {kill}: {shown} moves became {resumed}"
        );
        assert_eq!(screen.notice(), None, "kill {kill}");
        // One light pressed again and again wins nothing.
        let _clicks = window.keep_clicking(screen.cell(Cell::new(2, 2)));
        window.wait_for(|screen| screen.value("moves") > resumed);
        sleep(Duration::from_millis(dice.roll(60) as u64));
        let files = || fs::read_dir(home.path().join("saves")).unwrap().count();
        shown = window.wait_for(|_| true).value("moves");
        // A save is under way for as long as its unfinished file is there.
        (0..200_000).find(|_| files() > 1 + torn);
        drop(window);
        torn = files() - 1;
    }
    println!("{shown} moves were kept. {torn} kills came in the middle of a write");
}
