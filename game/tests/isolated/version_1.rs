//! What version 1 stored. Never edit a fixture: add a folder.

use fyrox::walkdir::WalkDir;
use quintet_game::platform::{Answer, FolderStorage, Key, News, mirror::Mirror};
use quintet_game::puzzles::PUZZLES;
use quintet_harness::{Device, Player, ProjectCopy, Screen, project_root};
use quintet_rules::save::{Outcome, Saves};
use std::{
    fs,
    path::{Path, PathBuf},
};

fn fixture(name: &str) -> PathBuf {
    project_root().join("game/tests/fixtures").join(name)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    let files = WalkDir::new(from).into_iter().flatten();
    for file in files.filter(|file| file.path().is_file()) {
        fs::copy(
            file.path(),
            to.join(file.path().strip_prefix(from).unwrap()),
        )
        .unwrap();
    }
}

/// The saves were made on these, so retuning the shipped scenes disturbs no test here.
fn enter_old_scenes() -> ProjectCopy {
    let copy = ProjectCopy::enter();
    copy_folder(&fixture("scenes-v1"), "data".as_ref());
    fs::write("data/blue/levels.txt", "merge").unwrap();
    fs::copy(
        fixture("played-v1/levels.txt"),
        "data/lines-to-fill/levels.txt",
    )
    .unwrap();
    copy
}

#[test]
fn its_scenes_are_played_and_journalled_as_they_were() {
    let _copy = enter_old_scenes();
    let device = Device::default();
    let player = Player::start(&device, "#/lights-out");
    for id in ["menu", "settings", "vibration", "close", "close"] {
        player.tap(id);
    }
    for address in [
        "#/lights-out/1",
        "#/blue/1",
        "#/lines-to-fill/1",
        "#/word-search/fruits/en/8x8",
        "#/fill-the-gap",
    ] {
        player.visit(address);
        assert_eq!(player.screen().address, address);
        player.finish();
    }

    let first_game = |folder, puzzle| {
        let mut saves = Saves::new(Box::new(FolderStorage(folder)));
        let Outcome {
            level,
            moves,
            par,
            seconds,
            score,
            stars,
            ..
        } = saves.journal().outcomes(puzzle)[0];
        // Fill the Gap deals at random, and a test takes as long as it takes.
        (
            level,
            score.is_none().then_some(moves),
            par,
            seconds.is_some(),
            stars.is_some(),
        )
    };
    for puzzle in PUZZLES {
        let then = first_game(fixture("played-v1/saves"), puzzle.name);
        assert_eq!(
            first_game(device.saves(), puzzle.name),
            then,
            "{}",
            puzzle.name
        );
    }
}

#[test]
fn saves_from_real_play_show_what_they_showed_then() {
    let _copy = enter_old_scenes();
    let device = Device::default();
    device.set_date(PLAYED_ON);
    copy_folder(&fixture("played-v1/saves"), &device.saves());
    assert_seen_as_then(&Player::start(&device, ""));
}

#[test]
fn so_does_their_backup_on_a_new_device() {
    let _copy = enter_old_scenes();
    let device = Device::default();
    device.set_date(PLAYED_ON);
    let player = Player::start(&device, "");
    let backup = fs::read(fixture("played-v1/backup.json")).unwrap();
    player.report(News::Answer(Answer::Opened(backup)));
    player.tap("dismiss");
    assert_seen_as_then(&player);
}

/// What the screens say today beyond what they said then, and what it follows.
const ADDED: [(&str, &str); 7] = [
    ("Blue | 1 | Solved | 1 | At par", " | 0 | Dailies"),
    ("Level 2 · 3 stars", ". In progress"),
    ("Blue, 1 of 1", ". In progress"),
    ("Lines to Fill, Level 2", ". In progress"),
    ("Your words", " · 8×8. In progress"),
    ("Best 17", " · Fair. In progress"),
    ("record 1:14", " · 3 stars"),
];

/// `seen.txt` is what [`look_around`] gave in version 1.
fn assert_seen_as_then(player: &Player) {
    let then = fs::read_to_string(fixture("played-v1/seen.txt")).unwrap();
    let now = (ADDED.iter()).fold(then, |text, (old, more)| {
        text.replace(old, &format!("{old}{more}"))
    });
    assert_eq!(look_around(player), now.lines().collect::<Vec<_>>());
}

const PLAYED_ON: &str = "2026-12-25";

/// The games that were left in progress.
const GAMES: [&str; 7] = [
    "#/lights-out/2",
    "#/blue/1",
    "#/lines-to-fill/2",
    "#/word-search/animals/en/8x8",
    "#/word-search/own/en/8x8",
    "#/fill-the-gap/fair",
    "#/daily/lights-out/2026-12-24",
];

fn position(screen: &Mirror) -> String {
    let parts = screen.elements.iter().filter_map(|element| {
        let state = ["state", "piece"]
            .iter()
            .find_map(|name| element.data.get(*name));
        state.or(element.data.get("shape").map(|_| &element.label))
    });
    parts.cloned().collect::<Vec<_>>().join(" ")
}

/// The labels of the elements that have one of `ids`, or with none, of the charts and plain text.
fn labels(screen: &Mirror, ids: &[&str]) -> String {
    let shown = screen.elements.iter().filter(|element| {
        element
            .data
            .get("id")
            .map_or(ids.is_empty(), |id| ids.contains(&id.as_str()))
    });
    shown
        .map(|element| element.label.as_str())
        .collect::<Vec<_>>()
        .join(" | ")
}

/// All that a player sees of their saves.
fn look_around(player: &Player) -> Vec<String> {
    let puzzles = [
        "lights-out",
        "blue",
        "lines-to-fill",
        "word-search",
        "fill-the-gap",
    ];
    let mut seen = vec![labels(&player.screen(), &puzzles)];
    player.tap("today");
    seen.push(labels(&player.screen(), &["calendar"]));
    player.tap("close");
    player.tap("statistics");
    for _ in puzzles {
        seen.push(labels(&player.screen(), &[]));
        player.tap("later");
    }
    player.visit("#/word-search/animals/en/8x8");
    player.tap("picker");
    let themes = labels(&player.screen(), &["theme"]);
    seen.extend(
        themes
            .split(" | ")
            .filter(|theme| theme.contains("record"))
            .map(String::from),
    );
    for address in GAMES {
        player.visit(address);
        seen.push(format!("{address}: {}", position(&player.screen())));
        player.press(&[Key::Undo]);
        seen.push(format!("undone: {}", position(&player.screen())));
        assert_eq!(player.screen().notice(), None);
    }
    seen
}
