//! What the shell does for every puzzle: layout, settings, and saves that go wrong.

use quintet_game::{
    platform::{Insets, News},
    puzzles::PUZZLES,
    ui::LANGUAGES,
};
use quintet_harness::{Device, Player, Screen, enter_project, tap_at};
use std::fs;

fn device() -> Device {
    enter_project();
    Device::default()
}

/// Everything is inside the safe area, and controls are large enough and apart.
fn assert_fits(player: &Player, (width, height): (u32, u32), insets: Insets, name: &str) {
    let screen = player.screen();
    let context = format!("{name} of {} at {width}x{height}", screen.address);
    let shown: Vec<_> = (screen.elements.iter())
        .filter(|element| !element.aria.contains_key("hidden"))
        .collect();
    assert!(shown.len() > 1, "{context} is empty");
    for element in &shown {
        let [left, top, wide, tall] = element.area;
        let inside = left >= insets.left
            && top >= insets.top
            && left + wide <= width as f32 - insets.right
            && top + tall <= height as f32 - insets.bottom;
        assert!(inside, "{context}: outside the safe area: {element:?}");
        if element.data.contains_key("id")
            && !["status", "timer", "img", "group"].contains(&element.role.as_str())
        {
            assert!(wide.min(tall) >= 44.0, "{context}: too small: {element:?}");
            let overlaps = shown.iter().filter(|other| {
                let [x, y, w, h] = other.area;
                x < left + wide && left < x + w && y < top + tall && top < y + h
            });
            assert_eq!(overlaps.count(), 1, "{context}: overlapped: {element:?}");
        }
    }
}

#[test]
fn every_screen_fits_every_size_and_cut_out() {
    let device = device();
    // With a clipboard, there is one more button to fit.
    device.copy("");
    let player = Player::start(&device, "#/");
    let notch = Insets {
        top: 47.0,
        bottom: 34.0,
        ..Insets::default()
    };
    let notch_aside = Insets {
        left: 47.0,
        right: 47.0,
        bottom: 21.0,
        ..Insets::default()
    };
    let android_gestures = Insets {
        top: 24.0,
        right: 30.0,
        bottom: 32.0,
        left: 30.0,
    };
    for (size, insets) in [
        ((320, 568), Insets::default()),
        ((568, 320), Insets::default()),
        ((390, 844), notch),
        ((844, 390), notch_aside),
        ((360, 800), android_gestures),
        ((844, 390), android_gestures),
        ((1280, 720), Insets::default()),
    ] {
        device.set_insets(insets);
        player.resize(size.0, size.1);
        assert_fits(&player, size, insets, "the hub");
        for way in [
            &["today"][..],
            &["statistics"],
            &["settings", "languages"],
            &["more", "backup"],
            &["more", "keys"],
            &["more", "about"],
        ] {
            for dialog in way {
                player.tap(dialog);
                assert_fits(&player, size, insets, dialog);
            }
            player.close_dialogs();
        }
        for puzzle in PUZZLES {
            player.tap(puzzle.name);
            assert_fits(&player, size, insets, "the board");
            for dialog in ["levels", "boards", "picker", "help", "settings"] {
                player.tap("menu");
                assert_fits(&player, size, insets, "the menu");
                if player.screen().find(dialog).is_some() {
                    player.tap(dialog);
                    assert_fits(&player, size, insets, dialog);
                }
                if player.screen().find("own-words").is_some() {
                    player.tap("own-words");
                    assert_fits(&player, size, insets, "own words");
                    player.enter_text("Space:\ncafé = A place\nmoon = Shines\nx = y");
                    assert_fits(&player, size, insets, "a preview");
                    player.tap("list-choices");
                    assert_fits(&player, size, insets, "a list's options");
                }
                player.close_dialogs();
            }
            player.tap("back");
        }
    }
}

#[test]
fn on_the_lowest_screen_the_longest_month_and_every_result_fit() {
    let (device, size, insets) = (device(), (568, 320), Insets::default());
    device.set_date("2026-11-30");
    device.endanger_saves();
    device.block_clipboard();
    let player = Player::start(&device, "#/lights-out/4294967295");
    for size in [(320, 568), size] {
        player.resize(size.0, size.1);
        assert_fits(&player, size, insets, "a long number");
        assert!(player.screen().lettering.iter().all(|run| !run.spills));
    }
    for address in [
        "#/lights-out/1",
        "#/daily/lines-to-fill",
        "#/word-search",
        "#/fill-the-gap",
    ] {
        player.visit(address);
        player.tap("hint");
        player.finish();
        let screen = player.screen();
        let spilt = screen.lettering.iter().find(|run| run.spills);
        assert!(spilt.is_none(), "{address}: {spilt:?}");
        let [_, top, _, height] = screen.control("view-board").area;
        assert!(top + height <= 320.0 - 18.0, "{address}");
    }
    for level in 2..8 {
        player.visit(&format!("#/lights-out/{level}"));
        player.tap_cell(player.screen().solution()[0]);
    }
    player.tap("back");
    player.tap("dismiss");
    for way in [
        "today calendar",
        "unfinished",
        "more backup backup-copy",
        "more open-link",
    ] {
        for id in way.split(' ') {
            player.tap(id);
            assert_fits(&player, size, insets, id);
        }
        player.close_dialogs();
    }
}

#[test]
fn in_landscape_a_grid_takes_the_full_height() {
    let player = Player::start(&device(), "");
    for (width, height) in [(568, 320), (844, 390)] {
        player.resize(width, height);
        for address in [
            "#/lines-to-fill/500",
            "#/word-search/fruits/en/12x12",
            "#/fill-the-gap",
        ] {
            player.visit(address);
            let screen = player.screen();
            let cells = screen.cells();
            let ([_, top, ..], [_, last, _, side]) =
                (cells[0].1.area, cells[cells.len() - 1].1.area);
            let share = (last + side - top) / height as f32;
            assert!(share > 0.8, "{address} takes {share} of {height}");
        }
    }
}

#[test]
fn in_landscape_blues_number_stands_aside_unless_the_level_plays_with_it() {
    let player = Player::start(&device(), "");
    player.resize(844, 390);
    for (level, is_above_board) in [(1, false), (25, true)] {
        player.visit(&format!("#/blue/{level}"));
        let [x, _] = player.screen().control("level").centre();
        assert_eq!((x - 422.0).abs() < 100.0, is_above_board, "level {level}");
    }
}

#[test]
fn the_top_bar_names_the_board_beside_the_goal() {
    let device = device();
    let player = Player::start(&device, "");
    for (address, line) in [
        ("#/lights-out/1", "Classic 5×5 · Turn off every light."),
        ("#/lights-out/2", "Classic 5×5"),
        ("#/fill-the-gap", "Quintet pieces · Fill a row or column."),
        ("#/word-search", "Drag over a word."),
    ] {
        player.visit(address);
        let lettering = player.screen().lettering;
        assert!(
            lettering.iter().any(|run| run.text == line),
            "{lettering:?}"
        );
    }
    for language in LANGUAGES {
        device.set_language(language.code);
        player.report(News::Languages);
        player.visit("#/lights-out/2");
        let lettering = player.screen().lettering;
        assert!(
            lettering.iter().any(|run| run.text.contains("5×5")),
            "{}",
            language.code
        );
    }
}

#[test]
fn a_dialog_shields_the_board_and_a_tap_beside_it_closes_it() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/3");
    let before = player.screen();
    player.tap("menu");
    assert!(player.screen().find("hint").is_none());
    player.send(tap_at(before.control("hint").centre()));
    assert_eq!(player.screen(), before);
}

#[test]
fn settings_take_effect_and_are_kept() {
    let device = device();
    let player = Player::start(&device, "#/");
    player.tap("settings");
    player.tap("music");
    player.tap("vibration");
    drop(player);

    let player = Player::start(&device, "#/lights-out/30");
    player.tap_cell(player.screen().solution()[0]);
    assert!(device.take_vibrations().is_empty());
    player.tap("menu");
    player.tap("settings");
    let values = ["music", "effects", "vibration"].map(|id| player.screen().value(id));
    assert_eq!(values, [50, 80, 0]);
}

#[test]
fn an_unknown_address_gives_the_hub_and_a_notice() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/zero");
    assert_eq!(player.screen().address, "#/");
    assert!(player.screen().notice().unwrap().contains("link"));
    player.tap("dismiss");
    assert_eq!(player.screen().notice(), None);
}

#[test]
fn a_save_that_cannot_be_used_is_kept_and_play_goes_on() {
    for (stored, says, kept_as) in [
        (
            &br#"{"version":1,"reco"#[..],
            "damaged",
            "lights-out.damaged.json",
        ),
        (br#"{"version":99}"#, "newer", "lights-out.json"),
    ] {
        let device = device();
        fs::create_dir(device.saves()).unwrap();
        fs::write(device.saves().join("lights-out.json"), stored).unwrap();
        let player = Player::start(&device, "#/lights-out");
        assert!(player.screen().notice().unwrap().contains(says));
        player.tap("dismiss");
        player.solve();
        assert_eq!(player.screen().data["phase"], "won");
        assert_eq!(fs::read(device.saves().join(kept_as)).unwrap(), stored);
    }
}

#[test]
fn blocked_storage_gives_one_notice() {
    let device = device();
    fs::write(device.saves(), "a file where the folder should be").unwrap();
    let player = Player::start(&device, "#/lights-out");
    assert!(player.screen().notice().unwrap().contains("blocked"));
    player.tap("dismiss");
    player.solve();
    player.tap("next");
    assert_eq!(player.screen().value("level"), 2);
    assert_eq!(player.screen().notice(), None);
}

#[test]
fn a_tap_waits_for_a_dialog_that_is_still_loading() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/9");
    let screen = player.screen();
    let [left, top, ..] = screen.control("menu").area;
    // The second tap is over a control of the board's, below the menu's card.
    let [x, y, ..] = screen.control("hint").area;
    let taps = [[left + 22.0, top + 22.0], [x + 22.0, y + 22.0]];
    player.send(taps.into_iter().flat_map(tap_at));
    let screen = player.screen();
    assert_eq!(screen.data.get("dialog"), None, "it closed the menu");
    assert!(screen.having("hint").is_empty());
}
