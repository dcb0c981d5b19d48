//! Blue's mechanics, search, level list and saves.

mod chapter_two;
#[path = "../common/mod.rs"]
mod common;
mod figures;
mod layouts;
mod mechanics;
mod mutations;
mod order;
mod saves;
mod search;
mod sketch;
mod walks;

use quintet_rules::blue::{Position, designs};

fn start(name: &str) -> Position {
    Position::start(name, designs::parts(name).unwrap()).unwrap()
}
