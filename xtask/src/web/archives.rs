//! Puts the files that a screen opens with into a few archives, since each request costs a wait.
//!
//! Each screen has one, and what several need is in another. An archive is the gzip of its files,
//! end to end. The page lists their lengths.

use super::{
    first_files::{FirstFiles, LEVELS, Paths},
    packing::gzip,
};
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const FOLDER: &str = "archives";

#[derive(Default)]
pub struct Archives {
    /// By each archive's address, the paths and lengths of its files.
    pub contents: BTreeMap<String, Vec<(String, usize)>>,
    /// By each screen or board, the addresses that bring what it opens with.
    pub first: BTreeMap<String, Paths>,
}

/// Moves what the screens open with out of `release`'s data.
pub fn write(release: &Path, first: &FirstFiles) -> Result<Archives> {
    let mut archives = Archives::default();
    let address_of = |path: &String| {
        let mut screens = (first.screens.iter()).filter(|(_, paths)| paths.contains(path));
        // A pack of levels is large, and a host's Brotli does better with it.
        match (
            screens.next().filter(|_| !path.ends_with(LEVELS)),
            screens.next(),
        ) {
            (None, _) => path.clone(),
            (Some((only, _)), None) => format!("{FOLDER}/{only}.pack"),
            _ => format!("{FOLDER}/shared.pack"),
        }
    };
    let exists = |path: &&String| release.join(path).is_file();
    for (name, paths) in first.screens.iter().chain(&first.boards) {
        let addresses = Paths::from_iter(paths.iter().filter(exists).map(address_of));
        (archives.first).extend((!addresses.is_empty()).then(|| (name.clone(), addresses)));
    }

    let mut bytes = BTreeMap::<String, Vec<u8>>::new();
    for path in BTreeSet::from_iter(first.screens.values().flatten().filter(exists)) {
        let address = address_of(path);
        if address != *path {
            let file = fs::read(release.join(path))?;
            fs::remove_file(release.join(path))?;
            let entries = archives.contents.entry(address.clone()).or_default();
            entries.push((path.clone(), file.len()));
            bytes.entry(address).or_default().extend(file);
        }
    }
    fs::create_dir(release.join(FOLDER))?;
    for (address, bytes) in bytes {
        fs::write(release.join(address), gzip(&bytes)?)?;
    }
    Ok(archives)
}
