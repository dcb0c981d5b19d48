//! What reaches the game from a phone's other apps, its text field and its settings.

use super::{board, device, says, share};
use quintet_game::platform::News;
use quintet_harness::{Player, Screen};

fn receive(player: &Player, text: impl AsRef<[u8]>) {
    player.report(News::Received(text.as_ref().to_vec()));
}

fn typed(player: &Player) -> String {
    player.screen().control("text-entry").data["text"].clone()
}

fn words(player: &Player) -> Vec<String> {
    let screen = player.screen();
    screen
        .having("word")
        .iter()
        .map(|word| word.label.clone())
        .collect()
}

#[test]
fn a_shared_link_opens_its_board_from_wherever_the_player_is() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/7");
    let (link, lights) = (share(&player, &device), board(&player.screen()));
    player.visit("#/blue/2");
    player.tap("menu");
    receive(&player, format!("Try this: https://example.org/{link}"));
    assert_eq!(
        (player.screen().address, board(&player.screen())),
        (link, lights)
    );
}

#[test]
fn a_shared_list_opens_in_your_words_even_as_the_game_starts() {
    for address in ["", "#/blue/1", "#/daily/word-search", "#/word-search"] {
        let device = device();
        device.copy("");
        device.report(News::Received("\u{feff}Mars\rVenus\r\nEarth".into()));
        let player = Player::start(&device, address);
        assert_eq!(typed(&player), "Mars\nVenus\nEarth", "from {address}");
        player.tap("start-own");
        assert_eq!(words(&player), ["Earth", "Mars", "Venus"]);
        player.tap("picker");
        player.tap("own-words");
        assert_eq!(typed(&player), "Mars\nVenus\nEarth");
    }
}

#[test]
fn a_shared_list_leaves_the_players_own_until_it_is_used() {
    let device = device();
    device.copy("");
    let player = Player::start(&device, "#/word-search");
    let open_own = || ["picker", "own-words"].map(|id| player.tap(id));
    open_own();
    player.enter_text("Pluto");

    let endless: String = (0..6000).map(|number| format!("word{number}\n")).collect();
    receive(&player, endless);
    assert!(typed(&player) == "Pluto" && says(&player.screen(), "5,000"));
    receive(&player, b"K\xe4se");
    assert!(player.screen().notice().unwrap().contains("not UTF-8"));
    player.tap("dismiss");
    receive(&player, "Mars");
    assert_eq!(typed(&player), "Mars");

    player.visit("#/");
    player.visit("#/word-search");
    open_own();
    assert_eq!(typed(&player), "Pluto");
}

#[test]
fn a_tap_on_the_text_box_opens_the_systems_field() {
    let device = device();
    device.copy("Mars");
    let player = Player::start(&device, "#/word-search");
    for id in ["picker", "own-words", "paste", "text-entry"] {
        player.tap(id);
    }
    assert_eq!(device.take_editing().as_deref(), Some("Mars"));
    player.enter_text("Mars, Venus");
    player.report(News::Activated(
        player.screen().control("text-entry").key.clone(),
    ));
    assert_eq!(device.take_editing().as_deref(), Some("Mars, Venus"));
    player.tap("start-own");
    assert_eq!(words(&player), ["Mars", "Venus"]);
}

#[test]
fn a_change_of_the_systems_language_is_followed_at_once() {
    let device = device();
    let player = Player::start(&device, "#/lights-out/3");
    let lights = board(&player.screen());
    device.set_language("de");
    player.report(News::Languages);
    assert_eq!(
        (player.screen().language, board(&player.screen())),
        ("de".into(), lights)
    );
}
