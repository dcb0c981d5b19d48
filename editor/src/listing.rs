//! The lists through which a scene joins the game.

use anyhow::{Context, Result, ensure};
use quintet_game::kit::Puzzle;
use quintet_rules::order::Order;
use std::{fs, io::Write, path::Path};

fn read(puzzle: &Puzzle) -> String {
    String::from_utf8_lossy(&fs::read(puzzle.list_path()).unwrap_or_default()).into_owned()
}

pub fn name_of(scene: &Path) -> &str {
    scene
        .file_stem()
        .and_then(|name| name.to_str())
        .unwrap_or_default()
}

/// Whether a player can reach the scene at `path`.
pub fn is_in_game(puzzle: &Puzzle, path: &Path) -> bool {
    let name = name_of(path);
    let is_listed = Order::parse(&read(puzzle))
        .is_ok_and(|list| list.entries().iter().any(|entry| entry.name == name));
    path == Path::new(&puzzle.listed_path(name)) && (is_listed || puzzle.opens_unlisted(name))
}

/// Adds the scene at `scene` to the end of its puzzle's list. With no title, its name is shown.
pub fn add(puzzle: &Puzzle, scene: &Path, title: &str) -> Result<()> {
    let (path, text, name) = (puzzle.list_path(), read(puzzle), name_of(scene));
    let place = puzzle.listed_path(name);
    ensure!(
        scene == Path::new(&place),
        "save the scene as {place} first"
    );
    let gap = if text.is_empty() || text.ends_with(['\n', '\r']) {
        ""
    } else {
        "\n"
    };
    let line = if title.is_empty() || title == name {
        name.to_owned()
    } else {
        format!("{name}: {title}")
    };
    let list = fs::File::options().append(true).create(true).open(&path);
    list.and_then(|mut list| writeln!(list, "{gap}{line}"))
        .with_context(|| format!("could not add to {path}"))
}
