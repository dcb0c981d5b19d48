//! What the page shows and fetches for each puzzle while the module is on its way.

use crate::text_files;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// In a puzzle's folder. Its `style` gives the page's background.
const PICTURE: &str = "splash.svg";
pub const LEVELS: &str = "levels.txt";
const REGISTRY: &str = "data/resources.registry";

/// What every screen opens with.
const SHARED: [&str; 3] = [
    REGISTRY,
    "data/shell/notice.ui",
    "data/shell/sounds/tap.wav",
];

/// What a puzzle opens with, if its folder has them. `*` is its name. The last two are the prefabs
/// of a puzzle that has a scene for each level.
const OPENING: [&str; 7] = [
    "*.rgs",
    "*.looks",
    "boards.txt",
    LEVELS,
    "hud.ui",
    "level.rgs",
    "shape.rgs",
];

/// Some may not exist.
pub type Paths = BTreeSet<String>;

#[derive(Default)]
pub struct FirstFiles {
    /// The markup of them all.
    pub pictures: String,
    /// By a puzzle's name, or `hub`.
    pub screens: BTreeMap<String, Paths>,
    /// What a puzzle's other scenes need besides, by a name such as `lights-out/wrap` or `blue/7`.
    pub boards: BTreeMap<String, Paths>,
}

struct Data<'a> {
    root: &'a Path,
    /// Each resource's path, by its id.
    registry: BTreeMap<String, String>,
    text_files: &'a str,
}

impl FirstFiles {
    pub fn find(root: &Path, text_files: &str) -> Result<Self> {
        let registry = fs::read_to_string(root.join(REGISTRY))?;
        let data = Data {
            root,
            registry: ron::from_str(&registry).context(REGISTRY)?,
            text_files,
        };
        let mut first = Self::default();
        let mut hub = vec!["data/shell/hub.ui".to_owned()];
        for name in names_in(&root.join("data"))? {
            let folder = root.join("data").join(&name);
            let Ok(picture) = fs::read_to_string(folder.join(PICTURE)) else {
                continue;
            };
            let named = format!(r#"<svg id="picture-{name}" aria-hidden="true""#);
            first.pictures += &picture.replacen("<svg", &named, 1);
            let path = |file: &str| format!("data/{name}/{}", file.replace('*', &name));
            hub.extend(["card.ui", "*.looks"].map(path));
            let own = data.with_needs(OPENING.map(path).into());
            for (board, scene) in scenes_in(&folder)? {
                let besides = &data.with_needs(vec![path(&scene)]) - &own;
                first.boards.insert(format!("{name}/{board}"), besides);
            }
            first.screens.insert(name, own);
        }
        first.screens.insert("hub".into(), data.with_needs(hub));
        Ok(first)
    }
}

/// Each scene's file, after what a route calls it: its name, or its place in a list of levels.
fn scenes_in(folder: &Path) -> Result<Vec<(String, String)>> {
    let files = names_in(folder)?.into_iter();
    let named = files.filter_map(|file| Some((file.strip_suffix(".rgs")?.to_owned(), file)));
    let mut scenes = Vec::from_iter(named);
    if folder.join("levels").is_dir() {
        // Rougher than the game's own reader, since a mistake only fetches the wrong scene ahead.
        let list = fs::read_to_string(folder.join(LEVELS))?;
        let names = (list.lines()).filter_map(|line| line.split(['#', ':', '.']).next());
        let names = names.map(|name| name.trim_matches([' ', '\t', '\u{feff}']));
        for (level, name) in (1..).zip(names.filter(|name| !name.is_empty())) {
            scenes.push((level.to_string(), format!("levels/{name}.rgs")));
        }
    }
    Ok(scenes)
}

fn names_in(folder: &Path) -> Result<BTreeSet<String>> {
    let entries = fs::read_dir(folder)?.flatten();
    Ok(BTreeSet::from_iter(entries.map(|entry| {
        entry.file_name().to_string_lossy().into_owned()
    })))
}

impl Data<'_> {
    fn with_needs(&self, mut waiting: Vec<String>) -> Paths {
        waiting.extend(SHARED.map(str::to_owned));
        let mut needs = Paths::new();
        while let Some(path) = waiting.pop() {
            // The game fetches these after the first touch: see game/src/audio/postponed.rs.
            if !path.ends_with(".ogg") && needs.insert(path.clone()) {
                let text = fs::read_to_string(self.root.join(&path)).unwrap_or_default();
                waiting.extend(self.named_in(&text));
                needs.insert(path + ".options");
            }
        }
        needs
    }

    /// A scene, a screen or a material names a resource by its id, and text by its path or folder.
    fn named_in(&self, text: &str) -> Vec<String> {
        let values = |start| {
            let values = text.split(start).filter_map(|rest| rest.split_once('>'));
            values.map(|(value, _)| value.trim_matches('"'))
        };
        let resources = values("<uuid:").filter_map(|id| self.registry.get(id).cloned());
        let mut named = Vec::from_iter(resources);
        for value in values("<str:").filter(|value| value.starts_with("data/")) {
            let texts = self.text_files.lines();
            for file in texts.filter(|file| Path::new(file).starts_with(value)) {
                named.push(file.to_owned());
                // The game lists a folder from this.
                named.extend((file != value).then(|| text_files::PATH.to_owned()));
            }
        }
        named
    }
}
