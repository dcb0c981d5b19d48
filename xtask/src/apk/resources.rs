//! Compiles the manifest, the theme and the icon with `aapt2`.

use super::{MIN_SDK, Site, TARGET_SDK, icon};
use crate::process::Run;
use crate::setup::android::Framework;
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOURCES: &str = "executor-android/package";
const MANIFEST: &str = "AndroidManifest.xml";
const ICON: &str = "executor-wasm/site/icon.svg";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Returns the path of an APK that holds only those.
pub fn compile(
    root: &Path,
    framework: &Framework,
    site: Option<&Site>,
    work: &Path,
) -> Result<PathBuf> {
    let sources = root.join(SOURCES);
    let icon_layers = work.join("icon");
    icon::write_layers(&root.join(ICON), &icon_layers)?;

    let links = site.map(Site::intent_filter).unwrap_or_default();
    let manifest = fs::read_to_string(sources.join(MANIFEST))?.replace("<!-- SITE -->", &links);
    fs::write(work.join(MANIFEST), manifest)?;

    let output = work.join("resources.apk");
    let mut aapt = link(&work.join(MANIFEST), &sources, &output)?;
    aapt.arg(compile_folder(&icon_layers, work.join("icon.zip"))?);
    match framework {
        Framework::Sdk(jar) => aapt.arg("-I").arg(jar),
        Framework::Debian(old) => {
            let (sources, newer) = (
                sources.join("newer-android"),
                work.join("newer-android.apk"),
            );
            link(&sources.join(MANIFEST), &sources, &newer)?.run()?;
            aapt.arg("-I").arg(old).arg("-I").arg(newer)
        }
    };
    aapt.args(["--min-sdk-version", &MIN_SDK.to_string()])
        .args(["--target-sdk-version", &TARGET_SDK.to_string()])
        .args(["--version-name", VERSION])
        .args(["--version-code", &version_code(VERSION)?.to_string()])
        .run()?;
    Ok(output)
}

/// The command that links `manifest` and the `res` folder in `sources`.
fn link(manifest: &Path, sources: &Path, output: &Path) -> Result<Command> {
    let compiled = compile_folder(&sources.join("res"), output.with_extension("zip"))?;
    let mut aapt = Command::new("aapt2");
    aapt.args(["link", "--manifest"])
        .arg(manifest)
        .arg("-o")
        .args([output, &compiled]);
    Ok(aapt)
}

fn compile_folder(folder: &Path, output: PathBuf) -> Result<PathBuf> {
    let mut aapt = Command::new("aapt2");
    aapt.args(["compile", "--dir"]).arg(folder);
    aapt.arg("-o").arg(&output).run()?;
    Ok(output)
}

/// One number that grows with the version, since Android refuses an update with a lower one.
fn version_code(version: &str) -> Result<u32> {
    let release = version.split(['-', '+']).next().unwrap_or(version);
    release.split('.').try_fold(0, |code, part| {
        let part: u32 = part.parse()?;
        ensure!(part < 1000, "each part of the version must be under 1000");
        Ok(code * 1000 + part)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_version_has_a_higher_code() {
        let versions = ["0.1.0", "0.1.12", "0.2.0-beta.1", "1.0.0", "1.0.1000"];
        assert_eq!(
            versions.map(|version| version_code(version).ok()),
            [Some(1000), Some(1012), Some(2000), Some(1_000_000), None]
        );
    }
}
