//! The worksheet, through stand-ins for the save dialog and the system's opener.

use crate::window::{Window, eventually};
use quintet_harness::Screen;
use std::{env, fs, os::unix::fs::PermissionsExt};
use tempfile::TempDir;

/// The game's `TMPDIR` is its home.
const STAND_INS: [(&str, &str); 2] = [
    ("zenity", r#"echo "$TMPDIR/chosen.html""#),
    (
        "xdg-open",
        r#"cp "$1" "$TMPDIR/copy" && mv "$TMPDIR/copy" "$TMPDIR/opened""#,
    ),
];

#[test]
fn a_worksheet_is_saved_and_then_opened() {
    let home = TempDir::new().unwrap();
    let file = |name| home.path().join(name);
    for (name, script) in STAND_INS {
        fs::write(file(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(file(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let path = format!("{}:{}", home.path().display(), env::var("PATH").unwrap());
    // With no bus there is no portal, and the dialog is zenity's.
    let no_bus = format!("unix:path={}", file("no-bus").display());
    let variables = [("PATH", &*path), ("DBUS_SESSION_BUS_ADDRESS", &*no_bus)];
    let window = Window::open_with(home.path(), &variables);
    for id in ["word-search", "menu", "worksheet"] {
        let screen = window.wait_for(|screen| screen.find(id).is_some());
        window.click(screen.control(id));
    }
    let opened = eventually(|| fs::read_to_string(file("opened")).ok());
    assert!(opened.starts_with("<!doctype html>") && opened.ends_with("</html>\n"));
    assert_eq!(opened, fs::read_to_string(file("chosen.html")).unwrap());
}
