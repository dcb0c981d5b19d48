//! Turns scenes, screens, materials and meshes from the engine's text form into its binary one,
//! which it reads several times sooner.

use anyhow::{Context, Result};
use fyrox_core::visitor::{Format, Visitor};
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

pub fn make_binary(release: &Path) -> Result<()> {
    for entry in WalkDir::new(release.join("data")) {
        let file = entry?.into_path();
        if !file.is_file() {
            continue;
        }
        let bytes = fs::read(&file)?;
        if matches!(Visitor::detect_format_from_slice(&bytes), Format::Ascii) {
            let name = file.strip_prefix(release)?.display();
            let read = Visitor::load_from_memory(&bytes);
            let read = read.with_context(|| format!("{name} is damaged"))?;
            // Each trip through binary transposes the matrices and reverses the regions, so it makes two.
            let mirrored = Visitor::load_from_memory(&read.save_binary_to_vec()?)?;
            fs::write(&file, mirrored.save_binary_to_vec()?)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCENE: &[u8] = include_bytes!("../../../data/lights-out/lights-out.rgs");

    fn shipped(source: &[u8]) -> Result<Vec<u8>> {
        let release = tempfile::tempdir()?;
        let file = release.path().join("data/toy.rgs");
        fs::create_dir(release.path().join("data"))?;
        fs::write(&file, source)?;
        make_binary(release.path())?;
        Ok(fs::read(file)?)
    }

    #[test]
    fn a_scene_says_the_same_in_binary() -> Result<()> {
        let skewed = b"FTAX:0;__ROOT__[Skew<mat3:1; 2; 3; 4; 5; 6; 7; 8; 9>]{A[]{}B[]{}}";
        for source in [SCENE, skewed] {
            let [before, after] = [
                Visitor::load_ascii_from_memory(source)?,
                Visitor::load_binary_from_memory(&shipped(source)?)?,
            ];
            assert!(after.save_ascii_to_string() == before.save_ascii_to_string());
        }
        Ok(())
    }

    #[test]
    fn other_files_stay_as_they_are() -> Result<()> {
        for file in [&b""[..], b"FT", b"Apple, Pear", &shipped(SCENE)?] {
            assert_eq!(shipped(file)?, file);
        }
        Ok(())
    }

    #[test]
    fn a_damaged_scene_is_named() {
        let error = shipped(&SCENE[..SCENE.len() / 2]).unwrap_err();
        assert!(error.to_string().ends_with("toy.rgs is damaged"), "{error}");
    }
}
