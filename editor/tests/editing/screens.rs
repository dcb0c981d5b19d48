//! Screens made and changed on the command line, then checked and played.

use crate::check::{assert_fault, check};
use quintet_game::{puzzles::PUZZLES, ui::LANGUAGES};
use quintet_harness::{Device, Player, ProjectCopy, Screen};
use std::{fs, process::Command};

const MORE: &str = "data/shell/more.ui";

/// What the editor prints, or its error.
fn editor(line: &str) -> Result<String, String> {
    let mut editor = Command::new(env!("CARGO_BIN_EXE_editor"));
    let output = editor.args(line.split(' ')).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.success() {
        true => Ok(text(output.stdout)),
        false => Err(text(output.stderr)),
    }
}

fn screen(file: &str, edit: &str) -> String {
    editor(&format!("screen {file} {edit}")).unwrap()
}

/// Removes the last `count` widgets whose line in the outline ends with `ending`.
fn remove_last(file: &str, ending: &str, count: usize) {
    let outline = screen(file, "show");
    let lines = outline.lines().rev().filter(|line| line.ends_with(ending));
    let numbers: Vec<_> = lines
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    screen(file, &format!("remove {}", numbers[..count].join(" ")));
}

fn buttons(player: &Player) -> Vec<String> {
    let elements = player.screen().elements.into_iter();
    let buttons = elements.filter(|element| element.role != "status");
    buttons
        .filter_map(|element| element.data.get("id").cloned())
        .collect()
}

/// The values of the buttons `id` on each of three pages.
fn pages(player: &Player, id: &str, more: &str) -> [Vec<u32>; 3] {
    [(); 3].map(|()| {
        let screen = player.screen();
        let shown = screen
            .having("value")
            .into_iter()
            .filter(|button| button.data["id"] == id);
        player.tap(more);
        shown
            .map(|button| button.data["value"].parse().unwrap())
            .collect()
    })
}

#[test]
fn a_screen_is_changed_without_a_mouse_and_the_game_follows() {
    let _project = ProjectCopy::enter();
    screen(MORE, "remove keys");
    screen(MORE, "move about --before open-link");
    screen(
        MORE,
        "copy vibration --from data/shell/settings.ui --into card plate.top=#ffb21e",
    );
    screen(MORE, "set vibration margin=1,2,3,4 height=50");
    let fields = screen(MORE, "show vibration");
    for field in [
        "plate.top=#ffb21eff",
        "margin=1,2,3,4",
        "height=50",
        "role=Switch",
    ] {
        assert!(fields.lines().any(|line| line == field), "{fields}");
    }
    assert!(check(&[MORE]).0);

    let device = Device::default();
    let player = Player::start(&device, "");
    player.tap("more");
    assert_eq!(
        buttons(&player),
        ["close", "about", "open-link", "backup", "vibration"]
    );
    // It is the settings' button, and works here too: off, and then on with a buzz.
    for buzzes in [0, 1] {
        player.tap("vibration");
        assert_eq!(device.take_vibrations().len(), buzzes);
    }
}

#[test]
fn a_command_that_cannot_be_done_says_why_and_changes_nothing() {
    let _project = ProjectCopy::enter();
    let before = fs::read(MORE).unwrap();
    for (line, reason) in [
        (
            "screen FILE set nothing id=a",
            "no widget is called nothing",
        ),
        ("screen FILE set Icon size=3", "give its number"),
        ("screen FILE set about id=a colour=red", "no field colour"),
        ("screen FILE set about plate.top=red", "#rrggbb"),
        ("screen FILE set about margin=1,2", "4 numbers"),
        ("screen FILE set about flow=Sideways", "Layers, Row, Column"),
        (
            "screen FILE move card --into about",
            "inside or before itself",
        ),
        ("screen FILE remove about 9999", "no widget is called 9999"),
        ("screen data/shell/none.ui show", "there is no file"),
        (
            "screen data/blue/levels.txt show",
            "could not be read as a screen",
        ),
        ("new screen FILE --force", "the only source of that screen"),
        ("new screen data/shell/new.txt", "must end in .ui"),
    ] {
        let error = editor(&line.replace("FILE", MORE)).unwrap_err();
        assert!(error.contains(reason), "{line}: {error}");
        assert_eq!(fs::read(MORE).unwrap(), before, "{line}");
    }
}

#[test]
fn the_check_names_what_the_game_does_not_know() {
    let _project = ProjectCopy::enter();
    let hud = "data/lights-out/hud.ui";
    for (file, edit, fault) in [
        (
            MORE,
            "set about id=abuot",
            r#"widget "about": no action is named "abuot""#,
        ),
        (MORE, "set about label=abuot", r#"no message named "abuot""#),
        (MORE, "set more message=moer", r#"no message named "moer""#),
        (
            MORE,
            "set card id=crad",
            r#"no part of this screen is named "crad""#,
        ),
        (
            hud,
            "set undo id=show-timer",
            r#"no action is named "show-timer""#,
        ),
        (
            hud,
            "set goal id=words",
            r#"no part of this screen is named "words""#,
        ),
        (
            hud,
            "set par-value readout=pat",
            r#"no message named "pat-spoken""#,
        ),
        (
            "data/shell/boards.ui",
            "remove more-boards",
            r#"0 of "more-boards", and needs 1"#,
        ),
        (
            "data/word-search/picker.ui",
            "remove more-themes",
            r#"0 of "more-themes""#,
        ),
    ] {
        let whole = fs::read(file).unwrap();
        screen(file, edit);
        assert_fault(file, fault);
        fs::write(file, whole).unwrap();
    }
}

#[test]
fn the_blank_screens_are_enough_to_play_on() {
    let _project = ProjectCopy::enter();
    for name in ["card", "hud", "menu", "help", "result"] {
        let file = format!("data/lights-out/{name}.ui");
        fs::remove_file(&file).unwrap();
        editor(&format!("new screen {file}")).unwrap();
        assert!(check(&[&file]).0, "{file}");
    }
    let player = Player::start(&Device::default(), "");
    for id in ["lights-out", "skip", "menu", "help", "close", "close"] {
        player.tap(id);
    }
    player.solve();
    player.tap("next");
    assert_eq!(player.screen().address, "#/lights-out/2");
}

#[test]
fn a_list_is_paged_by_the_room_that_its_file_gives_it() {
    let _project = ProjectCopy::enter();
    remove_last("data/shell/today.ui", "Button pick-daily", 2);
    remove_last("data/shell/languages.ui", "Button pick-language", 3);
    remove_last("data/shell/boards.ui", "Button pick-board", 4);
    remove_last("data/word-search/picker.ui", "Button language", 3);
    remove_last("data/word-search/picker.ui", "Button theme", 2);
    fs::write(
        "data/lights-out/boards.txt",
        "lights-out\ndiamond\nlarge-7x7",
    )
    .unwrap();

    let player = Player::start(&Device::default(), "");
    let open = |address, ids: &[&str]| {
        player.visit(address);
        ids.iter().for_each(|id| player.tap(id));
    };
    open("#/lights-out", &["menu", "boards"]);
    assert_eq!(
        pages(&player, "pick-board", "more-boards"),
        [vec![0, 1], vec![2], vec![0, 1]]
    );

    open("#/", &["settings", "languages"]);
    let [first, second, _] = pages(&player, "pick-language", "more-languages");
    assert_eq!(
        (first, &second[..3]),
        (vec![0, 1, 2, 3, 4, 5], &[0, 6, 7][..])
    );
    assert_eq!(second.len(), 1 + (LANGUAGES.len() - 5).min(5));

    open("#/word-search/fruits/uk", &["picker"]);
    let [first, ..] = pages(&player, "language", "more-word-languages");
    assert_eq!(first, [9, 10, 11]);
    let [first, second, _] = pages(&player, "theme", "more-themes");
    assert_eq!((first, second[0]), (vec![0, 1, 2, 3], 4));

    open("#/daily", &["more-dailies", "pick-daily"]);
    assert_eq!(player.screen().data["screen"], PUZZLES[4].name);
}
