//! Checks the compiled manifest, as `aapt2` reads it back.

use crate::apk::{MIN_SDK, TARGET_SDK};
use crate::process::Run;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;

/// `ActivityInfo`'s bits for orientation, screenLayout, screenSize and smallestScreenSize.
const ROTATION: u32 = 0x80 | 0x100 | 0x400 | 0x800;

pub fn check(apk: &Path) -> Result<()> {
    let dump = |what: &[&str]| {
        let text = Command::new("aapt2").arg("dump").args(what).arg(apk).ask();
        text.context("aapt2 cannot read the APK's manifest")
    };
    check_summary(&dump(&["badging"])?)?;
    check_tree(&dump(&["xmltree", "--file", "AndroidManifest.xml"])?)?;
    eprintln!("The manifest is for API levels {MIN_SDK} to {TARGET_SDK}, and asks only to vibrate");
    Ok(())
}

fn check_summary(badging: &str) -> Result<()> {
    // Newer tools say `minSdkVersion`.
    let badging = badging.replace("minSdkVersion", "sdkVersion");
    for fact in [
        &format!("sdkVersion:'{MIN_SDK}'"),
        &format!("targetSdkVersion:'{TARGET_SDK}'"),
        "application: label='Quintet' icon='res/mipmap-anydpi",
        "launchable-activity: name='android.app.NativeActivity'",
        "native-code: 'arm64-v8a'",
    ] {
        ensure!(badging.contains(fact), "the manifest lacks {fact}");
    }
    ensure!(
        !badging.contains("application-debuggable"),
        "the app is debuggable"
    );
    let permissions = badging
        .lines()
        .filter(|line| line.starts_with("uses-permission"));
    let permissions: Vec<_> = permissions.collect();
    ensure!(
        permissions == ["uses-permission: name='android.permission.VIBRATE'"],
        "VIBRATE must be the only permission, but the manifest has {permissions:?}"
    );
    Ok(())
}

/// Android knows an attribute by its number, so a right name is not enough.
fn check_tree(tree: &str) -> Result<()> {
    for attribute in [
        "enableOnBackInvokedCallback(0x0101066c)=false",
        "exported(0x01010010)=true",
        "extractNativeLibs(0x010104ea)=true",
        "hasCode(0x0101000c)=false",
        "launchMode(0x0101001d)=2",
        r#"value(0x01010024)="quintet""#,
    ] {
        ensure!(tree.contains(attribute), "the manifest lacks {attribute}");
    }
    let changes = tree
        .split_once("configChanges(0x0101001f)=0x")
        .and_then(|(_, rest)| u32::from_str_radix(rest.get(..8)?, 16).ok());
    ensure!(
        changes.is_some_and(|changes| changes & ROTATION == ROTATION),
        "the manifest's configChanges would let a rotation restart the game"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_permission_or_an_old_target_is_refused() {
        let good = "sdkVersion:'30'\ntargetSdkVersion:'36'\n\
            uses-permission: name='android.permission.VIBRATE'\n\
            application: label='Quintet' icon='res/mipmap-anydpi-v26/icon.xml'\n\
            launchable-activity: name='android.app.NativeActivity'\nnative-code: 'arm64-v8a'\n";
        check_summary(good).unwrap();
        let complaint = |bad: String| check_summary(&bad).unwrap_err().to_string();
        let online = format!("{good}uses-permission: name='android.permission.INTERNET'");
        assert!(complaint(online).contains("INTERNET"));
        assert!(complaint(good.replace("36", "35")).contains("targetSdkVersion"));
    }

    #[test]
    fn a_manifest_that_loses_back_or_rotation_is_refused() {
        let good = r#"enableOnBackInvokedCallback(0x0101066c)=false exported(0x01010010)=true
            hasCode(0x0101000c)=false launchMode(0x0101001d)=2 value(0x01010024)="quintet"
            extractNativeLibs(0x010104ea)=true configChanges(0x0101001f)=0x40007fff"#;
        check_tree(good).unwrap();
        let complaint = |bad: String| check_tree(&bad).unwrap_err().to_string();
        assert!(complaint(good.replace("(0x0101066c)", "")).contains("OnBackInvoked"));
        assert!(complaint(good.replace("7fff", "7bff")).contains("rotation"));
    }
}
