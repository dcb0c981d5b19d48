//! What Android asks of the shell, in a real window: suspend, resume and the Back key.
#![cfg(target_os = "linux")]

mod speakers;
mod system;
mod window;

use quintet_harness::Screen;
use window::{Phone, eventually};

/// Whether the lit buttons, and no others, are bright on the screen. Only our pass draws them.
fn board_is_drawn(phone: &Phone) -> bool {
    let screen = phone.screen();
    let cells = screen.cells();
    let pixels = phone.pixels(cells.iter().map(|(_, button)| button.centre()));
    let bright = pixels.iter().map(|pixel| pixel.iter().max() > Some(&180));
    let lit = || cells.iter().map(|(_, button)| button.data["state"] == "on");
    lit().any(|lit| lit) && bright.eq(lit())
}

#[test]
fn picture_and_sound_come_back_after_a_suspend_whether_resting_or_drawing() {
    Phone::run("#/lights-out/30", |phone| {
        let mut stream = phone.speakers.wait_for_sound();
        for (moves, resting) in [(1, true), (2, false)] {
            eventually("the board is drawn", || board_is_drawn(phone));
            let screen = phone.screen();
            phone.tap(screen.cell(screen.solution()[0]));
            phone.wait_for(|screen| screen.value("moves") == moves);
            let picture = phone.final_picture();

            phone.suspend(resting);
            eventually("the window goes", || !board_is_drawn(phone));
            eventually("the stream closes", || !stream.exists());

            phone.resume();
            eventually("the same picture is back", || {
                phone.final_picture() == picture
            });
            stream = phone.speakers.wait_for_sound();
        }
    });
}

#[test]
fn back_closes_a_card_then_returns_to_the_hub_then_leaves() {
    Phone::run("#/lights-out", |phone| {
        let open = |id| {
            phone.tap(phone.screen().control(id));
            phone.wait_for(|screen| screen.find("close").is_some());
        };
        let back_to = |name: &str| {
            phone.press_back();
            phone
                .wait_for(|screen| screen.data["screen"] == name && screen.find("close").is_none());
            assert_eq!(phone.device.times_left(), 0);
        };
        open("menu");
        back_to("lights-out");
        back_to("hub");
        open("settings");
        back_to("hub");
        phone.press_back();
        eventually("the game leaves", || phone.device.times_left() == 1);
    });
}
