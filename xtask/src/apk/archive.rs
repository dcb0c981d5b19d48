//! Lays out the APK, which is a zip file.

use super::{Abi, PAGE};
use crate::text_files;
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

/// Adds the code and the data under `root` to what `aapt2` made.
pub fn write(
    output: &Path,
    abi: Abi,
    [resources, classes, library]: [&Path; 3],
    root: &Path,
) -> Result<()> {
    let deflated = SimpleFileOptions::default().compression_level(Some(9));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut apk = ZipWriter::new(File::create(output)?);

    let mut resources = ZipArchive::new(File::open(resources)?)?;
    for index in 0..resources.len() {
        let mut entry = resources.by_index(index)?;
        // Android maps resources.arsc into memory, and installs no APK in which it cannot.
        apk.start_file(entry.name(), stored.with_alignment(4))?;
        io::copy(&mut entry, &mut apk)?;
    }
    apk.start_file("classes.dex", deflated)?;
    apk.write_all(&fs::read(classes)?)?;
    // Uncompressed, the library alone is over the budget. Android unpacks it as it installs.
    apk.start_file(abi.library(), deflated.with_alignment(PAGE))?;
    apk.write_all(&fs::read(library)?)?;
    for (name, file) in assets(root)? {
        apk.start_file(name, deflated)?;
        apk.write_all(&fs::read(file)?)?;
    }
    apk.start_file(format!("assets/{}", text_files::PATH), deflated)?;
    apk.write_all(text_files::list(root)?.as_bytes())?;
    apk.finish()?;
    Ok(())
}

/// Each file that the game can read, after its name in the APK. Only the editor reads `.meta`.
pub fn assets(root: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut assets = Vec::new();
    let data = WalkDir::new(root.join("data")).follow_links(true);
    for entry in data.sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() && file.extension().is_none_or(|ending| ending != "meta") {
            let path = file.strip_prefix(root)?.to_str();
            let path = path.with_context(|| format!("{} is not UTF-8", file.display()))?;
            assets.push((format!("assets/{}", path.replace('\\', "/")), file));
        }
    }
    Ok(assets)
}
