//! Names a release after its contents, and tells the page and the service worker about it.
//!
//! The code and data stand in `releases/ID`. No address there ever means two things, so neither a
//! cache nor a host that is being updated can hand a page part of another release.

use super::{archives::Archives, bindings::MODULE, packing};
use anyhow::{Context, Result, ensure};
use serde_json::json;
use sha2::{Digest, Sha256};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Where the code and data wait for their name.
pub const UNNAMED: &str = "releases/unnamed/";

pub const PAGE: &str = "index.html";
/// The script that is written into the page.
pub const EARLY: &str = "early.js";
pub const WORKER: &str = "service-worker.js";

/// Renames [`UNNAMED`], and fills in the placeholders of [`PAGE`] and [`WORKER`].
pub fn seal(site: &Path, pictures: &str, archives: &Archives) -> Result<()> {
    let mut digests = digests(site)?;
    let whole = json!((&digests, pictures, &archives.contents));
    let id = hex::encode(&Sha256::digest(whole.to_string())[..8]);
    let folder = format!("releases/{id}/");
    fs::rename(site.join(UNNAMED), site.join(&folder))?;

    let files: Vec<_> = (digests.keys())
        .filter_map(|path| path.strip_prefix(UNNAMED))
        .filter(|path| path.starts_with("data/"))
        .collect();
    let contents = json!({
        "files": files,
        "packed": packing::ENDINGS,
        "archives": archives.contents,
    });
    // The progress bar cannot use `Content-Length`, which counts compressed bytes.
    let bytes = fs::metadata(site.join(&folder).join(MODULE))?.len();
    eprintln!("{folder}{MODULE} is {:.1} MB", bytes as f64 / 1e6);
    let opening = json!({ "bytes": bytes, "folder": folder, "first": archives.first }).to_string();
    let early = fill_in(
        &site.join(&folder).join(EARLY),
        &[("__OPENING__", &opening)],
    )?;
    fs::remove_file(site.join(&folder).join(EARLY))?;
    let page = fill_in(
        &site.join(PAGE),
        &[
            ("{{FOLDER}}", &folder),
            ("{{CONTENTS}}", &contents.to_string()),
            ("{{EARLY}}", &early),
            ("{{PICTURES}}", pictures),
        ],
    )?;

    // The worker keeps the module unpacked.
    let packed = format!("{UNNAMED}{}/{MODULE}", packing::FOLDER);
    for path in [PAGE, WORKER, &packed, &format!("{UNNAMED}{EARLY}")] {
        digests.remove(path);
    }
    let files: BTreeMap<_, _> = (digests.into_iter())
        .map(|(path, digest)| (path.replace(UNNAMED, &folder), digest))
        .collect();
    let release = json!({ "folder": folder, "page": page, "files": files });
    fill_in(&site.join(WORKER), &[("__RELEASE__", &release.to_string())])?;
    Ok(())
}

/// The SHA-256 of every file, by its address in the site.
fn digests(site: &Path) -> Result<BTreeMap<String, String>> {
    let mut digests = BTreeMap::new();
    for entry in WalkDir::new(site) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(site)?.to_string_lossy();
            let digest = Sha256::digest(fs::read(entry.path())?);
            digests.insert(path.replace('\\', "/"), hex::encode(digest));
        }
    }
    Ok(digests)
}

/// Replaces each placeholder in `file` with its value, and returns the new text.
pub fn fill_in(file: &Path, values: &[(&str, &str)]) -> Result<String> {
    let name = file.display();
    let mut text = fs::read_to_string(file).with_context(|| format!("could not read {name}"))?;
    for (placeholder, value) in values {
        ensure!(text.contains(placeholder), "{name} has no {placeholder}");
        text = text.replace(placeholder, value);
    }
    fs::write(file, &text)?;
    Ok(text)
}
