//! Dailies, links, the journal and backups: every case in `docs/formats.md`.

#[path = "../common/mod.rs"]
mod common;

mod backup_files;
mod backup_merges;
mod collecting;
mod dailies;
mod days;
mod device;
mod journal;
mod link_limits;
mod links;
mod mutation;
mod preferences;
mod samples;
mod slots_aside;
