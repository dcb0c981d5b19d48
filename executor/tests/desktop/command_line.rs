//! The program as a playtester starts it.

use crate::window::Window;
use quintet_harness::Screen;
use std::{fs, process::Command};
use tempfile::TempDir;

/// Whether it succeeded, and all that it printed.
fn without_a_display(args: &[&str]) -> (bool, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_quintet"))
        .args(args)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .output()
        .unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), printed)
}

#[test]
fn it_explains_itself_and_what_it_cannot_do() {
    for (args, succeeds, words) in [
        (&["--help"][..], true, "blue/7"),
        (
            &["--version"],
            true,
            concat!("quintet ", env!("CARGO_PKG_VERSION")),
        ),
        (&["chess"], false, "The puzzles are lights-out, blue"),
        (&["blue/seven"], false, "no puzzle or level"),
        (
            &["blue", "--override-scene", "a.rgs"],
            false,
            "cannot be used with",
        ),
    ] {
        let (succeeded, printed) = without_a_display(args);
        assert!(
            succeeded == succeeds && printed.contains(words),
            "{args:?}: {printed}"
        );
    }
    let (succeeded, printed) = without_a_display(&["blue/7"]);
    assert!(!succeeded && printed.contains("no display"), "{printed}");
    assert_eq!(printed.lines().count(), 1, "{printed}");
}

#[test]
fn a_route_opens_with_no_checkout_and_leaves_the_folder_as_it_was() {
    let (home, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let window = Window::open_in(elsewhere.path(), home.path(), &["blue/2"]);
    let screen = window.wait_for(|_| true);
    assert_eq!(screen.address, "#/blue/2");
    window.wait_until_asleep();
    let tile = screen
        .having("shape")
        .into_iter()
        .find(|shape| shape.data["state"] == "1");
    assert_eq!(
        window.pixels([[3.0, 3.0], tile.unwrap().centre()]),
        [[0x00, 0x44, 0xff], [0xff, 0xff, 0xff]]
    );
    assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 0);
}
