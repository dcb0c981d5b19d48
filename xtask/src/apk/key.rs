//! The signing key: the one that the environment names, or a debug key kept on this computer.

use crate::process::{Run, step, tool};
use crate::setup::android::path_from;
use anyhow::{Context, Result, ensure};
use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const STORE: &str = "QUINTET_KEYSTORE";
const PASSWORD: &str = "QUINTET_KEYSTORE_PASSWORD";
const ALIAS: &str = "QUINTET_KEY_ALIAS";

/// Android's own tools use the same file, alias and password.
const DEBUG_STORE: &str = ".android/debug.keystore";
const DEBUG_ALIAS: &str = "androiddebugkey";
const DEBUG_PASSWORD: &str = "android";

pub struct Key {
    store: PathBuf,
    /// In apksigner's notation, which keeps a real password off the command line.
    password: String,
    alias: Option<String>,
}

impl Key {
    pub fn set_up() -> Result<Self> {
        let Some(store) = path_from(STORE) else {
            return Self::debug();
        };
        ensure!(
            store.is_file(),
            "{STORE} names no file: {}",
            store.display()
        );
        ensure!(
            env::var_os(PASSWORD).is_some(),
            "{STORE} is set, so {PASSWORD} must be too"
        );
        Ok(Self {
            store,
            password: format!("env:{PASSWORD}"),
            alias: env::var(ALIAS).ok().filter(|alias| !alias.is_empty()),
        })
    }

    pub fn sign(&self, unsigned: &Path, signed: &Path) -> Result<()> {
        let mut signer = tool("apksigner");
        signer.args(["sign", "--ks"]).arg(&self.store);
        signer.args(["--ks-pass", &self.password]);
        if let Some(alias) = &self.alias {
            signer.args(["--ks-key-alias", alias]);
        }
        // No Android that runs the game needs the first scheme, and the fourth is a second file.
        signer
            .args([
                "--v1-signing-enabled",
                "false",
                "--v4-signing-enabled",
                "false",
            ])
            .arg("--out")
            .args([signed, unsigned])
            .run()
    }

    /// Kept outside the build folder, since a phone refuses an update signed with another key.
    fn debug() -> Result<Self> {
        let home =
            env::home_dir().with_context(|| format!("there is no home folder; set {STORE}"))?;
        let store = home.join(DEBUG_STORE);
        if !store.is_file() {
            step("Making a debug key");
            fs::create_dir_all(store.parent().unwrap_or(&home))?;
            Command::new("keytool")
                .args(["-genkeypair", "-keyalg", "RSA", "-keysize", "2048"])
                .args(["-validity", "10950", "-dname", "CN=Android Debug"])
                .args(["-alias", DEBUG_ALIAS, "-storepass", DEBUG_PASSWORD])
                .args(["-keypass", DEBUG_PASSWORD, "-keystore"])
                .arg(&store)
                .run()?;
        }
        eprintln!("note: {STORE} is not set, so the APK gets the debug key in ~/{DEBUG_STORE}");
        Ok(Self {
            store,
            password: format!("pass:{DEBUG_PASSWORD}"),
            alias: Some(DEBUG_ALIAS.into()),
        })
    }
}
