//! Blue's mechanics, search, level list and saves.

mod figures;

use quintet_rules::blue::{Position, designs};

fn start(name: &str) -> Position {
    Position::start(name, designs::parts(name).unwrap()).unwrap()
}
