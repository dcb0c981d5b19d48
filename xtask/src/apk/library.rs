//! Compiles and links the game, with the NDK or without.

use super::{Abi, PAGE};
use crate::cuts;
use crate::process::Run;
use crate::setup::android::Ndk;
use crate::setup::cross::Toolchain;
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The workspace's profile for what players download.
const PROFILE: &str = "web";

/// What the game links to. Android's loader opens each, and finds the imports there.
pub const SYSTEM_LIBRARIES: [&str; 7] =
    ["c", "m", "dl", "log", "android", "aaudio", "nativewindow"];

/// Returns the shared library's path.
pub fn compile(
    abi: Abi,
    toolchain: &Toolchain,
    ndk: Option<&Ndk>,
    work: &Path,
    root: &Path,
) -> Result<PathBuf> {
    let mut cargo = toolchain.cargo()?;
    // Flags after `--` reach only the last crate, so changing one does not rebuild the engine.
    cargo
        .args(["rustc", "-p", "executor-android", "--target", abi.target()])
        .args(["--profile", PROFILE, "--", "-Cstrip=symbols"]);
    let to_linker = match ndk {
        Some(ndk) => {
            cuts::link_through(&mut cargo, &ndk.clang, root)?;
            "-Clink-arg=-Wl,"
        }
        None => {
            let (lld, stand_ins) = (toolchain.lld()?, work.join("stand-ins"));
            write_stand_ins(abi, &lld, &stand_ins)?;
            cuts::link_through(&mut cargo, &lld, root)?;
            cargo
                .arg("-Clinker-flavor=ld.lld")
                .arg(format!("-Lnative={}", stand_ins.display()));
            "-Clink-arg="
        }
    };
    let options = [
        &format!("-zmax-page-size={PAGE}"),
        &format!("-zcommon-page-size={PAGE}"),
        "--soname=libquintet.so",
        "--icf=all",
        "--pack-dyn-relocs=android",
        // See executor-android/src/input.rs.
        "--wrap=AInputQueue_preDispatchEvent",
        // A stand-in defines nothing, so it would otherwise be dropped as unused.
        "--no-as-needed",
    ];
    cargo
        .args(options.map(|option| format!("{to_linker}{option}")))
        .args(SYSTEM_LIBRARIES.map(|name| format!("{to_linker}-l{name}")))
        .run()?;
    let output = toolchain.target_folder().join(abi.target()).join(PROFILE);
    Ok(output.join("libexecutor_android.so"))
}

/// Empty libraries with the system's names. Nothing in the game is written in C, so the linker
/// needs no more of an NDK than this.
fn write_stand_ins(abi: Abi, lld: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(folder.join("libunwind.a"), "!<arch>\n")?;
    fs::write(folder.join("empty"), "")?;
    for name in SYSTEM_LIBRARIES {
        let file = format!("lib{name}.so");
        Command::new(lld)
            .current_dir(folder)
            .args(["-flavor", "gnu", "-m", abi.emulation(), "-shared", "empty"])
            .args(["-soname", &file, "-o", &file])
            .run()?;
    }
    Ok(())
}
