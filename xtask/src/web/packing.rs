//! Compresses what a host may not: the module, and the kinds of file that only the engine knows.

use super::bindings::MODULE;
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use std::fs;
use std::io::Write;
use std::path::Path;
use walkdir::WalkDir;

/// The endings of the files that are stored as gzip, under their own names.
pub const ENDINGS: [&str; 8] = [
    "material", "registry", "rgs", "shader", "surface", "ttf", "ui", "wav",
];

/// Holds the module as gzip. The plain one stays, for a host that does better with Brotli.
pub const FOLDER: &str = "packed";

pub fn pack(release: &Path) -> Result<()> {
    for entry in WalkDir::new(release.join("data")) {
        let file = entry?.into_path();
        if ENDINGS
            .iter()
            .any(|ending| file.extension() == Some(ending.as_ref()))
        {
            fs::write(&file, gzip(&fs::read(&file)?)?)?;
        }
    }
    fs::create_dir(release.join(FOLDER))?;
    let module = gzip(&fs::read(release.join(MODULE))?)?;
    Ok(fs::write(release.join(FOLDER).join(MODULE), module)?)
}

pub fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(bytes)?;
    Ok(packed.finish()?)
}
