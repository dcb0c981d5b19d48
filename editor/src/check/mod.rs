//! `editor check`: the Puzzle panel's checks on files, with no window.

mod text;

use crate::{
    headless::Job,
    rooms::{Rooms, load_screen},
};
use anyhow::Result;
use fyrox::{
    asset::io::FsResourceIo,
    core::{futures::executor::block_on, log::Log},
    engine::Engine,
    graph::SceneGraph,
    gui::UserInterface,
    scene::{SceneLoader, graph::Graph},
    walkdir::WalkDir,
};
use quintet_game::{
    kit::shaders_of,
    puzzles::{PUZZLES, SUBJECTS},
    shell::{is_left_out, unknown_names},
    study::Study,
};
use std::{
    cell::Cell,
    path::{Path, PathBuf},
    rc::Rc,
};

/// What a file holds, or each thing that is wrong with it.
type Finding = Result<String, Vec<String>>;

const LEFT_OUT: &str = "the published game leaves out this kind; see docs/designing.md";

/// Prints a line for each file in `paths`, which may be folders. Says whether all pass.
pub fn run(paths: Vec<PathBuf>) -> Result<bool> {
    // Each fault gets its line below, so the engine need not log it too.
    Log::enable_writing_to_stdout(false);
    let all_pass = Rc::new(Cell::new(true));
    let verdict = all_pass.clone();
    Job::default()
        .until("check", move |editor| {
            let rooms = Rooms::measure(&editor.engine);
            for file in paths.iter().flat_map(|path| files_in(path)) {
                match check(&file, &rooms, &editor.engine) {
                    Ok(summary) => println!("ok     {}: {summary}", file.display()),
                    Err(faults) => {
                        println!("FAULT  {}: {}", file.display(), faults.join(" | "));
                        verdict.set(false);
                    }
                }
            }
            Ok(true)
        })
        .run()?;
    Ok(all_pass.get())
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    let files = WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .flatten()
        .map(|entry| entry.into_path());
    let is_licence = |file: &Path| {
        file.file_name()
            .is_some_and(|name| name.to_string_lossy().starts_with("LICENSE"))
    };
    files
        .filter(|file| {
            matches!(
                extension(file).as_str(),
                "rgs" | "ui" | "txt" | "sketch" | "looks" | "packs"
            ) && !is_licence(file)
        })
        .collect()
}

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn check(path: &Path, rooms: &Rooms, engine: &Engine) -> Finding {
    let unreadable = |error: &dyn std::fmt::Display| {
        vec![format!("it could not be read ({error})").replace('\n', " ")]
    };
    match extension(path).as_str() {
        _ if !path.is_file() => Err(vec!["there is no such file".into()]),
        "rgs" => {
            let (nodes, types) = (
                engine.serialization_context.clone(),
                engine.dyn_type_constructors.clone(),
            );
            let loading = SceneLoader::from_file(
                path,
                &FsResourceIo,
                nodes,
                types,
                engine.resource_manager.clone(),
            );
            let (loader, _) = block_on(loading).map_err(|error| unreadable(&error))?;
            let mut scene = block_on(loader.finish());
            block_on(shaders_of(&scene.graph));
            check_scene(path, &mut scene.graph, rooms)
        }
        "ui" => check_screen(
            path,
            &load_screen(path, engine).map_err(|error| unreadable(&error))?,
        ),
        "txt" | "csv" | "sketch" | "looks" | "packs" => text::check(
            path,
            &String::from_utf8_lossy(&std::fs::read(path).map_err(|error| unreadable(&error))?),
        ),
        _ => Err(vec![
            "it is no scene, screen, level pack or word list".into(),
        ]),
    }
}

fn check_screen(path: &Path, ui: &UserInterface) -> Finding {
    let blame = |(widget, text)| match ui.try_get_node(widget) {
        Ok(widget) => format!("widget \"{}\": {text}", widget.name()),
        Err(_) => text,
    };
    let lacking = ui.linear_iter().filter(|widget| is_left_out(widget.id()));
    let lacking = lacking.map(|widget| (widget.handle(), LEFT_OUT.to_owned()));
    let faults = unknown_names(ui, path, PUZZLES).into_iter();
    let faults = faults.chain(lacking).map(blame);
    unless(faults.collect(), "a screen".into())
}

fn unless(faults: Vec<String>, summary: String) -> Finding {
    if faults.is_empty() {
        Ok(summary)
    } else {
        Err(faults)
    }
}

fn check_scene(path: &Path, graph: &mut Graph, rooms: &Rooms) -> Finding {
    let study = Study::of(SUBJECTS, graph, graph.get_root(), Some(path), |puzzle| {
        rooms.of(puzzle)
    });
    let blame = |node, text: &str| match graph.try_get_node(node) {
        Ok(node) => format!("node \"{}\": {text}", node.name()),
        Err(_) => text.to_owned(),
    };
    let mut faults: Vec<_> = study
        .problems
        .iter()
        .map(|problem| blame(problem.node, &problem.text))
        .collect();
    let lacking = graph.linear_iter().filter(|node| is_left_out(node.id()));
    faults.extend(lacking.map(|node| blame(node.handle(), LEFT_OUT)));
    let solved = study.solver.map(|solver| solver());
    if let Some(Err(fault)) = &solved {
        faults.push(blame(study.board, fault));
    }
    match solved {
        _ if !faults.is_empty() => Err(faults),
        Some(Ok(solution)) => Ok(solution.summary),
        _ => Ok("a prefab".into()),
    }
}
