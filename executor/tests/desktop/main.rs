//! The desktop game, played with a mouse under Xvfb.
#![cfg(target_os = "linux")]

mod window;

use quintet_harness::{Screen, project_root};
use std::fs;
use tempfile::TempDir;
use window::Window;

#[test]
fn a_level_is_won_across_a_kill_and_the_picture_matches_the_board() {
    let home = TempDir::new().unwrap();
    let window = Window::open(home.path(), &[]);
    window.wait_until_asleep();
    assert_eq!(
        window.pixels([[3.0, 3.0]]),
        [[0x12, 0x11, 0x1a]],
        "colours are exact"
    );
    window.click(window.wait_for(|_| true).control("lights-out"));
    let screen = window.wait_for(|screen| screen.data["screen"] == "lights-out");
    window.click(screen.cell(screen.solution()[0]));
    let halfway = window.wait_for(|screen| screen.value("moves") == 1);

    window.wait_until_asleep();
    let cells = halfway.cells();
    let pixels = window.pixels(cells.iter().map(|(_, element)| element.centre()));
    for ((cell, element), pixel) in cells.iter().zip(pixels) {
        let bright = pixel.into_iter().max() > Some(180);
        assert_eq!(
            bright,
            element.data["state"] == "on",
            "{cell:?} is {pixel:?}"
        );
    }
    drop(window);

    let window = Window::open(home.path(), &[]);
    window.click(window.wait_for(|_| true).control("lights-out"));
    let screen = window.wait_for(|screen| screen.data["screen"] == "lights-out");
    assert_eq!(screen.board(), halfway.board());
    for cell in screen.solution() {
        window.click(screen.cell(cell));
    }
    window.click(
        window
            .wait_for(|screen| screen.find("next").is_some())
            .control("next"),
    );
    window.wait_for(|screen| screen.data["level"] == "2");
    window.press_key("Escape");
    window.wait_for(|screen| screen.data["screen"] == "hub");
}

#[test]
fn override_scene_opens_that_scene_and_leaves_saves_alone() {
    let home = TempDir::new().unwrap();
    let scene = home.path().join("draft.rgs");
    fs::copy(
        project_root().join("data/lights-out/lights-out.rgs"),
        &scene,
    )
    .unwrap();
    let window = Window::open(home.path(), &["--override-scene", scene.to_str().unwrap()]);
    let screen = window.wait_for(|_| true);
    assert_eq!(screen.data["screen"], "lights-out");
    window.click(screen.cell(screen.solution()[0]));
    window.wait_for(|screen| screen.value("moves") == 1);
    assert!(!home.path().join("saves").exists());
}
