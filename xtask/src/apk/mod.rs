//! `cargo xtask apk`: compile the [`library`], [`classes`] and [`resources`], put them in an
//! [`archive`] with the data, sign it with a [`key`], and [`check`] the result.

mod abi;
mod archive;
mod check;
mod classes;
mod icon;
mod key;
mod library;
mod resources;
mod site;

pub use abi::Abi;

use crate::process::step;
use crate::project::Project;
use crate::setup::android::{self, Framework, Ndk};
use crate::setup::cross::Toolchain;
use crate::unused;
use anyhow::Result;
use key::Key;
use site::Site;
use std::fs;
use std::path::PathBuf;

/// Android 11: the first whose C library has the unwinder, which only the NDK could supply.
const MIN_SDK: u32 = 30;
const TARGET_SDK: u32 = 36;
/// The largest memory page that a phone has.
const PAGE: u16 = 16 * 1024;

#[derive(clap::Args)]
pub struct Args {
    /// The processor to build for
    #[arg(long, value_enum, default_value_t)]
    abi: Abi,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    build(project, args.abi).map(drop)
}

/// Returns the APK's path.
pub fn build(project: &Project, abi: Abi) -> Result<PathBuf> {
    Builder::set_up(project, abi)?.build()?;
    Ok(project.root.join(abi.apk()))
}

/// The tools that build the APK.
pub struct Builder<'a> {
    project: &'a Project,
    abi: Abi,
    site: Option<Site>,
    toolchain: Toolchain<'a>,
    ndk: Option<Ndk>,
    framework: Framework,
    key: Key,
}

impl<'a> Builder<'a> {
    pub fn set_up(project: &'a Project, abi: Abi) -> Result<Self> {
        Ok(Self {
            project,
            abi,
            site: Site::from_environment()?,
            ndk: Ndk::find(abi.target(), MIN_SDK)?,
            framework: android::set_up_packaging()?,
            key: Key::set_up()?,
            toolchain: Toolchain::set_up(project, &[abi.target()])?,
        })
    }

    fn work_folder(&self) -> PathBuf {
        self.project.target.join("apk").join(self.abi.name())
    }

    /// Returns the shared library's path.
    pub fn compile(&self) -> Result<PathBuf> {
        step("Compiling the game for Android (this can take several minutes)");
        crate::cuts::check(&self.project.root)?;
        library::compile(
            self.abi,
            &self.toolchain,
            self.ndk.as_ref(),
            &self.work_folder(),
            &self.project.root,
        )
    }

    /// Writes the APK to `dist`, but only if it passes every check.
    pub fn build(&self) -> Result<()> {
        let root = &self.project.root;
        let work = self.work_folder();
        fs::create_dir_all(&work)?;

        step("Compiling the manifest, the icon and the classes");
        let resources = resources::compile(root, &self.framework, self.site.as_ref(), &work)?;
        let classes = classes::assemble(root, &work)?;

        let mut code = fs::read(self.compile()?)?;
        unused::blank(&mut code)?;
        let library = work.join("libquintet.so");
        fs::write(&library, code)?;

        step("Packing and signing");
        let (unsigned, signed) = (work.join("unsigned.apk"), work.join("signed.apk"));
        archive::write(&unsigned, self.abi, [&resources, &classes, &library], root)?;
        self.key.sign(&unsigned, &signed)?;

        step("Checking the APK");
        check::all(&signed, self.abi, root, self.ndk.as_ref())?;
        fs::create_dir_all(root.join("dist"))?;
        let bytes = fs::copy(&signed, root.join(self.abi.apk()))?;
        eprintln!("Wrote {}, {:.1} MB", self.abi.apk(), bytes as f64 / 1e6);
        if let Some(site) = &self.site {
            fs::write(root.join(site::STATEMENT), site::statement(&signed)?)?;
            eprintln!("Serve {} at {}", site::STATEMENT, site.statement_address());
        }
        Ok(())
    }
}
