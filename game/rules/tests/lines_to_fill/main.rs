//! Lines to Fill, through its public API.

#[path = "../common/mod.rs"]
mod common;
mod support;

mod board;
mod drag;
mod levels;
mod pack;
mod solving;
