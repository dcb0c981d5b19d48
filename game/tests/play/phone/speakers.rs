//! An ALSA device that records each open stream in a file, and removes it when the stream closes.

use super::window::eventually;
use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

const FOLDER: &str = "QUINTET_TEST_STREAMS";

/// Takes a tenth of a second of sound at a time, so that the game mixes at about its real pace.
const RECORDER: &str = r#"
stream="$QUINTET_TEST_STREAMS/$$.pcm"
while [ "$(head -c 17640 | tee -a "$stream" | wc -c)" -gt 0 ]; do sleep 0.1; done
rm "$stream"
"#;

pub struct Speakers(PathBuf);

impl Speakers {
    /// Makes this the default device of `process`, with its files in `folder`.
    pub fn connect(process: &mut Command, folder: &Path) {
        let config = format!(
            r#"pcm.default {{ type file; slave.pcm {{ type null }}; file "|sh ${FOLDER}/record" }}"#
        );
        fs::write(folder.join("record"), RECORDER).unwrap();
        fs::write(folder.join("alsa.conf"), config).unwrap();
        process
            .env("ALSA_CONFIG_PATH", folder.join("alsa.conf"))
            .env(FOLDER, folder);
    }

    /// The speakers of a process that was connected.
    pub fn inherited() -> Option<Self> {
        env::var_os(FOLDER).map(|folder| Self(folder.into()))
    }

    /// The file of an open stream that is not silent, as the engine's own always is.
    pub fn wait_for_sound(&self) -> PathBuf {
        let mut audible = None;
        eventually("there is sound", || {
            let files = fs::read_dir(&self.0).unwrap().flatten();
            audible = files.map(|file| file.path()).find(|file| {
                file.extension().is_some_and(|ending| ending == "pcm")
                    && fs::read(file).is_ok_and(|sound| sound.iter().any(|&byte| byte != 0))
            });
            audible.is_some()
        });
        audible.unwrap()
    }
}
