//! Refuses the files in `data` whose readers are cut.

use anyhow::{Result, bail};
use memchr::memmem;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

const PICTURES: [&str; 9] = [
    "png", "jpg", "jpeg", "tga", "gif", "bmp", "tif", "tiff", "dds",
];

pub fn check(root: &Path) -> Result<()> {
    for entry in WalkDir::new(root.join("data")).follow_links(true) {
        let path = entry?.into_path();
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        if path.is_file()
            && let Some(remedy) = remedy(&extension.to_lowercase(), &fs::read(&path)?)
        {
            let path = path.strip_prefix(root)?.display();
            bail!("the published game cannot read {path}: {remedy}");
        }
    }
    Ok(())
}

pub fn has_pictures(root: &Path) -> bool {
    let mut entries = WalkDir::new(root.join("data"))
        .follow_links(true)
        .into_iter()
        .flatten();
    entries.any(|entry| {
        let extension = entry.path().extension().unwrap_or_default();
        PICTURES
            .iter()
            .any(|known| extension.eq_ignore_ascii_case(known))
    })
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
