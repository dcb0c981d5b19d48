//! `cargo xtask apk`: compile the [`library`] and the [`resources`], put them in an [`archive`]
//! with the data, sign it with a [`key`], and [`check`] the result.

mod archive;
mod check;
mod icon;
mod key;
mod library;
mod resources;

use crate::process::step;
use crate::project::Project;
use crate::setup::android::{self, Framework, Ndk};
use crate::setup::cross::{self, Toolchain};
use anyhow::Result;
use key::Key;
use std::fs;
use std::path::PathBuf;

pub const APK: &str = "dist/quintet.apk";
/// The library's place in the APK. The manifest names it too.
const LIBRARY: &str = "lib/arm64-v8a/libquintet.so";

/// Android 11: the first whose C library has the unwinder, which only the NDK could supply.
const MIN_SDK: u32 = 30;
const TARGET_SDK: u32 = 36;
/// The largest memory page that a phone has.
const PAGE: u16 = 16 * 1024;

pub fn run(project: &Project) -> Result<()> {
    Builder::set_up(project)?.build()
}

/// The tools that build the APK.
pub struct Builder<'a> {
    project: &'a Project,
    toolchain: Toolchain<'a>,
    ndk: Option<Ndk>,
    framework: Framework,
    key: Key,
}

impl<'a> Builder<'a> {
    pub fn set_up(project: &'a Project) -> Result<Self> {
        Ok(Self {
            project,
            ndk: Ndk::find(MIN_SDK)?,
            framework: android::set_up_packaging()?,
            key: Key::set_up()?,
            toolchain: Toolchain::set_up(project, &[cross::ANDROID])?,
        })
    }

    fn work_folder(&self) -> PathBuf {
        self.project.target.join("apk")
    }

    /// Returns the shared library's path.
    pub fn compile(&self) -> Result<PathBuf> {
        step("Compiling the game for Android (this can take several minutes)");
        library::compile(&self.toolchain, self.ndk.as_ref(), &self.work_folder())
    }

    /// Writes `dist/quintet.apk`, but only if it passes every check.
    pub fn build(&self) -> Result<()> {
        let root = &self.project.root;
        let work = self.work_folder();
        fs::create_dir_all(&work)?;

        step("Compiling the manifest and the icon");
        let resources = resources::compile(root, &self.framework, &work)?;

        let library = self.compile()?;

        step("Packing and signing");
        let (unsigned, signed) = (work.join("unsigned.apk"), work.join("signed.apk"));
        archive::write(&unsigned, &resources, &library, root)?;
        self.key.sign(&unsigned, &signed)?;

        step("Checking the APK");
        check::all(&signed, root, self.ndk.as_ref())?;
        fs::create_dir_all(root.join("dist"))?;
        let bytes = fs::copy(signed, root.join(APK))?;
        eprintln!("Wrote {APK}, {:.1} MB", bytes as f64 / 1e6);
        Ok(())
    }
}
