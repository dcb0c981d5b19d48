//! Puts the files that a screen opens with into a few archives, since each request costs a wait.
//!
//! Each screen has one, and what several need is in another. A board has one for what it needs
//! besides, and one with the boards that need the same. An archive is the gzip of its files, end
//! to end. The page lists their lengths.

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

/// Moves what the screens and boards open with out of `release`'s data.
pub fn write(release: &Path, first: &FirstFiles) -> Result<Archives> {
    let mut archives = Archives::default();
    let address_of = |path: &String| address_of(path, first);
    let exists = |path: &&String| release.join(path).is_file();
    for (name, paths) in first.screens.iter().chain(&first.boards) {
        let addresses = Paths::from_iter(paths.iter().filter(exists).map(address_of));
        (archives.first).extend((!addresses.is_empty()).then(|| (name.clone(), addresses)));
    }

    let mut bytes = BTreeMap::<String, Vec<u8>>::new();
    let all = first.screens.values().chain(first.boards.values());
    for path in BTreeSet::from_iter(all.flatten().filter(exists)) {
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

fn address_of(path: &String, first: &FirstFiles) -> String {
    let [screens, boards] = [&first.screens, &first.boards].map(|all| {
        let users = all.iter().filter(|(_, paths)| paths.contains(path));
        Vec::from_iter(users.map(|(name, _)| name.replace('/', "-")))
    });
    let name = match (&screens[..], &boards[..]) {
        // A pack of levels is large, and a host's Brotli does better with it.
        _ if path.ends_with(LEVELS) => return path.clone(),
        ([only], _) | ([], [only]) => only.clone(),
        ([], [one, others @ ..]) => format!("{one}-and-{}", others.len()),
        _ => "shared".into(),
    };
    format!("{FOLDER}/{name}.pack")
}
