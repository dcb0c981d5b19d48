//! A Rust toolchain that can compile for the web and Android.

use crate::process::{Run, installed, step};
use crate::project::Project;
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;
use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

pub const WEB: &str = "wasm32-unknown-unknown";
pub const ANDROID: &str = "aarch64-linux-android";
/// Those that the tests need.
const USUAL_TARGETS: [&str; 2] = [WEB, ANDROID];

/// A version for which conda-forge has every target.
const CONDA_RUST: &str = "1.93.1";

/// Behind some firewalls rustup hangs rather than fails.
const RUSTUP_LIMIT: Duration = Duration::from_secs(120);

/// The user's own toolchain or, where that cannot get the targets, conda-forge's.
pub struct Toolchain<'a> {
    project: &'a Project,
    /// The folder of conda-forge's toolchain, if that is the one in use.
    conda: Option<PathBuf>,
}

impl<'a> Toolchain<'a> {
    /// Finds or installs a toolchain that has `targets`.
    pub fn set_up(project: &'a Project, targets: &[&str]) -> Result<Self> {
        let conda = conda_folder()?;
        let use_conda = choose(project, targets, &conda)? == Source::Conda;
        Ok(Self {
            project,
            conda: use_conda.then_some(conda),
        })
    }

    /// Where its output goes. Two compilers in one folder would evict each other's build scripts.
    pub fn target_folder(&self) -> PathBuf {
        match self.conda {
            Some(_) => self.project.target.join("cross"),
            None => self.project.target.clone(),
        }
    }

    /// The linker that comes with it.
    pub fn lld(&self) -> Result<PathBuf> {
        let rustc = match &self.conda {
            Some(conda) => conda.join("bin/rustc").into(),
            None => env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()),
        };
        let mut query = self.project.command(rustc);
        let libraries = query.args(["--print", "target-libdir"]).ask();
        let libraries = libraries.context("could not ask rustc where its linker is")?;
        Ok(Path::new(&libraries).with_file_name("bin").join("rust-lld"))
    }

    /// Its Cargo, with the flags of every build that players get.
    pub fn cargo(&self) -> Result<Command> {
        let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
        let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
        let mut flags = vec![
            // Names that spell out their types, by which `cuts` tells functions apart.
            "-Csymbol-mangling-version=v0".to_owned(),
            // Panics and the engine's reflection quote source files, which must not name the
            // computer that built them.
            format!("--remap-path-prefix={}=", self.project.target.display()),
        ];
        let registries = cargo_home.map(|home| fs::read_dir(home.join("registry/src")));
        for registry in registries.into_iter().flatten().flatten() {
            let sources = registry?.path();
            flags.push(format!("--remap-path-prefix={}=", sources.display()));
        }
        let mut cargo = self.bare_cargo()?;
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        Ok(cargo)
    }

    fn bare_cargo(&self) -> Result<Command> {
        let Some(conda) = &self.conda else {
            return Ok(self.project.cargo());
        };
        let bin = conda.join("bin");
        let mut cargo = self.project.command(bin.join("cargo"));
        let path = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths([bin].into_iter().chain(env::split_paths(&path)))?;
        cargo
            .env("PATH", path)
            .env("CARGO_TARGET_DIR", self.target_folder());
        // These name, or were meant for, the toolchain that is running us.
        for name in ["CARGO", "RUSTC", "RUSTDOC", "RUSTUP_TOOLCHAIN"] {
            cargo.env_remove(name);
        }
        Ok(cargo)
    }
}

/// Where conda-forge's toolchain is kept, if it is ever needed.
pub fn conda_folder() -> Result<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .filter(|folder| folder.is_absolute())
        .or_else(|| Some(env::home_dir()?.join(".cache")))
        .context("there is no home folder; set XDG_CACHE_HOME")?;
    Ok(cache.join("quintet/cross"))
}

#[derive(PartialEq)]
enum Source {
    Active,
    Conda,
}

fn choose(project: &Project, targets: &[&str], conda: &Path) -> Result<Source> {
    let active_has = |targets: &[&str]| targets.iter().all(|target| has_target(project, target));

    // A toolchain with every target comes first, so that all chores share one set of builds.
    let all = Vec::from_iter(BTreeSet::from_iter([&USUAL_TARGETS, targets].concat()));
    if active_has(&all) {
        return Ok(Source::Active);
    }
    if conda_has(conda, &all) {
        return Ok(Source::Conda);
    }
    if active_has(targets) {
        return Ok(Source::Active);
    }

    if installed("rustup") {
        step("Adding compile targets");
        let mut rustup = project.command("rustup");
        rustup.args(["target", "add"]).args(targets);
        match rustup.run_within(RUSTUP_LIMIT) {
            Ok(()) if active_has(targets) => return Ok(Source::Active),
            Ok(()) => eprintln!("warning: rustup does not manage the compiler in use"),
            Err(error) => eprintln!("warning: {error:#}"),
        }
    }
    if installed("micromamba") {
        step("Installing a Rust toolchain with those targets from conda-forge");
        match project
            .command("micromamba")
            .args(create(conda, &all))
            .run()
        {
            Ok(()) => return Ok(Source::Conda),
            Err(error) => eprintln!("warning: {error:#}"),
        }
    }
    bail!(
        "Rust cannot compile for {}. Run one of these, then try again:\n\n  \
         rustup target add {}\n  micromamba {}",
        targets.join(" and "),
        targets.join(" "),
        create(conda, &all).join(" "),
    )
}

fn has_target(project: &Project, target: &str) -> bool {
    project
        .command(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["--print", "target-libdir", "--target", target])
        .ask()
        .is_some_and(|folder| Path::new(&folder).is_dir())
}

fn conda_has(conda: &Path, targets: &[&str]) -> bool {
    let has = |target| conda.join("lib/rustlib").join(target).is_dir();
    conda.join("bin/cargo").is_file() && targets.iter().all(has)
}

/// The arguments that make micromamba create the toolchain in `conda`.
fn create(conda: &Path, targets: &[&str]) -> Vec<String> {
    let folder = conda.to_string_lossy();
    let mut args = ["create", "-y", "-p", &folder, "-c", "conda-forge"]
        .map(String::from)
        .to_vec();
    args.extend([format!("rust={CONDA_RUST}"), "binaryen".into()]);
    args.extend(
        targets
            .iter()
            .map(|target| format!("rust-std-{target}={CONDA_RUST}")),
    );
    args
}
