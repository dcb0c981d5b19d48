//! Puts the files that a screen opens with into a few archives, since each request costs a wait.
//!
//! Files share one if just the same screens need them, so a visitor fetches nothing in vain. An
//! archive is the gzip of its files, end to end. The page lists their lengths.

use super::packing::gzip;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const FOLDER: &str = "archives";

#[derive(Default)]
pub struct Archives {
    /// By each archive's address, the paths and lengths of its files.
    pub contents: BTreeMap<String, Vec<(String, usize)>>,
    /// By each screen, the addresses that bring what it opens with.
    pub first: BTreeMap<String, BTreeSet<String>>,
}

/// Moves what the screens need out of `release`'s data. Some of `needs` may not exist.
pub fn write(release: &Path, needs: &BTreeMap<String, BTreeSet<String>>) -> Result<Archives> {
    let mut archives = Archives::default();
    let mut bytes = BTreeMap::<String, Vec<u8>>::new();
    let all = BTreeSet::from_iter(needs.values().flatten());
    for path in all.into_iter().filter(|path| release.join(path).is_file()) {
        let screens = needs.iter().filter(|(_, paths)| paths.contains(path));
        let screens = Vec::from_iter(screens.map(|(screen, _)| screen.as_str()));
        // Level packs change the most often between releases, and hosts compress text better.
        let address = match path.ends_with(".txt") {
            true => path.clone(),
            false if screens.len() == needs.len() => format!("{FOLDER}/all.pack"),
            false => format!("{FOLDER}/{}.pack", screens.join("_")),
        };
        if address != *path {
            let file = fs::read(release.join(path))?;
            fs::remove_file(release.join(path))?;
            let entries = archives.contents.entry(address.clone()).or_default();
            entries.push((path.clone(), file.len()));
            bytes.entry(address.clone()).or_default().extend(file);
        }
        for screen in screens {
            let first = archives.first.entry(screen.to_owned()).or_default();
            first.insert(address.clone());
        }
    }
    fs::create_dir(release.join(FOLDER))?;
    for (address, bytes) in bytes {
        fs::write(release.join(address), gzip(&bytes)?)?;
    }
    Ok(archives)
}
