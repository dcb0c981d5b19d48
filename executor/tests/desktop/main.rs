//! The desktop game, played with a mouse under Xvfb.
#![cfg(target_os = "linux")]

mod command_line;
mod kills;
mod opengl_es;
mod reader;
mod window;
mod worksheet;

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
    let introduction = window.wait_for(|screen| screen.find("skip").is_some());
    window.click(introduction.control("skip"));
    let screen = window.wait_for(|screen| screen.find("moves").is_some());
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
    window.click(halfway.control("hint"));
    let hinted = window.wait_for(|screen| !screen.having("hint").is_empty());
    let button = halfway.cell(hinted.cells_having("hint")[0]);
    window.wait_for_pixels(button, |pixels| {
        pixels
            .iter()
            .any(|&[red, green, blue]| green.min(blue) > 200 && red < green)
    });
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

#[test]
fn a_typed_list_becomes_a_grid_whose_letters_are_drawn() {
    let home = TempDir::new().unwrap();
    let window = Window::open(home.path(), &[]);
    let click = |id| {
        window.click(
            window
                .wait_for(|screen| screen.find(id).is_some())
                .control(id),
        )
    };
    for id in ["word-search", "picker", "own-words", "text-entry"] {
        click(id);
    }
    window.type_text("Mars, Venus");
    window.press_key("Return");
    window.type_text("Earth");
    window.wait_for(|screen| screen.control("text-entry").data["text"] == "Mars, Venus\nEarth");
    click("start-own");
    let screen = window.wait_for(|screen| screen.address == "#/word-search/own/en");
    let words: Vec<_> = screen
        .having("word")
        .iter()
        .map(|word| word.label.as_str())
        .collect();
    assert_eq!(words, ["Earth", "Mars", "Venus"]);

    let brightness = |pixel: &[u8; 3]| pixel[1];
    window.wait_for_pixels(screen.cell(screen.cells_in("M")[0]), |pixels| {
        let levels = || pixels.iter().map(brightness);
        levels().min() < Some(100) && levels().max() > Some(220)
    });
}
