//! Lays out the static site.

use super::bindings::MODULE;
use anyhow::{Context, Result};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use walkdir::WalkDir;

pub const FOLDER: &str = "dist/web";

/// Stands in `index.html` for the module's size. The progress bar cannot use `Content-Length`,
/// which counts compressed bytes.
const SIZE_PLACEHOLDER: &str = "{{WASM_BYTES}}";

/// Endings of files that only the type checker and the editor read.
const NOT_SHIPPED: [&str; 2] = [".d.ts", ".meta"];

/// Writes [`FOLDER`] afresh from the page, the game's data and the generated `bindings`.
pub fn write(root: &Path, bindings: &Path) -> Result<()> {
    let site = root.join(FOLDER);
    remove_folder(&site)?;
    copy_shipped(&root.join("executor-wasm/site"), &site)?;
    copy_shipped(&root.join("data"), &site.join("data"))?;
    copy_shipped(bindings, &site)?;

    let bytes = fs::metadata(site.join(MODULE))?.len();
    let index = site.join("index.html");
    let html = fs::read_to_string(&index).context("could not read the site's index.html")?;
    fs::write(index, html.replace(SIZE_PLACEHOLDER, &bytes.to_string()))?;
    eprintln!("{MODULE} is {:.1} MB", bytes as f64 / 1e6);
    Ok(())
}

/// Removes `folder` and all in it, if it exists.
pub fn remove_folder(folder: &Path) -> Result<()> {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("could not remove {}", folder.display())),
    }
}

fn copy_shipped(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from).follow_links(true) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else if !NOT_SHIPPED.iter().any(|ending| name.ends_with(ending)) {
            fs::copy(entry.path(), copy)
                .with_context(|| format!("could not copy {}", entry.path().display()))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_site_holds_what_a_player_needs_and_nothing_else() -> Result<()> {
        let root = tempfile::tempdir()?;
        let root = root.path();
        for (file, text) in [
            ("bindings/quintet.js", ""),
            ("bindings/quintet_bg.wasm", "12345"),
            ("data/resources.registry", ""),
            ("data/shell/hub.ui", ""),
            ("data/shell/hub.ui.meta", ""),
            ("dist/web/stale.js", ""),
            ("executor-wasm/site/index.html", "max={{WASM_BYTES}}"),
            ("executor-wasm/site/quintet.d.ts", ""),
        ] {
            let file = root.join(file);
            fs::create_dir_all(file.parent().unwrap())?;
            fs::write(file, text)?;
        }

        write(root, &root.join("bindings"))?;

        let site = root.join(FOLDER);
        let entries = WalkDir::new(&site).sort_by_file_name().into_iter();
        let files = entries.flatten().filter(|entry| entry.path().is_file());
        let files: Vec<_> = files.map(|entry| entry.into_path()).collect();
        let expected = [
            "data/resources.registry",
            "data/shell/hub.ui",
            "index.html",
            "quintet.js",
            "quintet_bg.wasm",
        ];
        assert_eq!(files, expected.map(|file| site.join(file)));
        assert_eq!(fs::read_to_string(site.join("index.html"))?, "max=5");
        Ok(())
    }
}
