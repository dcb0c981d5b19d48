//! All that can be checked without a phone. Each check reads the signed APK.

mod contents;
mod elf;
mod manifest;

use super::LIBRARY;
use crate::process::Run;
use crate::setup::android::Ndk;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use std::process::Command;

const BUDGET: u64 = 14_000_000;

pub fn all(apk: &Path, root: &Path, ndk: Option<&Ndk>) -> Result<()> {
    Command::new("apksigner").arg("verify").arg(apk).run()?;
    manifest::check(apk)?;
    let mut contents = contents::Contents::open(apk)?;
    contents.check_alignment()?;
    contents.check_data(root)?;
    elf::check(&contents.read(LIBRARY)?, root, ndk)?;
    let bytes = fs::metadata(apk)?.len();
    ensure!(
        bytes <= BUDGET,
        "the APK is {bytes} bytes, over its budget of {BUDGET}"
    );
    Ok(())
}
