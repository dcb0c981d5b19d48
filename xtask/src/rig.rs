//! `cargo xtask rig`: run the Android app on stand-ins for Android. The manual is
//! `docs/android-rig.md`.

use crate::apk::{self, Abi};
use crate::process::{Run, step};
use crate::project::Project;
use crate::setup::system::{self, Need};
use anyhow::{Context, Result, ensure};
use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

const SOURCE: &str = "executor-android/rig";
const OUTPUT: &str = "dist/rig";

const NEEDS: &[Need] = &[
    Need::Program("aapt2", "aapt"),
    Need::Program("baksmali", "libsmali-java"),
    Need::Program("enjarify", "enjarify"),
    Need::Program("gcc", "gcc"),
    Need::Program("javac", "default-jdk-headless"),
    Need::Library("libegl-dev"),
    Need::Library("libegl-mesa0"),
    Need::Library("libgl1-mesa-dri"),
    Need::Library("libgles-dev"),
];

/// One library stands in for all that the game links to. These are its other names.
const ALIASES: [&str; 6] = ["c", "m", "dl", "log", "aaudio", "nativewindow"];

#[derive(clap::Args)]
pub struct Args {
    /// An x86_64 APK to run, in place of a new one
    #[arg(long, value_name = "FILE")]
    apk: Option<PathBuf>,
    /// Run only the scenarios whose names begin so
    #[arg(value_name = "SCENARIO")]
    scenarios: Vec<String>,
}

pub fn run(project: &Project, args: &Args) -> Result<()> {
    ensure!(
        (OS, ARCH) == ("linux", "x86_64"),
        "the rig needs Linux on x86_64"
    );
    system::ensure(&[NEEDS])?;
    let apk = match &args.apk {
        Some(file) => path::absolute(file)?,
        None => apk::build(project, Abi::X86_64)?,
    };
    ensure!(apk.is_file(), "there is no file {}", apk.display());

    step("Building the rig");
    let (source, build) = (project.root.join(SOURCE), project.target.join("rig"));
    compile_c(&source, &build)?;
    let classes = compile_java(&source, &build)?;

    step(&format!("Running it. Screenshots and logs go to {OUTPUT}"));
    let output = project.root.join(OUTPUT);
    fs::create_dir_all(&output)?;
    let folders = [("source", source), ("build", build), ("output", output)];
    Command::new("java")
        .args(folders.map(|(name, folder)| format!("-Drig.{name}={}", folder.display())))
        .arg("-cp")
        .arg(classes)
        .arg("scenarios.Runner")
        .arg(apk)
        .args(&args.scenarios)
        .run()
}

fn compile_c(source: &Path, build: &Path) -> Result<()> {
    let javac = which::which("javac")?.canonicalize()?;
    let jdk = javac.ancestors().nth(2).context("javac is not in a JDK")?;
    let gcc = |folder, library: &Path| {
        let mut gcc = Command::new("gcc");
        let folder = source.join(folder);
        gcc.current_dir(&folder)
            .args(["-shared", "-fPIC", "-g", "-O1", "-D_GNU_SOURCE"])
            // A stand-in has Android's parameters, whether or not it needs them.
            .args(["-Wall", "-Wextra", "-Werror", "-Wno-unused-parameter"])
            .args(["include", "include/linux"].map(|it| format!("-I{}", jdk.join(it).display())))
            .args(files(&folder, "c"))
            .arg("-o")
            .arg(library);
        gcc
    };

    let system = emptied(build.join("system"))?;
    let library = system.join("libandroid.so");
    // The game finds its mathematics and its unwinder through this library.
    gcc("native", &library)
        .args(["-Wl,--no-as-needed", "-lm", "-lgcc_s", "-lEGL", "-lGLESv2"])
        .run()?;
    for name in ALIASES {
        fs::hard_link(&library, system.join(format!("lib{name}.so")))?;
    }
    gcc("self-test", &build.join("libmisdeeds.so"))
        .arg(library)
        .run()
}

/// Returns the folder of classes.
fn compile_java(source: &Path, build: &Path) -> Result<PathBuf> {
    let (folder, classes) = (source.join("java"), emptied(build.join("classes"))?);
    let list = build.join("sources.txt");
    fs::write(&list, files(&folder, "java").join("\n"))?;
    Command::new("javac")
        .current_dir(folder)
        .args(["-encoding", "UTF-8", "-Xlint:all", "-Werror", "-d"])
        .arg(&classes)
        .arg(format!("@{}", list.display()))
        .run()?;
    Ok(classes)
}

/// Relative to `folder`.
fn files(folder: &Path, extension: &str) -> Vec<String> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    (entries.flatten())
        .filter(|entry| entry.path().extension().is_some_and(|it| it == extension))
        .filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_str()?.to_owned()))
        .collect()
}

fn emptied(folder: PathBuf) -> Result<PathBuf> {
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}
