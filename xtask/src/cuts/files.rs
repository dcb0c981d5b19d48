//! What the files in `data` need of the engine. Those whose readers are cut are refused.

use anyhow::{Result, bail};
use memchr::memmem;
use std::fs;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

const PICTURES: [&str; 9] = [
    "png", "jpg", "jpeg", "tga", "gif", "bmp", "tif", "tiff", "dds",
];
/// The id of the engine's built-in Sphere Surface.
const SPHERE: &str = "ff1811ba-b9ad-4c37-89b8-503f79aaa4bd";

pub fn check(root: &Path) -> Result<()> {
    for (path, extension, bytes) in read_all(root)? {
        if let Some(remedy) = remedy(&extension, &bytes) {
            let path = path.strip_prefix(root)?.display();
            bail!("the published game cannot read {path}: {remedy}");
        }
    }
    Ok(())
}

/// What `data` needs of the engine that is otherwise swapped away.
#[derive(Clone, Copy, Debug, Default, Hash, PartialEq)]
pub struct Needs {
    pub pictures: bool,
    pub sphere: bool,
}

impl Needs {
    pub fn of(root: &Path) -> Result<Self> {
        // A scene is text or binary.
        let spheres = [SPHERE.into(), hex::decode(SPHERE.replace('-', ""))?];
        let mut needs = Self::default();
        for (_, extension, bytes) in read_all(root)? {
            needs.pictures |= PICTURES.contains(&&*extension);
            needs.sphere |= spheres.iter().any(|id| memmem::find(&bytes, id).is_some());
        }
        Ok(needs)
    }
}

/// Each file's path, its extension in small letters, and its bytes.
fn read_all(root: &Path) -> Result<Vec<(PathBuf, String, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(root.join("data")).follow_links(true) {
        let path = entry?.into_path();
        if path.is_file() {
            let extension = path.extension().unwrap_or_default().to_string_lossy();
            let (extension, bytes) = (extension.to_lowercase(), fs::read(&path)?);
            files.push((path, extension, bytes));
        }
    }
    Ok(files)
}

/// The engine picks a picture's or a sound's reader by its first bytes, whatever its name.
fn remedy(extension: &str, bytes: &[u8]) -> Option<&'static str> {
    const PNG_DEPTH: usize = 24;
    let opening = &bytes[..bytes.len().min(64)];
    let is_png = bytes.starts_with(b"\x89PNG") && bytes.get(PNG_DEPTH) <= Some(&8);
    let is_vorbis = bytes.starts_with(b"OggS") && memmem::find(opening, b"\x01vorbis").is_some();
    match extension {
        "dds" => None,
        _ if PICTURES.contains(&extension) && !is_png => Some("save it as a PNG of 8 bits"),
        "wav" | "ogg" if !is_vorbis && !bytes.starts_with(b"RIFF") => {
            Some("save it as WAV or Ogg Vorbis")
        }
        "fbx" | "gltf" | "glb" => Some("keep its mesh as a .surface, and move it out of data"),
        "tileset" | "tile_map_brush" => Some("move it out of data"),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_or_the_engines_sphere_is_noticed() -> Result<()> {
        let binary = hex::decode("00ff1811bab9ad4c3789b8503f79aaa4bd00")?;
        for (name, bytes, pictures, sphere) in [
            ("a.rgs", b"<uuid:ff1811ba>".to_vec(), false, false),
            ("a.PNG", Vec::new(), true, false),
            ("a.rgs", format!("<uuid:{SPHERE}>").into(), false, true),
            ("a.rgs", binary, false, true),
        ] {
            let root = tempfile::tempdir()?;
            fs::create_dir(root.path().join("data"))?;
            fs::write(root.path().join("data").join(name), bytes)?;
            assert_eq!(Needs::of(root.path())?, Needs { pictures, sphere });
        }
        Ok(())
    }

    #[test]
    fn only_what_needs_a_cut_reader_is_refused() {
        let png = |depth| [&b"\x89PNG"[..], &[0; 20], &[depth]].concat();
        for (extension, bytes, is_refused) in [
            ("png", png(8), false),
            ("png", png(16), true),
            ("png", b"\xff\xd8\xff".to_vec(), true),
            ("jpg", b"\xff\xd8\xff".to_vec(), true),
            ("ogg", b"OggS....\x01vorbis".to_vec(), false),
            ("ogg", b"OggS....\x7fFLAC".to_vec(), true),
            ("wav", b"RIFF".to_vec(), false),
            ("wav", b"ID3".to_vec(), true),
            ("glb", Vec::new(), true),
            ("txt", Vec::new(), false),
        ] {
            let remedy = remedy(extension, &bytes);
            assert_eq!(remedy.is_some(), is_refused, "{extension} {bytes:?}");
        }
    }
}
