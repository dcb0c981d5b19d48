//! Has a tapped link open the app, when `QUINTET_SITE` says where links lead.

use crate::process::{Run, tool};
use anyhow::{Context, Result, ensure};
use std::env;
use std::path::Path;

const VARIABLE: &str = "QUINTET_SITE";
pub const STATEMENT: &str = "dist/assetlinks.json";

pub struct Site {
    scheme: String,
    host: String,
    path: String,
}

impl Site {
    pub fn from_environment() -> Result<Option<Self>> {
        let address = env::var(VARIABLE)
            .ok()
            .filter(|address| !address.is_empty());
        address.map(|address| Self::parse(&address)).transpose()
    }

    fn parse(address: &str) -> Result<Self> {
        let (scheme, rest) = address.split_once("://").unwrap_or_default();
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let is_plain = |mark: char| mark.is_ascii_alphanumeric() || "-._~/:".contains(mark);
        ensure!(
            ["http", "https"].contains(&scheme) && !host.is_empty() && rest.chars().all(is_plain),
            "{VARIABLE} must be a plain address such as https://example.org/quintet/, not {address}"
        );
        Ok(Self {
            scheme: scheme.to_owned(),
            // With no port named, any will do.
            host: host.split(':').next().unwrap_or(host).to_lowercase(),
            path: path.to_owned(),
        })
    }

    /// For the manifest. It claims the game's page, and no other on that host.
    pub fn intent_filter(&self) -> String {
        let Self { scheme, host, path } = self;
        let folder = path.trim_end_matches("index.html").trim_end_matches('/');
        let paths = ["", "/", "/index.html"].map(|ending| format!("{folder}{ending}"));
        let data: String = (paths.iter().filter(|path| !path.is_empty()))
            .map(|path| format!(r#"<data android:scheme="{scheme}" android:host="{host}" android:path="{path}" />"#))
            .collect();
        format!(
            r#"<intent-filter android:autoVerify="true">
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                {data}
            </intent-filter>"#
        )
    }

    /// Where the host must serve [`statement`].
    pub fn statement_address(&self) -> String {
        format!("https://{}/.well-known/assetlinks.json", self.host)
    }
}

/// The site's word that `apk`, by its key, may open its links. Android 12 opens none without it.
pub fn statement(apk: &Path) -> Result<String> {
    let report = tool("apksigner")
        .args(["verify", "--print-certs"])
        .arg(apk)
        .ask();
    let digest = (report.iter().flat_map(|report| report.lines()))
        .find_map(|line| Some(line.split_once("certificate SHA-256 digest: ")?.1))
        .context("apksigner does not name the APK's certificate")?
        .to_uppercase();
    let pairs: Vec<_> = digest
        .as_bytes()
        .chunks(2)
        .map(String::from_utf8_lossy)
        .collect();
    let statements = serde_json::json!([{
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": "org.quintet.game",
            "sha256_cert_fingerprints": [pairs.join(":")],
        },
    }]);
    Ok(format!("{statements:#}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_games_own_page_is_claimed() -> Result<()> {
        let in_folder = ["/play", "/play/", "/play/index.html"];
        for (address, paths) in [
            ("https://example.org/play/", &in_folder[..]),
            ("https://Example.org:8443/play/index.html", &in_folder),
            ("https://example.org", &["/", "/index.html"]),
        ] {
            let filter = Site::parse(address)?.intent_filter();
            let claimed = filter
                .split(r#"android:host="example.org" android:path=""#)
                .skip(1);
            let claimed: Vec<_> = claimed.filter_map(|rest| rest.split('"').next()).collect();
            assert_eq!(claimed, paths, "{address}");
        }
        Ok(())
    }

    #[test]
    fn an_address_that_is_not_plain_is_refused() {
        for address in [
            "example.org",
            "ftp://example.org",
            "https:///",
            "https://a.org/\"<",
        ] {
            let error = Site::parse(address).err().expect(address).to_string();
            assert!(error.starts_with("QUINTET_SITE must be"), "{error}");
        }
    }
}
