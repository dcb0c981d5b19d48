//! A teacher's own lists in Word Search: from the text box to the grid, the link and the paper.

use fyrox::{core::futures::executor::block_on, event::TouchPhase, gui::font::Font};
use quintet_game::platform::{Answer, News, mirror::Mirror};
use quintet_harness::{Device, Player, Screen, enter_project, tap_at, touch};
use quintet_rules::Cell;

fn start(device: &Device, address: &str) -> Player {
    enter_project();
    device.set_reduced_motion(true);
    Player::start(device, address)
}

/// Leaves the text in the box of a new list, with its preview on show.
fn enter(player: &Player, text: &str) {
    player.tap("picker");
    let is_on_list = player.screen().find("new-list").is_some();
    player.tap(if is_on_list { "new-list" } else { "own-words" });
    player.enter_text(text);
}

fn play(player: &Player, text: &str) {
    enter(player, text);
    player.tap("start-own");
}

fn choose(player: &Player, id: &str, label: &str) {
    player.send(tap_at(player.screen().labelled(id, label).centre()));
}

fn tiles(screen: &Mirror) -> Vec<String> {
    let words = screen.having("word").into_iter();
    words.map(|word| word.data["word"].clone()).collect()
}

fn lines(screen: &Mirror) -> Vec<String> {
    let words = screen.having("word").into_iter();
    words.map(|word| word.label.clone()).collect()
}

fn letters(screen: &Mirror) -> String {
    String::from_iter(screen.cells().iter().map(|(_, cell)| &*cell.data["state"]))
}

#[track_caller]
fn assert_says(player: &Player, words: &str) {
    let screen = player.screen();
    let labels = Vec::from_iter(screen.elements.iter().map(|element| &element.label));
    let is_said = labels.iter().any(|label| label.contains(words));
    assert!(is_said, "no {words:?} in {labels:?}");
}

fn swipe(player: &Player, [from, to]: [Cell; 2]) {
    let screen = player.screen();
    player.swipe(&[from, to].map(|cell| screen.cell(cell).centre()));
}

fn ends(cells: Vec<Cell>) -> [Cell; 2] {
    [cells[0], cells[cells.len() - 1]]
}

fn numbered(count: u32) -> String {
    String::from_iter((0..count).map(|number| format!("w{number:04}\n")))
}

#[test]
fn a_list_brings_its_own_alphabet_and_a_grid_that_holds_it() {
    let player = start(&Device::default(), "#/word-search/fruits/en");
    for (text, expected, side) in [
        ("cat dog pig hen", "CAT DOG HEN PIG", 10),
        ("photosynthesis\nleaf", "LEAF PHOTOSYNTHESIS", 14),
        ("γάτα\nσκύλος\nάλογο", "ΑΛΟΓΟ ΓΑΤΑ ΣΚΥΛΟΣ", 10),
        ("їжак\nґанок\nсім'я", "ҐАНОК ЇЖАК СІМЯ", 10),
        ("żółw\nłoś\ngęś", "GĘŚ ŁOŚ ŻÓŁW", 10),
        ("mp3\nox\nusb", "MP3 OX USB", 10),
    ] {
        play(&player, text);
        let screen = player.screen();
        assert_eq!(tiles(&screen).join(" "), expected);
        assert_eq!(screen.cells().len(), side * side, "{text}");
        swipe(&player, ends(screen.cells_of(&tiles(&screen)[0])));
        assert_eq!(player.screen().value("found"), 1, "{text}");
    }
    player.visit("#/word-search/fruits/en");
    assert_eq!(player.screen().cells().len(), 100);
}

#[test]
fn the_preview_shows_the_guess_and_what_is_left_out() {
    let player = start(&Device::default(), "#/word-search");
    enter(&player, "New Zealand");
    let before = player.screen().control("read-layout").label.clone();
    player.tap("read-layout");
    assert_ne!(player.screen().control("read-layout").label, before);

    player.enter_text("Wort;Bedeutung\nHund;dog\nKatze;cat\nHund;hound\n고양이;cat");
    for words in [
        "2 words · 10×10",
        "HUND – dog",
        "is a heading",
        "is a repeat",
        "Korean",
    ] {
        assert_says(&player, words);
    }
    player.enter_text("perro = dog\ngato = cat");
    player.tap("read-layout");
    assert_says(&player, "DOG – perro");
    player.tap("start-own");
    assert_eq!(lines(&player.screen()), ["gato (3)", "perro (3)"]);

    enter(&player, &numbered(5000));
    assert_says(&player, "5,000 words in 125 rounds");
    player.tap("more-preview");
    assert_says(&player, "W0100");
}

#[test]
fn a_word_within_another_is_found_at_its_own_place() {
    let player = start(&Device::default(), "#/word-search");
    play(&player, "play\nplaying");
    let long = player.screen().cells_of("PLAYING");
    swipe(&player, [long[0], long[3]]);
    assert_says(&player, "play is hidden on its own too");
    player.tap("hint");
    let first = player.screen().cells_having("hint")[0];
    player.tap("hint");
    let second = player
        .screen()
        .cells_having("hint")
        .into_iter()
        .find(|cell| *cell != first);
    let step = |from: u8, to: u8| 3 * to + from - 3 * from;
    let second = second.unwrap();
    swipe(
        &player,
        [
            first,
            Cell::new(step(first.row, second.row), step(first.col, second.col)),
        ],
    );
    swipe(&player, ends(long));
    assert_eq!(player.screen().data["phase"], "won");
}

#[test]
fn a_long_list_plays_in_rounds_that_cover_it() {
    let device = Device::default();
    let player = start(&device, "#/word-search");
    enter(&player, "ant\nbee\ncow\ndog\nelk");
    player.tap("list-choices");
    player.tap("larger");
    player.tap("close");
    assert_says(&player, "5 words in 2 rounds · 5×5");
    player.tap("start-own");
    assert_says(&player, "Round 1 of 2");
    assert_eq!(tiles(&player.screen()), ["ANT", "BEE", "COW"]);
    player.finish();
    player.tap("next-round");
    let second = player.screen();
    assert_eq!(tiles(&second), ["DOG", "ELK"]);
    drop(player);

    let player = start(&device, "#/");
    player.tap("word-search");
    assert_says(&player, "Round 2 of 2");
    assert_eq!(letters(&player.screen()), letters(&second));
    for id in ["picker", "own-words", "start-own"] {
        player.tap(id);
    }
    assert_eq!(letters(&player.screen()), letters(&second));
}

#[test]
fn on_the_largest_grid_a_finger_may_miss_by_a_tile() {
    let player = start(&Device::default(), "#/word-search");
    play(&player, "internationalisation\nglobe");
    let screen = player.screen();
    let [_, _, width, _] = screen.cell(Cell::default()).area;
    assert_eq!(screen.cells().len(), 400);
    let beside = |cell: Cell| {
        let [x, y] = screen.cell(cell).centre();
        [x + if x < 195.0 { 0.8 } else { -0.8 } * width, y]
    };
    let [from, to] = ends(screen.cells_of("GLOBE")).map(beside);
    player.drag(&[from, to]);
    player.send([touch(0, TouchPhase::Ended, to)]);
    assert_eq!(player.screen().value("found"), 1);
}

#[test]
fn on_a_tall_phone_the_grid_takes_nearly_three_fifths() {
    let player = start(&Device::default(), "#/word-search");
    let tile = || player.screen().cell(Cell::default()).area;
    let [_, _, width, height] = tile();
    assert!(10.0 * height > 0.58 * 844.0 && height < 1.36 * width);
    let screen = player.screen();
    assert!(screen.having("word").iter().all(|word| word.area[3] > 24.0));
    player.resize(844, 390);
    assert!((tile()[2] - tile()[3]).abs() < 1.0);
}

#[test]
fn choices_travel_in_a_link_and_onto_the_worksheet() {
    let device = Device::default();
    device.copy("");
    let player = start(&device, "#/word-search");
    enter(&player, "Week <4>:\n\nmoon = Shines & glows\ncomet = Icy");
    player.tap("list-choices");
    choose(&player, "directions", "Across and down");
    player.tap("lower-case");
    player.tap("close");
    player.tap("start-own");
    let sent = player.screen();
    assert_eq!(lines(&sent), ["Icy (5)", "Shines & glows (4)"]);
    assert!(letters(&sent).chars().all(char::is_lowercase));
    let [from, to] = ends(sent.cells_of("comet"));
    assert!(from < to && (from.row == to.row || from.col == to.col));
    player.tap("menu");
    player.tap("share");
    drop(player);

    let other = Device::default();
    let link = device.copied();
    let player = start(&other, &link[link.find('#').unwrap()..]);
    let opened = player.screen();
    assert_eq!(
        (lines(&opened), letters(&opened)),
        (lines(&sent), letters(&sent))
    );
    assert_says(&player, "Week <4>");
    swipe(&player, [from, to]);
    assert_eq!(lines(&player.screen())[0], "Icy – comet");
    player.tap("menu");
    player.tap("worksheet");
    let (_, page) = other.take_printed().unwrap();
    for words in ["Week &lt;4&gt;", "Shines &amp; glows", "Answer key"] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn lists_are_kept_edited_deleted_and_restored() {
    let device = Device::default();
    device.copy("");
    let player = start(&device, "#/word-search");
    play(&player, "Pets:\ncat\ndog");
    player.finish();
    play(&player, "Trees:\noak\nelm");
    player.tap("picker");
    player.tap("own-words");
    player.enter_text("Trees:\noak\nelm\nash");
    player.tap("list-choices");
    choose(&player, "shows", "Lengths");
    player.tap("close");
    player.tap("start-own");
    assert_eq!(lines(&player.screen()), ["••• (3)"; 3]);
    let lists = |player: &Player| {
        player.tap("picker");
        let screen = player.screen();
        let themes = screen.having("value").into_iter();
        let themes = themes.filter(|button| button.data["id"] == "theme");
        let names = themes.map(|button| button.label.split(" 0:").next().unwrap().to_owned());
        names.collect::<Vec<_>>()
    };
    assert_eq!(lists(&player), ["Pets, record", "Trees"]);

    player.visit("#/");
    for id in ["more", "backup", "backup-copy"] {
        player.tap(id);
    }
    player.visit("#/word-search/own/en");
    for id in [
        "picker",
        "own-words",
        "delete-list",
        "delete-list",
        "dismiss",
        "close",
    ] {
        player.tap(id);
    }
    player.visit("#/word-search/own/en");
    assert_eq!(lists(&player), ["Pets, record"]);
    drop(player);

    let other = Device::default();
    other.copy(&device.copied());
    let player = start(&other, "#/word-search/own/en");
    assert_eq!(player.screen().address, "#/");
    assert_says(&player, "does not carry its word list");
    for id in ["dismiss", "more", "backup", "backup-paste"] {
        player.tap(id);
    }
    player.visit("#/word-search/own/en");
    assert_eq!(lists(&player), ["Pets, record", "Trees"]);
}

#[test]
fn a_theme_or_a_file_starts_a_list() {
    let player = start(&Device::default(), "#/word-search/music/de");
    player.tap("picker");
    player.tap("copy-theme");
    let typed = || player.screen().control("text-entry").data["text"].clone();
    assert!(typed().starts_with("Musik:\n\n"));
    let open = |bytes: &[u8]| player.report(News::Answer(Answer::Opened(bytes.into())));
    open(b"\xef\xbb\xbfWord\tClue\r\nmoon\tShines at night\r\nsun\tShines by day\r\n");
    assert_says(&player, "MOON – Shines at night");
    open(b"K\xe4se");
    assert_says(&player, "not UTF-8");
    assert!(typed().starts_with("Word\tClue\n"));
}

#[test]
fn rarer_letters_are_fetched_once_a_list_has_them() {
    let player = start(&Device::default(), "#/word-search/fruits/uk");
    let font =
        player.with(|_, ctx| (ctx.resource_manager).request::<Font>("data/shell/fonts/text.ttf"));
    let font = block_on(font).unwrap();
    assert!(font.data_ref().fallbacks.is_empty());
    play(&player, "trường học\ncon mèo");
    let more = font.data_ref().fallbacks[0].clone().unwrap();
    let has = |letter, font: &Font| font.inner.as_ref().unwrap().has_glyph(letter);
    for letter in letters(&player.screen()).chars().chain("ườọ".chars()) {
        assert!(
            has(letter, &font.data_ref()) || has(letter, &more.data_ref()),
            "{letter}"
        );
    }
}

#[test]
fn a_new_grid_of_a_deleted_list_leaves_the_other_lists_game() {
    let player = start(&Device::default(), "#/word-search");
    play(&player, "cat\ndog");
    swipe(&player, ends(player.screen().cells_of("CAT")));
    play(&player, "oak\nelm");
    for id in [
        "picker",
        "own-words",
        "delete-list",
        "delete-list",
        "dismiss",
        "close",
    ] {
        player.tap(id);
    }
    player.tap("menu");
    player.tap("new-game");
    assert_eq!(tiles(&player.screen()), ["ELM", "OAK"]);
    player.visit("#/word-search/own/en");
    assert_eq!(player.screen().value("found"), 1);
    player.visit("#/word-search/own-deadbeef/en");
    assert_says(&player, "does not carry its word list");
}
