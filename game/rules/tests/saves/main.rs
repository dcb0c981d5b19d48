//! Every case in `docs/saves.md`. A second `Saves` on one storage is a relaunch or another window.

#[path = "../common/mod.rs"]
mod common;

mod damage;
mod failing_storage;
mod long_games;
mod slots;
mod support;
mod two_windows;
mod versions;
