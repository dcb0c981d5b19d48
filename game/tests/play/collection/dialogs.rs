//! Dialogs open over each other, and shield the board as they close.

use super::{board, device, pick, says};
use quintet_game::platform::{Key, News};
use quintet_harness::{Player, Screen, idle_frames, tap_at};

fn dialog(player: &Player) -> Option<String> {
    player.screen().data.get("dialog").cloned()
}

#[test]
fn closing_a_dialog_returns_to_the_one_that_opened_it() {
    let device = device();
    let player = Player::start(&device, "#/daily");
    player.tap("calendar");
    pick(&player, "pick-day", 3);
    for under in ["calendar", "today"] {
        player.tap("close");
        assert_eq!(dialog(&player).unwrap(), under);
    }

    player.visit("#/blue/1");
    for id in ["menu", "settings", "languages"] {
        player.tap(id);
    }
    assert_eq!(player.screen().depth, 4);
    player.press(&[Key::Back]);
    assert_eq!(dialog(&player).unwrap(), "settings");
    player.report(News::BackTo(1));
    assert_eq!((dialog(&player), player.screen().depth), (None, 1));
    player.report(News::BackTo(0));
    assert_eq!(player.screen().address, "#/");
}

#[test]
fn the_second_tap_of_a_double_tap_does_not_reach_the_game() {
    // Without a window, twenty updates are about a second.
    for (frames, hints) in [(4, 0), (20, 1)] {
        let device = device();
        let player = Player::start(&device, "#/lights-out/1");
        let [x, y] = player.screen().control("hint").centre();
        player.solve();
        // Next Level lies over the top of Hint.
        let tap = tap_at([x, y.midpoint(player.screen().control("next").centre()[1])]);
        player.send(
            tap.clone()
                .into_iter()
                .chain(idle_frames(frames))
                .chain(tap),
        );
        let screen = player.screen();
        assert_eq!(screen.value("level"), 2);
        assert_eq!(screen.cells_having("hint").len(), hints);
    }
}

#[test]
fn without_a_clipboard_text_is_shown_to_copy_and_taken_from_a_field() {
    let device = device();
    device.block_clipboard();
    let player = Player::start(&device, "#/word-search");
    let (grid, offered) = (board(&player.screen()), || {
        player.screen().control("text-entry").data["text"].clone()
    });
    player.tap("menu");
    player.tap("share");
    let link = offered();
    player.tap("close");
    player.tap("picker");
    player.tap("own-words");
    assert_eq!(
        offered(),
        "",
        "the link has strayed into the player's words"
    );

    player.visit("#/");
    for id in ["more", "backup", "backup-copy"] {
        player.tap(id);
    }
    let backup = offered();
    player.tap("close");
    player.tap("backup-paste");
    player.enter_text(&backup);
    player.tap("use-text");
    assert!(says(&player.screen(), "added to your progress"));

    for id in ["dismiss", "close", "open-link"] {
        player.tap(id);
    }
    player.enter_text(&format!("Try this: {link}"));
    player.tap("use-text");
    assert_eq!(
        (board(&player.screen()), player.screen().address),
        (grid, link)
    );
}

#[test]
fn a_bad_address_is_explained_in_the_players_language() {
    let device = device();
    device.set_language("de");
    let player = Player::start(&device, "");
    for (address, words) in [
        ("#/blue/999", "Dieses Level gibt es nicht"),
        ("#/lights-out/star", "ein Spielfeld, star,"),
        ("#/word-search/cars", "Das Thema cars"),
        ("#/word-search/fruits/xx", "Die Sprache xx"),
    ] {
        player.visit(address);
        assert!(
            says(&player.screen(), words),
            "{:?}",
            player.screen().notice()
        );
        player.tap("dismiss");
    }
}
