//! Checks the compiled manifest, as `aapt2` reads it back.

use crate::apk::{Abi, MIN_SDK, TARGET_SDK};
use crate::process::Run;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::Command;

/// The changes that must not end the process, with their bits in `ActivityInfo`.
const SURVIVED: [(&str, u32); 8] = [
    ("language", 0x4 | 0x2000 | 0x8000),
    ("keyboard", 0x10 | 0x20 | 0x40),
    ("rotation or fold", 0x80 | 0x100 | 0x400 | 0x800),
    ("dark mode", 0x200),
    ("display size", 0x1000),
    ("bold text", 0x1000_0000),
    ("font size", 0x4000_0000),
    ("wallpaper colours", 0x8000_0000),
];

pub fn check(apk: &Path, abi: Abi) -> Result<()> {
    let dump = |what: &[&str]| {
        let text = Command::new("aapt2").arg("dump").args(what).arg(apk).ask();
        text.context("aapt2 cannot read the APK's manifest")
    };
    check_summary(&dump(&["badging"])?, abi)?;
    check_tree(&dump(&["xmltree", "--file", "AndroidManifest.xml"])?)?;
    check_changes(&dump(&["resources"])?)?;
    eprintln!("The manifest is for API levels {MIN_SDK} to {TARGET_SDK}, and asks only to vibrate");
    Ok(())
}

fn check_summary(badging: &str, abi: Abi) -> Result<()> {
    // Newer tools say `minSdkVersion`.
    let badging = badging.replace("minSdkVersion", "sdkVersion");
    for fact in [
        &format!("sdkVersion:'{MIN_SDK}'"),
        &format!("targetSdkVersion:'{TARGET_SDK}'"),
        "application: label='Quintet' icon='res/mipmap-anydpi",
        "launchable-activity: name='org.quintet.game.GameActivity'",
        &format!("native-code: '{}'", abi.name()),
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
        "allowBackup(0x01010280)=true",
        "configChanges(0x0101001f)=@0x7f",
        "enableOnBackInvokedCallback(0x0101066c)=true",
        "exported(0x01010010)=true",
        "extractNativeLibs(0x010104ea)=true",
        "launchMode(0x0101001d)=2",
        r#"value(0x01010024)="quintet""#,
    ] {
        ensure!(tree.contains(attribute), "the manifest lacks {attribute}");
    }
    Ok(())
}

fn check_changes(resources: &str) -> Result<()> {
    let changes = (resources.split_once("integer/survived_changes"))
        .and_then(|(_, rest)| rest.split_once("() 0x"))
        .and_then(|(_, rest)| u32::from_str_radix(rest.get(..8)?, 16).ok());
    for (change, bits) in SURVIVED {
        ensure!(
            changes.is_some_and(|changes| changes & bits == bits),
            "the manifest's configChanges would let a change of {change} restart the game"
        );
    }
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
            launchable-activity: name='org.quintet.game.GameActivity'\nnative-code: 'arm64-v8a'\n";
        check_summary(good, Abi::Arm64).unwrap();
        let complaint = |bad: String| check_summary(&bad, Abi::Arm64).unwrap_err().to_string();
        let online = format!("{good}uses-permission: name='android.permission.INTERNET'");
        assert!(complaint(online).contains("INTERNET"));
        assert!(complaint(good.replace("36", "35")).contains("targetSdkVersion"));
    }

    #[test]
    fn a_manifest_that_loses_back_or_rotation_is_refused() {
        let good = r#"enableOnBackInvokedCallback(0x0101066c)=true exported(0x01010010)=true
            allowBackup(0x01010280)=true launchMode(0x0101001d)=2 value(0x01010024)="quintet"
            extractNativeLibs(0x010104ea)=true configChanges(0x0101001f)=@0x7f020000"#;
        check_tree(good).unwrap();
        let complaint = |bad: String| check_tree(&bad).unwrap_err().to_string();
        assert!(complaint(good.replace("(0x0101066c)", "")).contains("OnBackInvoked"));

        let good = "resource 0x7f020000 integer/survived_changes\n() 0xd000ffff";
        check_changes(good).unwrap();
        let error = check_changes(&good.replace("ffff", "fbff")).unwrap_err();
        assert!(error.to_string().contains("rotation"));
    }
}
