//! `editor check`, with one broken file for each kind of fault.

use crate::edits::{Edits, POSITION};
use editor::{
    headless::Job,
    templates::{Template, create},
};
use fyrox::{
    core::algebra::{Vector2, Vector3},
    scene::sound::SoundBufferResource,
};
use quintet_game::{
    kit::Start,
    puzzles::{fill_the_gap::PieceFamily, lights_out::Pattern},
};
use quintet_harness::{Device, Player, ProjectCopy, Screen};
use std::{fs, process::Command};

/// Whether all passed, and the lines printed.
pub fn check(paths: &[&str]) -> (bool, Vec<String>) {
    let output = Command::new(env!("CARGO_BIN_EXE_editor"))
        .arg("check")
        .args(paths)
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    (
        output.status.success(),
        printed.lines().map(str::to_owned).collect(),
    )
}

pub fn assert_fault(path: &str, words: &str) {
    let (passed, lines) = check(&[path]);
    let [line] = &lines[..] else {
        panic!("{lines:?}")
    };
    assert!(
        !passed && line.starts_with(&format!("FAULT  {path}: ")) && line.contains(words),
        "{line}"
    );
}

type Break = fn(Job) -> Job;

fn assert_faults(path: &str, template: Template, cases: &[(Break, &str)]) {
    let project = ProjectCopy::enter();
    create(template, &project.path(), true).unwrap();
    assert!(check(&[path]).0);
    let whole = fs::read(path).unwrap();
    for (damage, words) in cases {
        damage(Job::default().open(path)).save().run().unwrap();
        assert_fault(path, words);
        fs::write(path, &whole).unwrap();
    }
}

#[test]
fn faults_of_lights_out() {
    let path = "data/lights-out/new.rgs";
    assert_faults(
        path,
        Template::LightsOut {
            path: path.into(),
            rows: 5,
            cols: 5,
        },
        &[
            (
                |job| job.set("Button 0,1", POSITION, Vector3::new(-2.0f32, 0.0, -2.0)),
                "node \"Button 0,1\": Button 0,0 and Button 0,1 are in the same cell",
            ),
            (
                |job| {
                    job.set_field("Board", "start", Start::Painted).set_field(
                        "Button 0,0",
                        "lit",
                        true,
                    )
                },
                "node \"Board\": no presses turn the painted lights off",
            ),
            (
                |job| job.set("Base", "stretch", Vector3::new(12.0f32, 0.0, 4.0)),
                "dp on a phone; a finger needs 44",
            ),
            (
                |job| job.set_field("Board", "sounds.win", None::<SoundBufferResource>),
                "the sound win is not set",
            ),
            (
                |job| job.set_field("Board", "sounds.music", "gone.ogg".to_owned()),
                "the music \"gone.ogg\" is no file",
            ),
            (
                |job| job.set_field("Board", "variant", "classic".to_owned()),
                "set the board's variant to new",
            ),
            (
                |job| job.set_field("Button 1,1", "double", true),
                "Button 1,1 is double, which needs the wiring's three_states",
            ),
            (
                |job| {
                    job.delete("Wiring")
                        .set_field("Button 1,1", "pattern", Pattern::Star)
                },
                "Button 1,1 has a pattern, which needs wiring.rgs",
            ),
            (
                |job| job.set_field("Wiring", "sounds.wrap", None::<SoundBufferResource>),
                "node \"Wiring\": the sound wrap is not set",
            ),
            (|job| job.delete("Camera"), "it has no camera"),
            (|job| job.delete("Board"), "no node has a board script"),
        ],
    );
}

#[test]
fn faults_of_fill_the_gap() {
    fn dealing(job: Job, rows: &str) -> Job {
        let piece = PieceFamily {
            rows: rows.into(),
            weight: 1,
            turns: false,
            color: 0,
        };
        job.set_field("Board", "pieces", vec![piece])
    }
    let path = "data/fill-the-gap/new.rgs";
    assert_faults(
        path,
        Template::FillTheGap {
            path: path.into(),
            rows: 5,
            cols: 5,
        },
        &[
            (
                |job| job.delete("Place 2"),
                "the dock needs 3 places, and has 2",
            ),
            (
                |job| dealing(job.delete("Slot 2,2"), "###/###/###"),
                "the piece ###/###/### fits nowhere",
            ),
            (
                |job| dealing(job.set_field("Slot 2,2", "filled", true), "###/###/###"),
                "no piece fits",
            ),
            (
                |job| job.set_field("Place 3", "size", Vector2::new(1.0f32, 1.0)),
                "node \"Place 3\": Place 3 is",
            ),
        ],
    );
}

#[test]
fn faults_of_the_other_puzzles() {
    let path = "data/lines-to-fill/new.rgs";
    let island: Break = |job| job.set_field("Tile 4,9", "painted", 1u8);
    assert_faults(
        path,
        Template::LinesLevel { path: path.into() },
        &[(island, "no lines can cover every tile")],
    );

    let path = "data/word-search/new.rgs";
    let unknown: Break = |job| job.set_field("Board", "themes", vec!["moons".to_owned()]);
    let template = Template::WordSearch {
        path: path.into(),
        side: 6,
    };
    assert_faults(
        path,
        template,
        &[
            (unknown, "moons.txt"),
            (|job| job.delete("Tile 2,2"), "a full square"),
        ],
    );

    let path = "data/blue/levels/new.rgs";
    assert_faults(
        path,
        Template::Blue {
            path: path.into(),
            mechanic: "merge".into(),
        },
        &[
            (
                |job| job.delete("Piece 0,0"),
                "node \"Level\": no moves turn this level blue",
            ),
            (
                |job| job.set_field("Piece 1,1", "pattern", "?".to_owned()),
                "node \"Piece 1,1\": Piece 1,1 needs a pattern",
            ),
        ],
    );
}

#[test]
fn a_missing_or_damaged_file_is_named_and_the_game_gives_the_hub() {
    let _project = ProjectCopy::enter();
    let scene = "data/lights-out/lights-out.rgs";
    for (file, words) in [
        ("shaders/sky.shader", "the material of Sky"),
        ("meshes/base.surface", "the mesh of Base"),
        ("button.rgs", "the prefab of Button"),
        ("lights-out.rgs", "could not be read"),
    ] {
        let path = format!("data/lights-out/{file}");
        let whole = fs::read(&path).unwrap();
        fs::write(&path, &whole[..whole.len() / 2]).unwrap();
        assert_fault(scene, words);
        let player = Player::start(&Device::default(), "#/lights-out");
        let screen = player.screen();
        assert!(
            screen.data["screen"] == "hub" && screen.notice().unwrap().contains(words),
            "{screen:?}"
        );
        // The engine logs the file that it could not load.
        player.take_errors();
        fs::write(&path, whole).unwrap();
    }
    fs::remove_file("data/lights-out/sounds/click.wav").unwrap();
    assert_fault(scene, "the file of the sound click is missing");
    assert_fault("data/nothing.rgs", "no such file");
}

#[test]
fn a_text_files_fault_has_its_line_and_its_habits_of_saving_do_not_matter() {
    let _project = ProjectCopy::enter();
    for (path, text, words) in [
        (
            "pack.txt",
            "level 1\n211\n\n# Two\nlevel 2\n121\n",
            "line 5: in level 2, no lines can cover",
        ),
        (
            "pack.txt",
            "level 1\n211\n11\n",
            "line 3: row 2 has 2 cells",
        ),
        (
            "theme.txt",
            "[en] Moons\nEuropa\nIo\n",
            "line 3: \"Io\" cannot be used",
        ),
        ("words.txt", "Europa\nI\n", "line 2: \"I\" cannot be used"),
        (
            "data/lights-out/boards.txt",
            "lights-out\ngone: Gone\n",
            "line 2: there is no scene data/lights-out/gone.rgs",
        ),
        ("data/blue/levels.txt", "inward\n../cross\n", "line 2"),
    ] {
        for saved in [
            text.to_owned(),
            format!("\u{feff}{}", text.replace('\n', " \r\n")),
        ] {
            fs::write(path, saved).unwrap();
            assert_fault(path, words);
        }
    }
    fs::write("pack.txt", "\u{feff}\r\n  level 1 \r\n\r\n 2 1 1\r\n").unwrap();
    assert_eq!(
        check(&["pack.txt"]),
        (
            true,
            vec!["ok     pack.txt: 1 level, all solvable".to_owned()]
        )
    );
}

#[test]
fn a_node_that_the_published_game_lacks_is_a_fault_and_does_not_stop_play() {
    use fyrox::{core::type_traits::TypeUuidProvider, scene::sound::listener::Listener};

    let _project = ProjectCopy::enter();
    let path = "data/lights-out/lights-out.rgs";
    let [sparks, listener] = [
        quintet_game::draw::Particles::type_uuid(),
        Listener::type_uuid(),
    ];
    let scene = fs::read_to_string(path).unwrap();
    fs::write(
        path,
        scene.replace(&sparks.to_string(), &listener.to_string()),
    )
    .unwrap();
    assert_fault(path, "node \"Sparks\": the published game leaves out");

    let player = Player::start(&Device::default(), "#/lights-out/1");
    player.solve();
    assert_eq!(player.screen().data["phase"], "won");
}
