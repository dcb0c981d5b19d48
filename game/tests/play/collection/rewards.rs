use super::{board, device, pick, says};
use quintet_game::platform::FolderStorage;
use quintet_harness::{Device, Player, Screen};
use quintet_rules::save::{LevelRecord, Saves};

fn earn(device: &Device, puzzle: &str, levels: u32) {
    let mut saves = Saves::new(Box::new(FolderStorage(device.saves())));
    for level in 1..=levels {
        saves.record_win(puzzle, "classic", level, LevelRecord::earned(3, 9, false));
    }
}

#[test]
fn stars_earn_a_look_which_is_kept_and_changes_no_game() {
    let device = device();
    earn(&device, "lights-out", 3);
    let player = Player::start(&device, "#/lights-out/4");
    for id in ["menu", "looks"] {
        player.tap(id);
    }
    pick(&player, "pick-look", 1);
    assert!(player.screen().notice().unwrap().contains("that look: 1."));
    player.close_dialogs();
    player.solve();
    assert!(player.screen().notice().unwrap().contains("Glacier"));
    let heard = player.screen().announcement.1;
    assert!(
        heard.contains("Level Complete") && heard.contains("Glacier"),
        "{heard}"
    );
    player.tap("next");
    player.tap("hint");
    player.tap_cell(player.screen().solution()[0]);
    let (game, classic) = (board(&player.screen()), player.picture());
    for id in ["menu", "looks"] {
        player.tap(id);
    }
    pick(&player, "pick-look", 1);
    let glacier = player.picture();
    assert_eq!(board(&player.screen()), game);
    assert_ne!(glacier, classic);
    drop(player);
    assert_eq!(Player::start(&device, "#/lights-out").picture(), glacier);
}

#[test]
fn news_of_a_look_does_not_cover_a_board_that_has_no_card() {
    let device = device();
    earn(&device, "blue", 1);
    let player = Player::start(&device, "#/blue/2");
    for _ in 0..2 {
        player.finish();
        assert_eq!(player.screen().notice(), None);
    }
    player.tap("menu");
    assert!(player.screen().notice().unwrap().contains("Midnight"));
}

#[test]
fn every_puzzle_has_three_looks_to_earn_and_each_is_its_own() {
    for address in [
        "lights-out/1",
        "blue/2",
        "lines-to-fill/1",
        "word-search",
        "fill-the-gap",
    ] {
        let device = device();
        earn(&device, address.split('/').next().unwrap(), 30);
        let player = Player::start(&device, address);
        let mut grounds = Vec::new();
        for look in 0..4 {
            for id in ["menu", "looks"] {
                player.tap(id);
            }
            pick(&player, "pick-look", look);
            let ground =
                player.with(|_, ctx| ctx.scenes.iter().next()?.rendering_options.clear_color);
            assert!(!grounds.contains(&ground), "{address} {look}");
            grounds.push(ground);
        }
    }
}

#[test]
fn packs_show_their_stars_and_lead_to_their_levels() {
    let device = device();
    earn(&device, "lights-out", 22);
    let player = Player::start(&device, "#/lights-out/1");
    for id in ["menu", "levels", "packs"] {
        player.tap(id);
    }
    assert!(says(&player.screen(), "Spark. Stars: 60") && says(&player.screen(), "Glow. Stars: 6"));
    pick(&player, "pick-pack", 21);
    assert_eq!(player.screen().data["dialog"], "levels");
    assert_eq!(player.screen().depth, 3);
    pick(&player, "pick-level", 23);
    assert_eq!(player.screen().value("level"), 23);
}

#[test]
fn a_result_leaves_the_whole_board_in_view() {
    for (width, height) in [(390, 844), (320, 568), (568, 320)] {
        let player = Player::start(&device(), "#/lights-out/1");
        player.resize(width, height);
        player.solve();
        let screen = player.screen();
        let heading = screen
            .elements
            .iter()
            .find(|element| element.label == "Level Complete");
        let (sheet, axis) = (heading.unwrap().area, usize::from(height > width));
        for (cell, light) in screen.cells() {
            assert!(
                light.area[axis] + light.area[axis + 2] < sheet[axis],
                "{cell:?} at {width}"
            );
        }
    }
}

#[test]
fn a_notice_covers_no_figure_and_stays_in_its_puzzle() {
    let device = device();
    let player = Player::start(&device, "#/fill-the-gap");
    for id in ["menu", "share"] {
        player.tap(id);
    }
    let screen = player.screen();
    let [_, top, _, height] = screen.control("dismiss").area;
    assert!(screen.control("score").area[1] >= top + height);
    player.visit("#/lights-out/1");
    assert_eq!(player.screen().notice(), None);
}
