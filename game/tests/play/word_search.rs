//! Word Search, played through its shipped scenes and themes by touch.

use fyrox::{
    core::futures::executor::block_on,
    event::{TouchPhase::Cancelled, WindowEvent},
    gui::font::Font,
};
use quintet_game::platform::mirror::Mirror;
use quintet_harness::{Device, PATIENCE, Player, Screen, enter_project, tap_at, touch};
use quintet_rules::{
    Cell,
    word_search::{Language, Theme},
};
use std::{
    fs,
    thread::sleep,
    time::{Duration, Instant},
};

fn play(address: &str) -> (Device, Player) {
    enter_project();
    let device = Device::default();
    let player = Player::start(&device, address);
    (device, player)
}

fn first_word(screen: &Mirror) -> Vec<Cell> {
    screen.cells_of(&screen.having("word")[0].data["word"])
}

fn centres(screen: &Mirror, cells: &[Cell]) -> Vec<[f32; 2]> {
    cells
        .iter()
        .map(|cell| screen.cell(*cell).centre())
        .collect()
}

#[test]
fn only_a_whole_word_that_is_let_go_is_found() {
    let (device, player) = play("#/word-search/music/es");
    let screen = player.screen();
    let path = centres(&screen, &first_word(&screen));
    player.swipe(&path[..path.len() - 1]);
    player.drag(&path);
    player.send([touch(0, Cancelled, path[0])]);
    assert_eq!(player.screen().value("found"), 0);

    device.take_vibrations();
    // A shaky finger, a third of a cell off the line.
    let wobble = screen.cell(Cell::default()).area[2] / 3.0;
    player.swipe(
        &path
            .iter()
            .map(|[x, y]| [x + wobble, *y])
            .collect::<Vec<_>>(),
    );
    assert_eq!(player.screen().having("word")[0].data["state"], "found");
    assert_eq!(device.take_vibrations().len(), path.len() - 1);
    player.tap("undo");
    assert_eq!(player.screen().value("found"), 0);
}

#[test]
fn the_hint_marks_a_first_letter_and_then_a_direction() {
    let (_device, player) = play("#/word-search/countries/tr");
    let word = first_word(&player.screen());
    player.tap("hint");
    assert_eq!(player.screen().cells_having("hint"), word[..1]);
    player.tap("hint");
    let mut two = word[..2].to_vec();
    two.sort();
    assert_eq!(player.screen().cells_having("hint"), two);
}

#[test]
fn the_picker_changes_theme_language_and_size_and_each_game_is_kept() {
    let (device, player) = play("#/word-search");
    let letters = |screen: &Mirror| -> String {
        screen
            .cells()
            .iter()
            .map(|(_, cell)| cell.data["state"].as_str())
            .collect()
    };
    let first = letters(&player.screen());
    player.tap("picker");
    for (id, label) in [("language", "Deutsch"), ("theme", "Tiere"), ("size", "8×8")] {
        player.send(tap_at(player.screen().labelled(id, label).centre()));
    }
    player.tap("start");
    let second = player.screen();
    assert_eq!(
        (second.address.as_str(), second.cells().len()),
        ("#/word-search/animals/de/8x8", 64)
    );
    drop(player);

    let player = Player::start(&device, "#/");
    player.tap("word-search");
    assert_eq!(letters(&player.screen()), letters(&second));
    drop(player);
    assert_eq!(
        letters(&Player::start(&device, "#/word-search/fruits/en").screen()),
        first
    );
}

#[test]
fn the_word_list_scrolls_by_touch() {
    let (_device, player) = play("#/word-search/animals/en/12x12");
    player.resize(320, 568);
    let last_height = || player.screen().having("word").last().unwrap().area[3];
    assert_eq!(last_height(), 0.0);
    let [x, y] = player.screen().having("word")[0].centre();
    player.swipe(&[[x, y], [x, y - 300.0]]);
    assert!(last_height() > 20.0);
    assert_eq!(player.screen().value("found"), 0);
}

#[test]
fn the_clock_stops_while_the_board_is_out_of_sight_and_can_be_hidden() {
    let (device, player) = play("#/word-search");
    let deadline = Instant::now() + PATIENCE;
    while player.screen().value("timer") < 2 {
        assert!(Instant::now() < deadline, "the clock does not run");
        sleep(Duration::from_millis(50));
    }
    let stands_still = || {
        let seconds = player.screen().value("timer");
        sleep(Duration::from_millis(1200));
        player.screen().value("timer") == seconds
    };
    player.send([WindowEvent::Occluded(true)]);
    assert!(stands_still(), "hidden");
    player.send([WindowEvent::Occluded(false)]);
    player.tap("menu");
    assert!(stands_still(), "behind the menu");
    let seconds = player.screen().value("timer");
    player.tap("close");
    player.tap("back");
    player.tap("word-search");
    assert!(player.screen().value("timer") >= seconds);

    player.tap("menu");
    player.tap("show-timer");
    drop(player);
    assert!(
        Player::start(&device, "#/word-search")
            .screen()
            .find("timer")
            .is_none()
    );
}

#[test]
fn a_list_past_the_limit_is_refused_and_the_last_one_kept() {
    let (device, player) = play("#/word-search");
    player.tap("picker");
    player.tap("own-words");
    assert!(!player.screen().is_enabled("start-own"));
    player.enter_text("Mars\nVenus");
    let endless: String = (0..6000).map(|number| format!("word{number}\n")).collect();
    player.enter_text(&endless);
    let screen = player.screen();
    assert!(!screen.is_enabled("start-own"));
    assert!(
        screen
            .elements
            .iter()
            .any(|line| line.label == "Line 5,001 passes the limit of 5,000 words")
    );
    player.enter_text(&"Mars,".repeat(100_000));
    assert!(
        player
            .screen()
            .elements
            .iter()
            .any(|line| line.label.contains("limit of 250 KB"))
    );
    drop(player);

    let player = Player::start(&device, "#/word-search");
    player.tap("picker");
    player.tap("own-words");
    assert_eq!(
        player.screen().control("text-entry").data["text"],
        "Mars\nVenus"
    );
}

#[test]
fn a_list_is_pasted_only_where_there_is_a_clipboard() {
    let (device, player) = play("#/word-search");
    player.tap("picker");
    player.tap("own-words");
    assert!(player.screen().find("paste").is_none());
    drop(player);

    device.copy("");
    let player = Player::start(&device, "#/word-search");
    player.tap("picker");
    player.tap("own-words");
    let paste = |copied: &str| {
        device.copy(copied);
        player.tap("paste");
        player.screen().control("text-entry").data["text"].clone()
    };
    assert_eq!(paste("Pluto"), "Pluto");
    assert_eq!(paste(" \n"), "Pluto");
    assert!(player.screen().notice().unwrap().contains("no text"));
    player.tap("dismiss");
    let endless: String = (0..6000).map(|number| format!("word{number}\n")).collect();
    paste(&endless);
    assert!(!player.screen().is_enabled("start-own"));
    assert_eq!(paste("Mars\tVenus\tEarth\r\n"), "Mars\tVenus\tEarth\n");

    player.tap("start-own");
    let screen = player.screen();
    let words = screen.having("word");
    let words: Vec<_> = words.iter().map(|word| &word.label).collect();
    assert_eq!(words, ["Earth", "Mars", "Venus"]);
}

#[test]
fn an_own_grid_outlives_a_draft_and_a_small_scene_grows_to_fit_it() {
    let (device, player) = play("#/word-search/fruits/en/12x12");
    for (text, control) in [
        ("Constellations, Astronomers", "start-own"),
        ("Mars", "close"),
    ] {
        player.tap("picker");
        player.tap("own-words");
        player.enter_text(text);
        player.tap(control);
    }
    drop(player);
    let screen = Player::start(&device, "#/word-search/own/en/12x12").screen();
    assert_eq!(screen.having("word")[0].label, "Astronomers");
    let screen = Player::start(&device, "#/word-search/own/en/8x8").screen();
    assert_eq!(screen.having("word").len(), 2);
    assert_eq!(screen.cells().len(), 14 * 14);
}

#[test]
fn a_tap_that_rolls_over_a_tiles_edge_is_still_a_tap() {
    let (_device, player) = play("#/word-search");
    let [left, top, side, _] = player.screen().cell(Cell::new(2, 2)).area;
    player.swipe(&[
        [left + side - 1.0, top + side / 2.0],
        [left + side + 3.0, top + side / 2.0],
    ]);
    assert_eq!(player.screen().cells_having("anchor"), [Cell::new(2, 2)]);
}

#[test]
fn every_letter_has_a_glyph() {
    let (_device, player) = play("#/");
    let mut text = fs::read_to_string("data/shell/text/en.ftl").unwrap();
    text.extend(Language::ALL.into_iter().flat_map(Language::alphabet));
    let files = fs::read_dir("data/word-search/themes").unwrap();
    let paths = files.map(|file| file.unwrap().path());
    for path in paths.filter(|path| path.extension().unwrap() == "txt") {
        let theme = Theme::parse(&fs::read_to_string(path).unwrap()).unwrap();
        for language in theme.languages() {
            text.extend(theme.title(language));
            text.extend(
                theme
                    .words(language)
                    .iter()
                    .map(|word| word.spelling.as_str()),
            );
        }
    }
    let font = player.with(|_, ctx| {
        ctx.resource_manager
            .request::<Font>("data/shell/fonts/text.ttf")
    });
    let font = block_on(font).unwrap();
    let font = font.data_ref();
    let outlines = font.inner.as_ref().unwrap();
    let missing: String = text
        .chars()
        .filter(|c| *c != '\n' && !outlines.has_glyph(*c))
        .collect();
    assert_eq!(missing, "");
}

#[test]
fn a_stray_tap_spoils_no_word_and_a_found_one_says_so() {
    let (_device, player) = play("#/word-search/fruits/en/8x8");
    let word = first_word(&player.screen());
    let [first, last] = [word[0], word[word.len() - 1]];
    // In line with the first letter, and on it.
    for stray in [word[1], first] {
        for cell in [stray, first, last] {
            player.tap_cell(cell);
        }
        assert_eq!(player.screen().value("found"), 1, "{stray:?}");
        player.tap("undo");
    }
    for _ in 0..2 {
        player.swipe(&centres(&player.screen(), &word));
    }
    let screen = player.screen();
    assert!(screen.announcement.1.starts_with("Already found"));
    assert!((screen.lettering.iter()).any(|run| run.text.starts_with("Already found")));
}
