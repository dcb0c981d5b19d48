//! What the page shows and fetches for each puzzle while the module is on its way.

use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// In a puzzle's folder. Its `style` gives the page's background.
const PICTURE: &str = "splash.svg";
const REGISTRY: &str = "data/resources.registry";

/// What every screen opens with.
const SHARED: [&str; 3] = [
    REGISTRY,
    "data/shell/notice.ui",
    "data/shell/sounds/tap.wav",
];

pub struct FirstFiles {
    /// The markup of them all.
    pub pictures: String,
    /// By a puzzle's name, or `hub`. Some may not exist.
    pub paths: BTreeMap<String, BTreeSet<String>>,
}

impl FirstFiles {
    pub fn find(root: &Path) -> Result<Self> {
        let registry: BTreeMap<String, String> =
            ron::from_str(&fs::read_to_string(root.join(REGISTRY))?).context(REGISTRY)?;
        let mut folders = Vec::from_iter(fs::read_dir(root.join("data"))?.flatten());
        folders.sort_by_key(fs::DirEntry::file_name);
        let (mut pictures, mut paths) = (String::new(), BTreeMap::new());
        let mut hub = vec!["data/shell/hub.ui".to_owned()];
        for folder in folders {
            let name = folder.file_name().to_string_lossy().into_owned();
            let Ok(picture) = fs::read_to_string(folder.path().join(PICTURE)) else {
                continue;
            };
            let named = format!(r#"<svg id="picture-{name}" aria-hidden="true""#);
            pictures += &picture.replacen("<svg", &named, 1);
            let file = |file: &str| format!("data/{name}/{}", file.replace('*', &name));
            hub.extend(["card.ui", "*.looks"].map(file));
            let own = [
                "*.rgs",
                "*.looks",
                "boards.txt",
                "levels.txt",
                "hud.ui",
                "level.rgs",
            ]
            .map(file);
            paths.insert(name.clone(), with_needs(own.into(), &registry, root));
        }
        paths.insert("hub".into(), with_needs(hub, &registry, root));
        Ok(Self { pictures, paths })
    }
}

/// A scene, a screen or a material names each resource that it needs by its id.
fn with_needs(
    mut waiting: Vec<String>,
    registry: &BTreeMap<String, String>,
    root: &Path,
) -> BTreeSet<String> {
    waiting.extend(SHARED.map(str::to_owned));
    let mut needs = BTreeSet::new();
    while let Some(path) = waiting.pop() {
        // The game fetches these after the first touch: see game/src/audio/postponed.rs.
        if !path.ends_with(".ogg") && needs.insert(path.clone()) {
            let text = fs::read_to_string(root.join(&path)).unwrap_or_default();
            let ids = text.split("<uuid:").filter_map(|rest| rest.split_once('>'));
            waiting.extend(ids.filter_map(|(id, _)| registry.get(id).cloned()));
            needs.insert(path + ".options");
        }
    }
    needs
}
