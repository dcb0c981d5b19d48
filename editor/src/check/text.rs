//! Checks the designers' text files: level packs, themes, word lists, sketches and lists of scenes.

use super::{Finding, unless};
use quintet_game::{
    kit::{Puzzle, is_board_name},
    puzzles::PUZZLES,
    study::count,
};
use quintet_rules::{
    fill_the_gap,
    level_packs::LevelPack,
    lines_to_fill::{Pack, Solving},
    looks::Looks,
    order::Order,
    sketch::Sketch,
    word_search::{MAX_SIDE, MIN_TILES, OwnList, Reading, Reason, Theme},
};
use std::path::Path;

/// A file is known by where it lies, and outside the game's folders by its first line.
pub fn check(path: &Path, text: &str) -> Finding {
    let first = lines(text)
        .map(|(_, line)| line)
        .find(|line| !line.is_empty() && !line.starts_with('#'))
        .unwrap_or_default();
    let ending = path.extension().unwrap_or_default();
    if ending == "looks" {
        Ok(count(Looks::parse(text).map_err(one)?.looks.len(), "look"))
    } else if ending == "packs" {
        Ok(count(
            LevelPack::parse_all(text).map_err(one)?.len(),
            "pack",
        ))
    } else if ending == "sketch" {
        let sketch = Sketch::parse(text).map_err(one)?;
        Ok(count(sketch.marks.len(), "mark"))
    } else if let Some(puzzle) = PUZZLES
        .iter()
        .find(|puzzle| path.ends_with(puzzle.list_path()))
    {
        scene_list(puzzle, text)
    } else if path.starts_with("data/fill-the-gap")
        || (is_heading(&first) && lines(text).any(|(_, line)| line.starts_with("pieces ")))
    {
        journey(text)
    } else if path.starts_with("data/lines-to-fill")
        || is_heading(&first)
        || (first.starts_with("color ") && lines(text).any(|(_, line)| is_heading(&line)))
        || first.starts_with(|mark: char| mark.is_ascii_digit())
    {
        pack(text)
    } else if path.starts_with("data/word-search")
        || first.starts_with('[')
        || first.starts_with("colors")
    {
        theme(text)
    } else {
        word_list(text)
    }
}

/// Each line with its number, trimmed and in lower case.
fn lines(text: &str) -> impl Iterator<Item = (usize, String)> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let lines: Vec<_> = text
        .split(['\n', '\r'])
        .map(|line| line.trim().to_lowercase())
        .collect();
    (1..).zip(lines)
}

fn is_heading(line: &str) -> bool {
    line.strip_prefix("level")
        .is_some_and(|rest| rest.contains(|mark: char| mark.is_ascii_digit()))
}

fn one(fault: impl ToString) -> Vec<String> {
    vec![fault.to_string()]
}

fn scene_list(puzzle: &Puzzle, text: &str) -> Finding {
    let list = Order::parse(text).map_err(one)?;
    let faults = list.entries().iter().filter_map(|entry| {
        let (name, scene) = (&entry.name, puzzle.listed_path(&entry.name));
        let fault = if !Path::new(&scene).is_file() {
            format!("there is no scene {scene}")
        } else if puzzle.is_extra_board(name) && !is_board_name(name) {
            format!("a board's name needs a letter, and only a to z, digits, - and _, not {name}")
        } else {
            return None;
        };
        Some(format!("line {}: {fault}", entry.line))
    });
    unless(faults.collect(), count(list.entries().len(), "scene"))
}

fn pack(text: &str) -> Finding {
    let pack = Pack::parse(text).map_err(one)?;
    let mut headings =
        lines(text).filter(|(_, line)| line.trim_start_matches('"').starts_with("level"));
    let faults = (1..).zip(pack.levels()).filter_map(|(number, level)| {
        let line = headings.next().map_or(1, |(line, _)| line);
        let fault = match level.solve() {
            Solving::Solved(_) => return None,
            Solving::Impossible => "no lines can cover every tile",
            Solving::GaveUp => "the solver gave up, so there would be no hints",
        };
        Some(format!("line {line}: in level {number}, {fault}"))
    });
    unless(
        faults.collect(),
        format!("{}, all solvable", count(pack.len(), "level")),
    )
}

fn journey(text: &str) -> Finding {
    let pack = fill_the_gap::Pack::parse(text).map_err(one)?;
    let faults = (1..).zip(pack.levels()).filter_map(|(number, level)| {
        let fault = level.start(&level.shape()).ok()?.prove().err()?;
        Some(format!("line {}: in level {number}, {fault}", level.line()))
    });
    let levels = count(pack.levels().len(), "level");
    unless(faults.collect(), format!("{levels}, all won within par"))
}

fn theme(text: &str) -> Finding {
    let theme = Theme::parse(text).map_err(one)?;
    let words: Vec<_> = theme
        .languages()
        .map(|language| theme.words(language).len())
        .collect();
    match words.iter().sum() {
        0 => Err(one("line 1: there is no word to play")),
        total => Ok(format!(
            "{} in {}",
            count(total, "word"),
            count(words.len(), "language")
        )),
    }
}

fn word_list(text: &str) -> Finding {
    let list = OwnList::read(text, Reading::default()).map_err(one)?;
    let faults = list.left_out.iter().filter_map(|entry| {
        let fault = match entry.reason {
            Reason::Header | Reason::Repeated => return None,
            Reason::TooShort => format!("it has fewer than {MIN_TILES} letters"),
            Reason::TooLong => format!("it has more than {MAX_SIDE} letters"),
            Reason::Symbol(symbol) => format!("{symbol:?} has no tile"),
            Reason::Script(script) => format!("{script} letters have no tiles"),
        };
        Some(format!(
            "line {}: {:?} cannot be used: {fault}",
            entry.line, entry.text
        ))
    });
    let mut faults: Vec<_> = faults.collect();
    if list.words.is_empty() && faults.is_empty() {
        faults = one("line 1: there is no word to play");
    }
    unless(faults, count(list.words.len(), "word"))
}
