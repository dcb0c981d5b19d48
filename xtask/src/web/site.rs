//! Lays out the static site.

use super::{
    archives, bundler, first_files::FirstFiles, icons, packing, page_text, release, scenes,
};
use crate::{setup::node::Node, text_files};
use anyhow::{Context, Result};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use walkdir::WalkDir;

pub const FOLDER: &str = "dist/web";

/// Endings of files that only the type checker, the editor and this build read.
const NOT_SHIPPED: [&str; 3] = [".d.ts", ".meta", "splash.svg"];

/// Files that browsers and installed apps look for at the same address in every release.
const AT_THE_TOP: [&str; 4] = [
    release::PAGE,
    release::WORKER,
    "icon.svg",
    "manifest.webmanifest",
];

/// Writes [`FOLDER`] afresh from the page, the game's data and the generated `bindings`.
/// With `node`, the scripts are joined into one.
pub fn write(root: &Path, bindings: &Path, node: Option<&Node>) -> Result<()> {
    let site = root.join(FOLDER);
    remove_folder(&site)?;
    let unnamed = site.join(release::UNNAMED);
    copy_shipped(&root.join("executor-wasm/site"), &unnamed)?;
    copy_shipped(&root.join("data"), &unnamed.join("data"))?;
    let texts = text_files::list(root)?;
    fs::write(unnamed.join(text_files::PATH), &texts)?;
    copy_shipped(bindings, &unnamed)?;
    scenes::make_binary(&unnamed)?;
    page_text::write(&unnamed)?;
    if let Some(node) = node {
        bundler::bundle(node, &unnamed, &[release::EARLY, release::WORKER])?;
    }
    let first = FirstFiles::find(root, &texts)?;
    let archives = archives::write(&unnamed, &first)?;
    packing::pack(&unnamed)?;
    for name in AT_THE_TOP {
        fs::rename(unnamed.join(name), site.join(name))
            .with_context(|| format!("the site has no {name}"))?;
    }
    icons::write(&site)?;
    release::seal(&site, &first.pictures, &archives)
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
    use serde_json::{Value, json};

    const SOURCES: [(&str, &str); 25] = [
        ("bindings/quintet.js", ""),
        ("bindings/quintet_bg.wasm", "12345"),
        ("data/shell/hub.ui", "abc"),
        ("data/shell/hub.ui.meta", ""),
        ("data/shell/text/de.ftl", "page-retry = Erneut"),
        ("data/resources.registry", r#"{"7": "data/toy/tile.rgs"}"#),
        ("data/toy/hud.ui", "Uuid<uuid:7>"),
        ("data/toy/large.rgs", r#"<uuid:7> <str:"data/toy/words">"#),
        ("data/toy/words/a.txt", ""),
        ("data/toy/wordsmith.txt", ""),
        (
            "data/toy/levels.txt",
            "# Easy\r\n\r\nzig: A title\r\nzag.rgs\r\n",
        ),
        ("data/toy/levels/zag.rgs", r#"<str:"data/toy/words/a.txt">"#),
        ("data/toy/levels/zig.rgs", "zig"),
        ("data/toy/menu.ui", "def"),
        ("data/toy/tile.rgs", "tile"),
        ("data/toy/splash.svg", "<svg/>"),
        ("executor-wasm/site/early.js", "__OPENING__"),
        ("dist/web/stale.js", ""),
        (
            "executor-wasm/site/icon.svg",
            include_str!("../../../executor-wasm/site/icon.svg"),
        ),
        (
            "executor-wasm/site/index.html",
            "{{FOLDER}}\n{{EARLY}}\n{{PICTURES}}\n{{CONTENTS}}",
        ),
        ("executor-wasm/site/main.js", ""),
        ("executor-wasm/site/manifest.webmanifest", ""),
        ("executor-wasm/site/quintet.d.ts", ""),
        ("executor-wasm/site/service-worker.js", "__RELEASE__"),
        (
            "executor-wasm/site/splash-text.js",
            include_str!("../../../executor-wasm/site/splash-text.js"),
        ),
    ];

    /// Writes a site from [`SOURCES`] with `changes`, and returns what its worker is told.
    fn build(root: &Path, changes: &[(&str, &str)]) -> Result<Value> {
        for (file, text) in SOURCES.iter().chain(changes) {
            let file = root.join(file);
            fs::create_dir_all(file.parent().unwrap())?;
            fs::write(file, text)?;
        }
        write(root, &root.join("bindings"), None)?;
        let worker = fs::read(root.join(FOLDER).join(release::WORKER))?;
        Ok(serde_json::from_slice(&worker)?)
    }

    #[test]
    fn the_site_holds_what_a_player_needs_and_nothing_else() -> Result<()> {
        let root = tempfile::tempdir()?;
        let release = build(root.path(), &[])?;
        let folder = release["folder"].as_str().unwrap();

        let site = root.path().join(FOLDER);
        let entries = WalkDir::new(&site).sort_by_file_name().into_iter();
        let files = entries.flatten().filter(|entry| entry.path().is_file());
        let files: Vec<_> = files.map(|entry| entry.into_path()).collect();
        let expected = [
            "apple-touch-icon.png",
            "icon-192.png",
            "icon-512.png",
            "icon-maskable.png",
            "icon.svg",
            "index.html",
            "manifest.webmanifest",
            "RELEASE/archives/hub.pack",
            "RELEASE/archives/shared.pack",
            "RELEASE/archives/toy-1.pack",
            "RELEASE/archives/toy-2-and-1.pack",
            "RELEASE/archives/toy-2.pack",
            "RELEASE/archives/toy-large.pack",
            "RELEASE/archives/toy.pack",
            "RELEASE/data/shell/text/de.ftl",
            "RELEASE/data/toy/levels.txt",
            "RELEASE/data/toy/menu.ui",
            "RELEASE/data/toy/wordsmith.txt",
            "RELEASE/main.js",
            "RELEASE/packed/quintet_bg.wasm",
            "RELEASE/quintet.js",
            "RELEASE/quintet_bg.wasm",
            "RELEASE/splash-text.js",
            "service-worker.js",
        ]
        .map(|file| file.replace("RELEASE/", folder));
        assert_eq!(files, expected.each_ref().map(|file| site.join(file)));

        for file in expected {
            let listed = release["files"][&file].is_string();
            let is_kept_otherwise = [release::PAGE, release::WORKER].contains(&&*file);
            assert_eq!(
                listed,
                !is_kept_otherwise && !file.contains(packing::FOLDER)
            );
        }
        let page = fs::read_to_string(site.join(release::PAGE))?;
        let lines = Vec::from_iter(page.lines());
        let early: Value = serde_json::from_str(lines[1])?;
        assert_eq!(
            (&early["bytes"], &early["folder"]),
            (&json!(5), &json!(folder))
        );
        assert_eq!(lines[2], r#"<svg id="picture-toy" aria-hidden="true"/>"#);
        let contents: Value = serde_json::from_str(lines[3])?;
        let first = [
            "archives/shared.pack",
            "archives/toy.pack",
            "data/toy/levels.txt",
        ];
        assert_eq!(early["first"]["toy"], json!(first));
        let besides = ["archives/toy-2-and-1.pack", "archives/toy-large.pack"];
        assert_eq!(early["first"]["toy/large"], json!(besides));
        assert_eq!(early["first"]["toy/1"], json!(["archives/toy-1.pack"]));
        let inside = json!([["data/toy/hud.ui", 12], ["data/toy/tile.rgs", 4]]);
        assert_eq!(contents["archives"]["archives/toy.pack"], inside);
        for (file, text) in [
            ("archives/toy.pack", "Uuid<uuid:7>tile"),
            ("archives/toy-1.pack", "zig"),
            ("data/toy/menu.ui", "def"),
        ] {
            let packed = fs::File::open(site.join(folder).join(file))?;
            let unpacked = std::io::read_to_string(flate2::read::GzDecoder::new(packed))?;
            assert_eq!(unpacked, text);
        }
        assert_eq!(release["page"], page);
        let script = fs::read_to_string(site.join(folder).join("splash-text.js"))?;
        assert!(script.contains(r#"TRANSLATIONS = {"de":{"retry":"Erneut"}};"#));
        Ok(())
    }

    #[test]
    fn a_release_is_renamed_by_any_change_that_ships_and_by_no_other() -> Result<()> {
        let root = tempfile::tempdir()?;
        let folder = |changes| build(root.path(), changes).map(|built| built["folder"].clone());
        let first = folder(&[])?;
        assert_eq!(folder(&[("data/shell/hub.ui.meta", "new")])?, first);
        assert_ne!(folder(&[("data/shell/hub.ui", "abd")])?, first);
        let worker = "executor-wasm/site/service-worker.js";
        assert_ne!(folder(&[(worker, "__RELEASE__\n")])?, first);
        Ok(())
    }
}
