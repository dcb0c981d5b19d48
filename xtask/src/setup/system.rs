//! Libraries and programs that come from the operating system.

use crate::process::{Run, installed, step};
use anyhow::{Result, bail};
use std::env;
use std::process::Command;

/// Compiling the desktop game.
pub const BUILD: &[Need] = &[Need::Program("pkg-config", "pkg-config"), Need::AlsaHeaders];

/// Opening its window.
pub const WINDOW: &[Need] = &[
    Need::Library("libegl1"),
    Need::Library("libgl1"),
    Need::Library("libgl1-mesa-dri"),
    Need::Library("libgles2"),
    Need::Library("libglx-mesa0"),
    Need::Library("libx11-xcb1"),
    Need::Library("libxcursor1"),
    Need::Library("libxi6"),
    Need::Library("libxkbcommon-x11-0"),
    Need::Library("libxrandr2"),
];

/// Playing it with no screen, and taking screenshots.
pub const VIRTUAL_DESKTOP: &[Need] = &[
    Need::Program("Xvfb", "xvfb"),
    Need::Program("xauth", "xauth"),
    Need::Program("xdotool", "xdotool"),
    Need::Program("import", "imagemagick"),
];

/// Playing the web game.
pub const BROWSER: &[Need] = &[Need::Chromium];

/// Starting it in a second browser, on the virtual desktop.
pub const FIREFOX: &[Need] = &[Need::Program("firefox-esr", "firefox-esr")];

/// Playing it in Safari's engine, there too. WebKit draws with the libraries of [`WINDOW`].
pub const WEBKIT: &[Need] = &[Need::Program("WebKitWebDriver", "webkit2gtk-driver")];

/// The same list is in `executor-wasm/tests/support/phone.js`.
const CHROMIUM_NAMES: [&str; 3] = ["chromium", "chromium-browser", "google-chrome"];

/// Something a chore needs. All but Chromium are needed on Linux only.
#[derive(Clone, Copy)]
pub enum Need {
    /// A program on `PATH`, and the Debian package that has it.
    Program(&'static str, &'static str),
    /// The Debian package of a library that the game loads as it runs.
    Library(&'static str),
    AlsaHeaders,
    Chromium,
}

impl Need {
    /// Whether it is known to be missing. Only on Debian can a library be asked for by name.
    fn is_missing(self, debian: bool) -> bool {
        match self {
            Self::Chromium => {
                env::var_os("CHROMIUM").is_none_or(|path| path.is_empty())
                    && !CHROMIUM_NAMES.into_iter().any(installed)
            }
            _ if !cfg!(target_os = "linux") => false,
            Self::Program(name, _) => !installed(name),
            Self::Library(package) => debian && !package_is_installed(package),
            Self::AlsaHeaders => {
                let mut query = Command::new("pkg-config");
                query.args(["--exists", "alsa"]).ask().is_none()
            }
        }
    }

    fn debian_package(self) -> &'static str {
        match self {
            Self::Program(_, package) | Self::Library(package) => package,
            Self::AlsaHeaders => "libasound2-dev",
            Self::Chromium => "chromium",
        }
    }

    fn description(self) -> String {
        match self {
            Self::Program(name, package) => format!("the program `{name}` (Debian: {package})"),
            Self::Library(package) => format!("the library that Debian calls {package}"),
            Self::AlsaHeaders => "the ALSA development headers (Debian: libasound2-dev)".into(),
            Self::Chromium => "Chromium or Chrome, on PATH or with its path in CHROMIUM".into(),
        }
    }
}

/// Installs whatever is missing from `groups`, or says how to.
pub fn ensure(groups: &[&[Need]]) -> Result<()> {
    let debian = installed("apt-get") && installed("dpkg-query");
    let needs = groups.concat();
    let mut missing = needs.clone();
    missing.retain(|need| need.is_missing(debian));

    if debian {
        let packages: Vec<_> = missing.into_iter().map(Need::debian_package).collect();
        return apt_install(&packages);
    }
    if !missing.is_empty() {
        let list: Vec<_> = missing.into_iter().map(Need::description).collect();
        bail!("install these, then try again:\n  {}", list.join("\n  "));
    }
    if cfg!(target_os = "linux") && needs.iter().any(|need| matches!(need, Need::Library(_))) {
        eprintln!(
            "note: if no window opens, install OpenGL, EGL, libX11, libXcursor, libXi, libXrandr \
             and libxkbcommon-x11."
        );
    }
    Ok(())
}

fn package_is_installed(package: &str) -> bool {
    Command::new("dpkg-query")
        .args(["--show", "--showformat=${db:Status-Status}\n", package])
        .ask()
        // There is a line for each architecture.
        .is_some_and(|states| states.lines().any(|state| state == "installed"))
}

fn apt_install(packages: &[&str]) -> Result<()> {
    if packages.is_empty() {
        return Ok(());
    }
    let list = packages.join(" ");
    let root = Command::new("id").arg("-u").ask().as_deref() == Some("0");
    if !root && Command::new("sudo").args(["-n", "true"]).ask().is_none() {
        bail!(
            "some system packages are missing. Run this, then try again:\n\n  \
             sudo apt-get update && sudo apt-get install {list}"
        );
    }
    let apt_get = || {
        let mut command = Command::new(if root { "env" } else { "sudo" });
        command.args(if root { &[][..] } else { &["-n", "env"] });
        command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get"]);
        command
    };

    step(&format!("Installing system packages: {list}"));
    // One unreachable source fails the update, though the others may have all we need.
    if let Err(error) = apt_get().arg("update").run() {
        eprintln!("warning: {error:#}");
    }
    apt_get()
        .args(["install", "--yes", "--no-install-recommends"])
        .args(packages)
        .run()
}
