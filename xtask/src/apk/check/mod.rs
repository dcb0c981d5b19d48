//! All that can be checked without a phone. Each check reads the signed APK.

mod contents;
mod elf;
mod manifest;

use super::Abi;
use crate::process::{Run, tool};
use crate::setup::android::Ndk;
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;

const BUDGET: u64 = 14_000_000;

pub fn all(apk: &Path, abi: Abi, root: &Path, ndk: Option<&Ndk>) -> Result<()> {
    tool("apksigner").arg("verify").arg(apk).run()?;
    manifest::check(apk, abi)?;
    let mut contents = contents::Contents::open(apk)?;
    contents.check_alignment(abi)?;
    contents.check_data(root)?;
    elf::check(&contents.read(&abi.library())?, abi, root, ndk)?;
    let bytes = fs::metadata(apk)?.len();
    ensure!(
        bytes <= BUDGET,
        "the APK is {bytes} bytes, over its budget of {BUDGET}"
    );
    Ok(())
}
