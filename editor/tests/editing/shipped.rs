//! What holds for every shipped scene, screen and script.

use crate::check::check;
use anyhow::ensure;
use editor::headless::Job;
use fyrox::{core::reflect::prelude::*, graph::SceneGraph, gui::text::Text, walkdir::WalkDir};
use fyroxed_base::{
    command::Command,
    message::Message,
    scene::{GameScene, Selection, commands::ChangeSelectionCommand},
    world::selection::GraphSelection,
};
use quintet_harness::ProjectCopy;
use std::{
    fs,
    path::{Path, PathBuf},
};

fn files(extensions: &[&str]) -> Vec<PathBuf> {
    let all = WalkDir::new("data")
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    all.filter(|path| {
        extensions
            .iter()
            .any(|wanted| path.extension().is_some_and(|found| found == *wanted))
    })
    .collect()
}

#[test]
fn every_file_passes_the_check_and_gets_one_line() {
    let _project = ProjectCopy::enter();
    let (passed, lines) = check(&[]);
    assert!(passed, "{lines:#?}");
    for scene in files(&["rgs", "ui"]) {
        let own = lines
            .iter()
            .filter(|line| line.contains(&format!(" {}: ", scene.display())));
        assert_eq!(own.count(), 1, "{scene:?}");
    }
}

/// The engine normalises a rotation as it loads one, which can change its seventh digit.
fn contents(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let mut pieces = text.split("<quat:");
    let first = pieces.next().unwrap().to_owned();
    pieces.fold(first, |all, piece| {
        let (numbers, rest) = piece.split_once('>').unwrap();
        let numbers: Vec<_> = numbers
            .split("; ")
            .map(|number| (number.parse::<f32>().unwrap() * 1e4).round() as i32)
            .collect();
        all + &format!("{numbers:?}{rest}")
    })
}

#[test]
fn opening_and_saving_changes_no_file() {
    let _project = ProjectCopy::enter();
    let files = files(&["rgs", "ui"]);
    let before: Vec<_> = files.iter().map(|file| contents(file)).collect();
    let job = files.iter().fold(Job::default(), |job, file| {
        job.open(file)
            .until("study the scene", |editor| Ok(!editor.is_in_preview_mode()))
            .save()
            .close()
    });
    job.run_at_bench().unwrap();
    let changed = files
        .iter()
        .zip(before)
        .filter(|(file, before)| contents(file) != *before);
    assert_eq!(
        changed.map(|(file, _)| file).collect::<Vec<_>>(),
        [] as [&PathBuf; 0]
    );
}

/// Adds the fields of `value`, and of our own types inside it, that lack a tooltip or a range.
fn find_bare_fields(value: &dyn Reflect, bare: &mut Vec<String>) {
    value.as_array(&mut |items| {
        if let Some(first) = items.and_then(|items| items.reflect_index(0)) {
            find_bare_fields(first, bare);
        }
    });
    if !value.type_name().starts_with("quintet_game") {
        return;
    }
    value.fields_ref(&mut |fields| {
        for field in fields {
            let inner = field.value.field_value_as_reflect();
            let is_number = ["f32", "u8", "i8", "u32"].contains(&inner.type_name());
            let has_range = field
                .min_value
                .zip(field.max_value)
                .is_some_and(|(min, max)| min < max);
            if field.doc.trim().is_empty() || (is_number && !has_range) {
                bare.push(format!("{}::{}", value.type_name(), field.name));
            }
            find_bare_fields(inner, bare);
        }
    });
}

#[test]
fn every_script_field_has_an_editor_a_tooltip_and_a_range() {
    let _project = ProjectCopy::enter();
    let mut job = Job::default().until("read the scripts", |editor| {
        let (mut scripts, mut bare) = (
            editor
                .engine
                .serialization_context
                .script_constructors
                .map(),
            Vec::new(),
        );
        for entry in scripts.values_mut() {
            (entry.constructor)().as_reflect(&mut |script| find_bare_fields(script, &mut bare));
        }
        ensure!(scripts.len() >= 11 && bare.is_empty(), "{bare:?}");
        Ok(true)
    });
    let scenes = [
        "lights-out/lights-out",
        "lights-out/shapes",
        "blue/levels/inward",
        "lines-to-fill/lines-to-fill",
        "word-search/8x8",
        "fill-the-gap/fill-the-gap",
    ];
    for scene in scenes {
        job = job.open(format!("data/{scene}.rgs"));
        // A board, then a dock place or a tile, and then the last tile.
        for nth in [0, 1, usize::MAX] {
            job = job
                .send(move |editor| {
                    let open: &GameScene = editor
                        .scenes
                        .current_scene_controller_ref()
                        .downcast_ref()
                        .unwrap();
                    let nodes = editor.engine.scenes[open.scene]
                        .graph
                        .traverse_iter(open.scene_content_root);
                    let scripted: Vec<_> =
                        nodes.filter(|(_, node)| node.script_count() > 0).collect();
                    let selection =
                        GraphSelection::single_or_empty(scripted[nth.min(scripted.len() - 1)].0);
                    Ok(Message::DoCommand(Command::new(
                        ChangeSelectionCommand::new(Selection::new(selection)),
                    )))
                })
                .until("inspect the script", move |editor| {
                    let widgets = editor.engine.user_interfaces.first().linear_iter();
                    let texts: Vec<_> = widgets
                        .filter_map(|node| Some(node.cast::<Text>()?.text()))
                        .collect();
                    let lacking = texts.iter().find(|text| {
                        text.contains("Editor Is Missing") || text.contains("Unable to create")
                    });
                    ensure!(lacking.is_none(), "{scene}: {lacking:?}");
                    Ok((texts.iter())
                        .any(|text| text.ends_with("Seconds") || text.ends_with("Chin")))
                });
        }
    }
    job.run().unwrap();
}
