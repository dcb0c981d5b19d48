//! Checks the files in the APK, and where they lie.

use crate::apk::{Abi, PAGE, archive};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use zip::{CompressionMethod, ZipArchive, read::ZipFile};

const RESOURCES: &str = "resources.arsc";
const REGISTRY: &str = "assets/data/resources.registry";

pub struct Contents(ZipArchive<File>);

impl Contents {
    pub fn open(apk: &Path) -> Result<Self> {
        Ok(Self(ZipArchive::new(File::open(apk)?)?))
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.entry(name)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn check_alignment(&mut self, abi: Abi) -> Result<()> {
        ensure!(
            self.entry(RESOURCES)?.compression() == CompressionMethod::Stored,
            "{RESOURCES} must be uncompressed"
        );
        for (name, alignment) in [(RESOURCES, 4), (&abi.library(), PAGE)] {
            let start = self.entry(name)?.data_start();
            ensure!(
                start.is_multiple_of(alignment.into()),
                "{name} must start at a multiple of {alignment} bytes"
            );
        }
        Ok(())
    }

    /// Every resource in the registry is there, and so is every data file, byte for byte.
    pub fn check_data(&mut self, root: &Path) -> Result<()> {
        let registry: BTreeMap<String, String> =
            ron::de::from_bytes(&self.read(REGISTRY)?).context("the registry cannot be read")?;
        ensure!(!registry.is_empty(), "the registry is empty");
        for path in registry.values() {
            self.read(&format!("assets/{path}"))
                .context("the registry lists a resource that is missing")?;
        }
        let assets = archive::assets(root)?;
        for (name, file) in &assets {
            ensure!(
                self.read(name)? == fs::read(file)?,
                "{name} is not {}",
                file.display()
            );
        }
        eprintln!(
            "{} data files, with all {} resources of the registry",
            assets.len(),
            registry.len()
        );
        Ok(())
    }

    fn entry(&mut self, name: &str) -> Result<ZipFile<'_, File>> {
        let entry = self.0.by_name(name);
        entry.with_context(|| format!("the APK has no {name}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use tempfile::TempDir;
    use zip::{ZipWriter, write::SimpleFileOptions};

    /// A project with one resource, and its APK.
    fn packed(registry: &str) -> Result<(TempDir, Contents)> {
        let folder = tempfile::tempdir()?;
        let at = |name| folder.path().join(name);
        fs::create_dir_all(at("data/shell"))?;
        fs::write(at("data/resources.registry"), registry)?;
        for file in ["data/shell/hub.ui", "data/shell/hub.ui.meta", "library"] {
            fs::write(at(file), file)?;
        }
        let mut resources = ZipWriter::new(File::create(at("resources"))?);
        for name in ["odd", "resources.arsc"] {
            resources.start_file(name, SimpleFileOptions::default())?;
            resources.write_all(name.as_bytes())?;
        }
        resources.finish()?;
        let (resources, code) = (at("resources"), at("library"));
        archive::write(
            &at("apk"),
            Abi::Arm64,
            [&resources, &code, &code],
            folder.path(),
        )?;
        let contents = Contents::open(&at("apk"))?;
        Ok((folder, contents))
    }

    #[test]
    fn a_data_file_that_differs_or_is_missing_is_named() -> Result<()> {
        let (folder, mut apk) = packed(r#"{ "1": "data/shell/hub.ui", }"#)?;
        let root = folder.path();
        apk.check_data(root)?;
        assert!(apk.read("assets/data/shell/hub.ui.meta").is_err());
        for (file, complaint) in [
            ("data/shell/hub.ui", "assets/data/shell/hub.ui is not"),
            ("data/music.ogg", "the APK has no assets/data/music.ogg"),
        ] {
            fs::write(root.join(file), "new")?;
            let error = apk.check_data(root).unwrap_err().to_string();
            assert!(error.starts_with(complaint), "{error}");
        }
        Ok(())
    }

    #[test]
    fn a_resource_that_only_the_registry_has_is_named() -> Result<()> {
        let (folder, mut apk) = packed(r#"{ "1": "data/gone.ui" }"#)?;
        let error = apk.check_data(folder.path()).unwrap_err();
        assert!(format!("{error:#}").contains("has no assets/data/gone.ui"));
        Ok(())
    }

    #[test]
    fn packing_aligns_what_an_ordinary_zip_does_not() -> Result<()> {
        let (folder, mut apk) = packed("{}")?;
        apk.check_alignment(Abi::Arm64)?;
        let mut ordinary = Contents::open(&folder.path().join("resources"))?;
        let error = ordinary.check_alignment(Abi::Arm64).unwrap_err();
        assert!(error.to_string().starts_with("resources.arsc must be"));
        Ok(())
    }
}
