//! Asks the system whether the player wants less motion.

use std::process::Command;

/// Only macOS and GNOME are asked. It starts a program, so it is too slow for every frame.
pub fn is_reduced() -> bool {
    if cfg!(target_os = "macos") {
        let setting = ["read", "com.apple.universalaccess", "reduceMotion"];
        prints("defaults", &setting, "1")
    } else {
        let setting = ["get", "org.gnome.desktop.interface", "enable-animations"];
        cfg!(unix) && prints("gsettings", &setting, "false")
    }
}

fn prints(program: &str, args: &[&str], expected: &str) -> bool {
    let output = Command::new(program).args(args).output();
    output.is_ok_and(|output| output.stdout.trim_ascii() == expected.as_bytes())
}
