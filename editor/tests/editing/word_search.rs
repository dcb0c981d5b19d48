//! Word Search with themes of the test's own.

use crate::edits::{Edits, assert_refused};
use editor::{
    headless::Job,
    templates::{Template, create},
};
use quintet_harness::{Device, Player, ProjectCopy, Screen, tap_at};
use std::fs;

const SCENE: &str = "data/word-search/word-search.rgs";

/// A 6x6 grid, and the shipped themes followed by one named `space`, which no scene lists.
fn project_with_theme(text: &str) -> ProjectCopy {
    let project = ProjectCopy::enter();
    create(
        Template::WordSearch {
            path: SCENE.into(),
            side: 6,
        },
        &project.path(),
        true,
    )
    .unwrap();
    fs::write("data/word-search/themes/space.txt", text).unwrap();
    project
}

#[test]
fn a_new_theme_is_a_text_file_and_plays_to_a_record() {
    let _project = project_with_theme("\u{feff}[en] Space\r\n\r\n mars; MOON ,Comet\r\n");
    let device = Device::default();
    let player = Player::start(&device, "#/word-search/space/en");
    let screen = player.screen();
    assert_eq!(screen.cells().len(), 36);
    for word in ["COMET", "MARS", "MOON"] {
        let path: Vec<_> = screen
            .cells_of(word)
            .iter()
            .map(|cell| screen.cell(*cell).centre())
            .collect();
        player.swipe(&path);
    }
    assert_eq!(player.screen().data["phase"], "won");
    assert_eq!(device.take_vibrations(), [10; 4 + 3 + 3]);

    player.tap("picker");
    assert!(
        player
            .screen()
            .control("theme")
            .label
            .starts_with("Space, record ")
    );
    player.send(tap_at(
        player.screen().labelled("language", "Deutsch").centre(),
    ));
    assert!(
        !player.screen().is_enabled("start"),
        "the theme has no German"
    );
    player.tap("more-themes");
    assert!(
        player.screen().is_enabled("theme"),
        "the first page has German"
    );
}

#[test]
fn a_faulty_theme_grid_or_address_is_named() {
    let project = project_with_theme("[en] Space\nMars\nR2D2\n");
    assert_refused("#/word-search", "space.txt, line 3");
    let german = Device::default();
    german.set_language("de");
    let screen = Player::start(&german, "#/word-search").screen();
    assert!(
        screen
            .notice()
            .unwrap()
            .contains("space.txt fehlt oder enthält einen Fehler.")
    );
    drop(project);
    let _project = project_with_theme("[en] Space\nMars\n");
    assert_refused("#/word-search/planets/en", "no theme planets");
    assert_refused("#/word-search/space/xx", "no language xx");
    assert_refused("#/word-search/space/de", "no words in Deutsch");
    Job::default()
        .open(SCENE)
        .delete("Tile 2,2")
        .save()
        .run()
        .unwrap();
    assert_refused("#/word-search", "full square");
}

#[test]
fn it_opens_whichever_themes_have_the_players_language() {
    let _project = project_with_theme("[en] Space\nMars\n");
    for (themes, address) in [
        (&["space", "music"][..], "#/word-search/music/de"),
        (&["space"], "#/word-search/space/en"),
    ] {
        let themes: Vec<_> = themes.iter().map(|name| name.to_string()).collect();
        Job::default()
            .open(SCENE)
            .set_field("Board", "themes", themes)
            .set_field("Board", "other_themes", false)
            .save()
            .run()
            .unwrap();
        let device = Device::default();
        device.set_language("de");
        assert_eq!(
            Player::start(&device, "#/word-search").screen().address,
            address
        );
    }
}
