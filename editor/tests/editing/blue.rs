//! Blue levels, made from templates and changed with no Rust.

use crate::edits::{Edits, POSITION, assert_refused};
use editor::{
    headless::Job,
    templates::{self, Template},
};
use fyrox::core::algebra::Vector3;
use quintet_harness::{Device, Player, ProjectCopy, Screen, tap_at};
use std::fs;

const SCENE: &str = "data/blue/levels/new.rgs";

/// Lists a new level of `mechanic` as the first of two.
fn add_level(mechanic: &str) -> ProjectCopy {
    let project = ProjectCopy::enter();
    let template = Template::Blue {
        path: SCENE.into(),
        mechanic: mechanic.into(),
    };
    templates::create(template, &project.path(), false).unwrap();
    fs::write(
        "data/blue/levels.txt",
        "\u{feff}new.rgs \r\n\r\nnew # again\r\n",
    )
    .unwrap();
    project
}

fn edit(edits: impl FnOnce(Job) -> Job) {
    edits(Job::default().open(SCENE)).save().run().unwrap();
}

#[test]
fn a_retuned_level_is_played_as_it_was_left() {
    let _project = add_level("cross");
    edit(|job| {
        (job.set_field("Tile 0,0", "value", 0i8))
            .set_field("Tile 0,1", "value", 0i8)
            .set_field("Tile 1,0", "value", 0i8)
            .delete("Tile 0,2")
            .set_field("Level", "nudge", "Only { one } is needed.".to_owned())
            .set_field("Level", "vibration", 40u32)
    });
    let device = Device::default();
    let player = Player::start(&device, "#/blue");
    assert_eq!(player.screen().having("shape").len(), 8);
    player.tap("hint");
    assert!(
        player
            .screen()
            .elements
            .iter()
            .any(|line| line.label == "Only { one } is needed.")
    );
    player.send(tap_at(player.screen().shape("Tile 2,2").centre()));
    assert_eq!(player.screen().address, "#/blue/2");
    assert_eq!(device.take_vibrations(), [40]);
}

#[test]
fn a_refused_move_changes_nothing_and_a_dead_end_points_at_reset() {
    let _project = add_level("merge");
    let device = Device::default();
    let player = Player::start(&device, "#/blue");
    let start = player.screen();
    let drag = |from, to| player.swipe(&[from, to].map(|name| start.shape(name).centre()));
    drag("Piece 0,0", "Piece 0,1");
    assert_eq!(
        (player.screen(), device.take_vibrations()),
        (start.clone(), vec![])
    );

    drag("Piece 1,0", "Piece 0,0");
    assert_eq!(
        player.screen().shape("Piece 0,0").label,
        "Disc of size 2. Row 1, column 1, drag it"
    );
    assert!(player.screen().control("reset").data.contains_key("hint"));
    player.tap("undo");
    assert!(player.screen().having("hint").is_empty());
}

#[test]
fn a_broken_level_gives_the_hub_and_names_the_cause() {
    let _project = add_level("inward");
    edit(|job| job.set("Control 0,0", POSITION, Vector3::new(9.0f32, 0.0, 9.0)));
    assert_refused("#/blue", "Control 0,0 must sit amid four pieces");
    fs::write("data/blue/levels.txt", "new\nnew again\n").unwrap();
    assert_refused("#/blue", "levels.txt, line 2");
    fs::write("data/blue/levels.txt", "missing\n").unwrap();
    assert_refused("#/blue", "missing.rgs: it could not be read");
}

#[test]
fn a_level_that_cannot_be_won_gives_the_hub() {
    let _project = add_level("merge");
    edit(|job| job.delete("Piece 0,0"));
    assert_refused("#/blue", "no moves turn this level blue");
}
