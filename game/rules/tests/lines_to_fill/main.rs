//! Lines to Fill, through its public API.

#[path = "../common/mod.rs"]
mod common;
mod support;

mod board;
mod bridges;
mod checkpoints;
mod drag;
mod levels;
mod pack;
mod pictures;
mod rule_packs;
mod solving;
