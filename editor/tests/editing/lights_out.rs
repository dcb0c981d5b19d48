//! Edits to a Lights Out scene, saved by the editor and then played.

use crate::edits::{Edits, POSITION, assert_refused};
use editor::{
    headless::Job,
    templates::{Template, create},
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    graph::SceneGraph,
};
use quintet_game::{draw::Shape, kit::Start, puzzles::lights_out::Pattern};
use quintet_harness::{Device, Player, ProjectCopy, Screen};
use quintet_rules::Cell;
use std::{fs, path::Path};

const SCENE: &str = "data/lights-out/lights-out.rgs";

fn template(rows: u8, cols: u8) -> Template {
    Template::LightsOut {
        path: SCENE.into(),
        rows,
        cols,
    }
}

/// A copy of the project with a fresh board, whatever designers have done to the shipped one.
fn project_with_board(rows: u8, cols: u8) -> ProjectCopy {
    let project = ProjectCopy::enter();
    create(template(rows, cols), &project.path(), true).unwrap();
    project
}

fn edit() -> Job {
    Job::default().open(SCENE)
}

#[test]
fn a_deleted_button_and_a_new_colour_show_in_play() {
    let _project = project_with_board(5, 5);
    let device = Device::default();
    let player = Player::start(&device, "#/lights-out");
    player.solve();
    player.tap("next");
    player.tap_cell(Cell::new(2, 2));
    drop(player);

    let green = Color::opaque(0x20, 0xff, 0x60);
    let job = edit()
        .delete("Button 1,1")
        .set_field("Button 0,0", "lit_color", green);
    job.set_field("Board", "vibration", 40u32)
        .save()
        .run()
        .unwrap();

    device.take_vibrations();
    let player = Player::start(&device, "#/lights-out");
    let screen = player.screen();
    let cells: Vec<_> = screen.cells().into_iter().map(|(cell, _)| cell).collect();
    assert_eq!(cells.len(), 24);
    assert!(!cells.contains(&Cell::new(1, 1)));
    // The level that was in progress restarts, and the one before it stays solved.
    assert_eq!((screen.value("level"), screen.value("moves")), (2, 0));

    if !screen.board().is_lit(Cell::new(0, 0)) {
        player.tap_cell(Cell::new(0, 0));
    }
    let light = player.with(|_, ctx| {
        let graph = &ctx.scenes.iter().next().unwrap().graph;
        let (button, _) = graph.find_by_name_from_root("Button 0,0").unwrap();
        let (_, cap) = graph.find_by_name(button, "Cap").unwrap();
        cap.cast::<Shape>().unwrap().emission
    });
    assert_eq!(light, Some(green));

    player.solve();
    assert_eq!(player.screen().data["phase"], "won");
    assert_eq!(device.take_vibrations().last(), Some(&40));
}

#[test]
fn a_painted_start_plays_as_painted_with_a_moved_button() {
    let _project = project_with_board(2, 3);
    edit()
        .set_field("Board", "start", Start::Painted)
        .set_field("Button 0,0", "lit", true)
        .set_field("Button 0,1", "lit", true)
        .set_field("Button 1,0", "lit", true)
        .set("Button 1,2", POSITION, Vector3::<f32>::new(2.1, 0.0, -0.45))
        .save()
        .run()
        .unwrap();

    let player = Player::start(&Device::default(), "#/lights-out");
    assert_eq!(player.screen().board().to_string(), "xx../x.##");
    assert_eq!(player.screen().value("par"), 1);
    player.solve();
    assert!(player.screen().find("next").is_none());
    player.tap("again");
    assert_eq!(player.screen().board().to_string(), "xx../x.##");
}

#[test]
fn the_wiring_combines_three_states_wrapping_and_patterns() {
    let _project = project_with_board(1, 4);
    edit()
        .set_field("Wiring", "twists.three_states", true)
        .set_field("Wiring", "twists.wraps", true)
        .set_field("Wiring", "twists.painted_lesson", true)
        .set_field("Button 0,0", "double", true)
        .set_field("Button 0,1", "double", true)
        .set_field("Button 0,2", "lit", true)
        .set_field("Button 0,2", "pattern", Pattern::Column)
        .set_field("Button 0,3", "double", true)
        .save()
        .run()
        .unwrap();

    let player = Player::start(&Device::default(), "#/lights-out");
    let screen = player.screen();
    assert_eq!(screen.board().to_string(), "22x2 three wrap ++|+");
    assert_eq!(screen.value("par"), 3);
    player.solve();
    player.tap("next");
    assert_eq!(player.screen().board().shape(), screen.board().shape());
}

#[test]
fn a_scene_that_cannot_be_played_gives_the_reason_and_the_hub() {
    type Break = fn(Job) -> Job;
    fn painted(job: Job) -> Job {
        job.set_field("Board", "start", Start::Painted)
    }
    let cases: [(Break, &str); 6] = [
        (painted, "no button is lit"),
        (
            |job| painted(job).set_field("Button 0,0", "lit", true),
            "no presses turn",
        ),
        (
            |job| job.set("Button 0,1", POSITION, Vector3::<f32>::new(-2.0, 0.0, -2.0)),
            "Button 0,0 and Button 0,1 are in the same cell",
        ),
        (
            |job| job.set("Button 0,0", POSITION, Vector3::<f32>::new(-9.0, 0.0, -2.0)),
            "9x9",
        ),
        (|job| job.delete("Camera"), "no camera"),
        (|job| job.delete("Board"), "no node has a board script"),
    ];
    let _project = project_with_board(5, 5);
    let whole = fs::read(SCENE).unwrap();
    for (damage, reason) in cases {
        damage(edit()).save().run().unwrap();
        assert_refused("#/lights-out", reason);
        fs::write(SCENE, &whole).unwrap();
    }
    fs::write(SCENE, "not a scene").unwrap();
    assert_refused("#/lights-out", "could not be read");
}

#[test]
fn a_template_overwrites_nothing_unless_told_to() {
    let project = ProjectCopy::enter();
    let before = fs::read(SCENE).unwrap();
    let error = create(template(3, 3), &project.path(), false).unwrap_err();
    assert!(error.to_string().contains("--force"));
    assert_eq!(fs::read(SCENE).unwrap(), before);

    let outside = create(template(3, 3), Path::new("/elsewhere"), true).unwrap_err();
    assert!(outside.to_string().contains("not inside the data folder"));
}
