//! What the five puzzles share as one game, played through the shipped scenes.

mod backups;
mod dailies;
mod dialogs;
mod introductions;
mod keyboard;
mod languages;
mod links;
mod other_apps;
mod places;
mod records;
mod rewards;
mod sight;

use quintet_game::platform::mirror::Mirror;
use quintet_harness::{Device, Player, Screen, enter_project, tap_at};

const TODAY: &str = "2026-12-25";

fn device() -> Device {
    enter_project();
    let device = Device::default();
    device.set_date(TODAY);
    device
}

/// What is on the board and in the dock or the word list, whatever the screen's size.
fn board(screen: &Mirror) -> Vec<String> {
    let parts = screen.elements.iter().map(|element| &element.data);
    let parts = parts.filter(|data| {
        ["state", "piece"]
            .iter()
            .any(|name| data.contains_key(*name))
    });
    parts.map(|data| format!("{data:?}")).collect()
}

fn says(screen: &Mirror, words: &str) -> bool {
    (screen.elements.iter()).any(|element| element.label.contains(words))
}

/// Taps the control that has this `data-id` and `data-value`.
fn pick(player: &Player, id: &str, value: u32) {
    let screen = player.screen();
    let mut all = screen.having("value").into_iter();
    let found =
        all.find(|element| element.data["id"] == id && element.data["value"] == value.to_string());
    player.send(tap_at(found.unwrap().centre()));
}

/// Finds the first word of Word Search's list that is still open.
fn find_word(player: &Player) {
    let screen = player.screen();
    let mut words = screen.having("word").into_iter();
    let word = words.find(|word| word.data["state"] == "open").unwrap();
    let cells = screen.cells_of(&word.data["word"]).into_iter();
    player.swipe(
        &cells
            .map(|cell| screen.cell(cell).centre())
            .collect::<Vec<_>>(),
    );
}

/// The link that the menu copies.
fn share(player: &Player, device: &Device) -> String {
    for id in ["menu", "share", "dismiss"] {
        player.tap(id);
    }
    device.copied()
}
