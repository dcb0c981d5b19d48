use super::{device, pick, says};
use quintet_game::platform::Key;
use quintet_game::ui::LANGUAGES;
use quintet_harness::{Player, Screen};

/// Smaller text is hard to read on a phone.
const LEAST_SIZE: f32 = 10.0;

/// Each line is an address, or ids to tap in turn.
const TOUR: &[&str] = &[
    "#/",
    "today calendar",
    "statistics later later later later",
    "more backup",
    "more keys",
    "more about",
    "settings languages",
    "#/shared/blue/1/cut",
    "#/lights-out/1",
    "hint",
    "menu help",
    "menu levels",
    "menu boards",
    "#/lights-out/three/1",
    "menu help",
    "#/lights-out/wrap/1",
    "menu help",
    "#/lights-out/shapes/1",
    "menu help",
    "#/blue/18",
    "hint",
    "menu help",
    "#/daily/lights-out/2026-09-28",
    "#/lines-to-fill/1",
    "menu help",
    "#/lines-to-fill/501",
    "menu levels",
    "#/lines-to-fill/bridges/1",
    "menu help",
    "#/lines-to-fill/checkpoints/1",
    "menu help",
    "#/word-search",
    "menu help",
    "picker own-words list-choices",
    "#/word-search/computer/pt/12x12",
    "#/lights-out/large-7x7/120",
    "#/blue/12",
    "hint",
    "#/fill-the-gap/classic-1010/fair",
    "menu help",
];

struct Proofreader {
    faults: Vec<String>,
}

impl Proofreader {
    fn read(&mut self, player: &Player, place: &str) {
        let screen = player.screen();
        assert!(!screen.lettering.is_empty(), "{place}");
        let faulty = screen
            .lettering
            .iter()
            .filter(|run| run.spills || run.size < LEAST_SIZE);
        let language = &screen.language;
        (self.faults).extend(faulty.map(|run| format!("{language} {place}: {run:?}")));
    }
}

fn speak(player: &Player, language: usize) {
    player.tap("settings");
    player.tap("languages");
    let value = (language + 1).to_string();
    while !(player.screen().having("value").iter())
        .any(|element| element.data["id"] == "pick-language" && element.data["value"] == value)
    {
        player.tap("more-languages");
    }
    pick(player, "pick-language", language as u32 + 1);
    assert_eq!(player.screen().language, LANGUAGES[language].code);
    player.close_dialogs();
}

#[test]
fn nothing_is_clipped_on_the_smallest_screen_in_any_language() {
    proofread(320, 568);
}

#[test]
fn nor_when_it_is_turned() {
    proofread(568, 320);
}

fn proofread(width: u32, height: u32) {
    let mut reader = Proofreader { faults: Vec::new() };
    let device = device();
    device.set_reduced_motion(true);
    device.endanger_saves();
    let player = Player::start(&device, "");
    player.resize(width, height);
    for puzzle in ["lights-out", "lines-to-fill", "word-search", "fill-the-gap"] {
        player.visit(&format!("#/daily/{puzzle}/2026-09-28"));
        reader.read(&player, puzzle);
        player.tap("hint");
        player.finish();
        for language in 0..LANGUAGES.len() {
            // On the lowest screen, the result covers the menu's button.
            player.tap("view-board");
            player.tap("menu");
            speak(&player, language);
            player.tap("view-result");
            reader.read(&player, puzzle);
        }
    }
    for language in 0..LANGUAGES.len() {
        player.visit("#/");
        if player.screen().notice().is_some() {
            player.tap("dismiss");
        }
        speak(&player, language);
        for stop in TOUR {
            if stop.starts_with('#') {
                player.visit(stop);
                reader.read(&player, stop);
            }
            for id in stop.split(' ').filter(|_| !stop.starts_with('#')) {
                player.tap(id);
                reader.read(&player, stop);
            }
            while player.screen().data.contains_key("dialog") || player.screen().notice().is_some()
            {
                player.press(&[Key::Back]);
            }
        }
    }
    assert!(reader.faults.is_empty(), "{}", reader.faults.join("\n"));
}

#[test]
fn the_language_follows_the_system_until_the_player_picks_one() {
    let device = device();
    device.set_language("de-AT");
    let player = Player::start(&device, "#/word-search");
    assert!(player.screen().address.ends_with("/de"));
    for id in ["menu", "settings", "languages"] {
        player.tap(id);
    }
    pick(&player, "pick-language", 8);
    assert!(says(&player.screen(), "Настройки") && says(&player.screen(), "Время"));
    drop(player);

    let player = Player::start(&device, "");
    assert_eq!(player.screen().language, "ru");
    player.tap("settings");
    player.tap("languages");
    pick(&player, "pick-language", 0);
    assert!(says(&player.screen(), "Einstellungen"));
}
