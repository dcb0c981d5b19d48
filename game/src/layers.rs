//! Holds the direction of the arrows between the folders of `src`.

use fyrox::walkdir::WalkDir;
use std::{fs, path::Path};

const BASE: &str = "platform motion audio draw ui";

/// Each folder, and the others that it may use.
const LAYERS: [(&str, &[&str]); 9] = [
    ("platform", &[]),
    ("motion", &[]),
    ("audio", &["platform motion"]),
    ("draw", &["motion"]),
    ("ui", &["platform motion draw"]),
    ("kit", &[BASE]),
    ("study", &[BASE, "kit"]),
    ("puzzles", &["motion audio draw ui kit study"]),
    ("shell", &[BASE, "kit"]),
];

/// Each file under `src`, with its words and marks but not its comments.
fn sources() -> Vec<(String, Vec<String>)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = WalkDir::new(&root)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let read = |file: &Path| {
        let name = file.strip_prefix(&root).unwrap().to_string_lossy();
        (
            name.replace('\\', "/"),
            tokens(&fs::read_to_string(file).unwrap()),
        )
    };
    let is_source = |file: &Path| file.extension().is_some_and(|ending| ending == "rs");
    files
        .filter(|file| is_source(file))
        .map(|file| read(&file))
        .collect()
}

fn tokens(source: &str) -> Vec<String> {
    let mut code: String = (source.lines())
        .flat_map(|line| [line.split("//").next().unwrap_or_default(), " "])
        .collect();
    for mark in [
        "::", "{", "}", "(", ")", "<", ">", "[", "]", ",", ";", "&", "!",
    ] {
        code = code.replace(mark, &format!(" {mark} "));
    }
    code.split_whitespace().map(String::from).collect()
}

/// What `file` takes from the crate's root, by `crate::` or by enough of `super::`.
fn imports<'a>(file: &str, tokens: &'a [String]) -> Vec<&'a str> {
    let depth = file.trim_end_matches("/mod.rs").split('/').count();
    let mut found = Vec::new();
    for roots in [vec!["crate", "::"], ["super", "::"].repeat(depth)] {
        for start in
            (0..tokens.len()).filter(|start| tokens[*start..].iter().take(roots.len()).eq(&roots))
        {
            let (mut nesting, mut begins_path) = (0, true);
            for token in &tokens[start + roots.len()..] {
                match token.as_str() {
                    "{" => nesting += 1,
                    "}" => nesting -= 1,
                    name if begins_path => found.push(name),
                    _ => {}
                }
                if nesting == 0 {
                    break;
                }
                begins_path = nesting == 1 && ["{", ","].contains(&token.as_str());
            }
        }
    }
    found
}

#[test]
fn every_form_of_import_is_seen() {
    let source = "use crate::{kit::{A, b::C}, ui::D,}; // crate::audio
        use super::super::super::shell::E; use super::super::F; let x = crate::draw::y();";
    assert_eq!(
        imports("puzzles/blue/set.rs", &tokens(source)),
        ["kit", "ui", "draw", "shell"]
    );
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let (mut faults, mut count) = (Vec::new(), 0);
    for (file, tokens) in sources() {
        let Some((folder, _)) = file.split_once('/') else {
            continue;
        };
        let layer = LAYERS.iter().find(|(name, _)| *name == folder);
        let (_, below) = layer.unwrap_or_else(|| panic!("{folder} is in no layer"));
        for used in imports(&file, &tokens) {
            count += 1;
            if used != folder && !below.join(" ").split(' ').any(|allowed| allowed == used) {
                faults.push(format!("{file} uses {used}"));
            }
        }
    }
    assert!(count > 0 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_puzzle_is_named_outside_its_own_folder() {
    for (file, tokens) in sources().iter().filter(|(file, _)| file.contains('/')) {
        for puzzle in crate::puzzles::PUZZLES {
            let module = puzzle.name.replace('-', "_");
            let is_own =
                file == "puzzles/mod.rs" || file.starts_with(&format!("puzzles/{module}/"));
            let is_name = |pair: &[String]| {
                pair == [&module, "::"] || pair[0] == format!("\"{}\"", puzzle.name)
            };
            assert!(
                is_own || !tokens.windows(2).any(is_name),
                "{file} names {module}"
            );
        }
    }
}

#[test]
fn no_part_of_the_shell_is_handed_the_whole() {
    let mut files: Vec<_> = (sources().into_iter())
        .filter(|(_, tokens)| tokens.iter().any(|token| token == "Shell"))
        .map(|(file, _)| file)
        .collect();
    files.sort();
    assert_eq!(
        files,
        ["shell/mod.rs", "shell/plugin.rs", "shell/router.rs"]
    );
}
