//! Android's packaging tools, and its NDK where there is one.

use super::system::{self, Need};
use crate::process::installed;
use anyhow::{Result, ensure};
use std::env;
use std::fs;
use std::path::{Path, PathBuf};

const PACKAGING: &[Need] = &[
    Need::Program("aapt2", "aapt"),
    Need::Program("apksigner", "apksigner"),
    Need::Program("smali", "libsmali-java"),
    Need::Program("keytool", "default-jre-headless"),
];

const DEBIAN_FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";

/// The system's resources, which a manifest is compiled against.
pub enum Framework {
    /// An SDK's `android.jar`.
    Sdk(PathBuf),
    /// From API level 29, so it lacks newer attributes.
    Debian(PathBuf),
}

/// Installs the packaging tools, and finds the framework.
pub fn set_up_packaging() -> Result<Framework> {
    system::ensure(&[PACKAGING])?;
    if let Some(jar) = path_from("ANDROID_JAR") {
        ensure!(
            jar.is_file(),
            "ANDROID_JAR names no file: {}",
            jar.display()
        );
        return Ok(Framework::Sdk(jar));
    }
    let debian = PathBuf::from(DEBIAN_FRAMEWORK);
    if !debian.is_file() && installed("apt-get") {
        system::ensure(&[&[Need::Library("android-framework-res")]])?;
    }
    ensure!(
        debian.is_file(),
        "set ANDROID_JAR to an Android SDK's platforms/android-36/android.jar"
    );
    Ok(Framework::Debian(debian))
}

/// An NDK's compiler and system libraries, for one API level.
pub struct Ndk {
    pub clang: PathBuf,
    /// The folder of libraries that export exactly what that level has.
    pub libraries: PathBuf,
}

impl Ndk {
    /// The NDK that the environment names, or else the newest in the SDK that it names.
    pub fn find(target: &str, level: u32) -> Result<Option<Self>> {
        path_from("ANDROID_NDK_HOME")
            .or_else(|| path_from("ANDROID_NDK_ROOT"))
            .or_else(|| newest(&path_from("ANDROID_HOME")?.join("ndk")))
            .map(|folder| Self::in_folder(&folder, target, level))
            .transpose()
    }

    fn in_folder(folder: &Path, target: &str, level: u32) -> Result<Self> {
        // There is one folder here, named after the computer that the NDK is for.
        let prebuilt = folder.join("toolchains/llvm/prebuilt");
        let tools = newest(&prebuilt).unwrap_or(prebuilt);
        let ending = if cfg!(windows) { ".cmd" } else { "" };
        let clang = tools.join(format!("bin/{target}{level}-clang{ending}"));
        ensure!(
            clang.is_file(),
            "{} is not an NDK for API level {level}: there is no {}",
            folder.display(),
            clang.display()
        );
        let libraries = tools.join(format!("sysroot/usr/lib/{target}/{level}"));
        Ok(Self { clang, libraries })
    }
}

/// The folder in `parent` with the highest version for a name.
fn newest(parent: &Path) -> Option<PathBuf> {
    let entries = fs::read_dir(parent).ok()?.flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    let newest = folders.max_by_key(|entry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let numbers = name.split('.').map(|number| number.parse::<u32>().ok());
        numbers.collect::<Vec<_>>()
    });
    newest.map(|entry| entry.path())
}

/// The path in the variable `name`, made absolute because commands start in the root folder.
pub fn path_from(name: &str) -> Option<PathBuf> {
    std::path::absolute(env::var_os(name)?).ok()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_newest_ndk_is_chosen_and_must_have_the_level() -> Result<()> {
        let sdk = tempfile::tempdir()?;
        let clang = "toolchains/llvm/prebuilt/linux-x86_64/bin/aarch64-linux-android30-clang";
        for version in ["9.1.5", "27.10.1", "27.2.1"] {
            let file = sdk.path().join(version).join(clang);
            fs::create_dir_all(file.parent().unwrap())?;
            fs::write(file, "")?;
        }
        let folder = newest(sdk.path()).unwrap();
        let found = Ndk::in_folder(&folder, "aarch64-linux-android", 30)?;
        assert_eq!(found.clang, sdk.path().join("27.10.1").join(clang));
        let error = Ndk::in_folder(&folder, "aarch64-linux-android", 31)
            .err()
            .unwrap();
        assert!(error.to_string().contains("not an NDK for API level 31"));
        Ok(())
    }
}
