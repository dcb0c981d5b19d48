//! Feeds every reader seeded mutations of sound input, and then uses whatever it accepts.
//!
//! `QUINTET_TRIALS` multiplies the number of cases:
//! `QUINTET_TRIALS=50 cargo test -p quintet-rules --test fuzz -- --nocapture`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../sharing/device.rs"]
mod device;
#[expect(dead_code, reason = "shared with the tests of sharing")]
#[path = "../sharing/samples.rs"]
mod samples;

mod backups;
mod campaign;
mod dice;
mod links;
mod mutate_bytes;
mod mutate_json;
mod player;
mod saves;
mod text_files;
