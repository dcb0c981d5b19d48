//! Joins the page's scripts into one, since each request costs a wait.

use crate::process::Run;
use crate::setup::node::Node;
use anyhow::Result;
use std::fs;
use std::path::Path;

const ENTRY: &str = "main.js";

/// Leaves [`ENTRY`] as the only module in `release`. The `classic` scripts are left alone.
pub fn bundle(node: &Node, release: &Path, classic: &[&str]) -> Result<()> {
    let entry = release.join(ENTRY);
    node.tool("esbuild")?
        .args(["--bundle", "--minify", "--format=esm", "--target=es2022"])
        .args(["--allow-overwrite", "--log-level=warning"])
        .arg(format!("--outfile={}", entry.display()))
        .arg(entry)
        .run()?;
    for file in fs::read_dir(release)? {
        let name = file?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".js") && name != ENTRY && !classic.contains(&name.as_str()) {
            fs::remove_file(release.join(name))?;
        }
    }
    Ok(())
}
