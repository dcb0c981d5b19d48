//! Describes each tile to fingers, the keyboard and screen readers.

use crate::kit::{Gesture, Target, Tile};
use quintet_rules::lines_to_fill::{Board, Lane};

/// `side` is that of a cell.
pub fn target(tile: &Tile, side: f32, board: &Board) -> Target {
    let line = board.line_at(tile.cell);
    let cells = line.map_or(&[][..], |line| board.line(line));
    let message = "lines-to-fill-tile";
    let mut target = Target::cell(tile, side, Gesture::Drag, message, &state(line))
        .flag("start", cells.first() == Some(&tile.cell))
        .flag("head", cells.last() == Some(&tile.cell));
    target.facts = target.facts.number("line", number(line));
    let mut checkpoints = board.level().checkpoints().iter();
    if board.level().is_bridge(tile.cell) {
        target.message = "lines-to-fill-bridge";
        for (name, lane) in [("over", Lane::Over), ("under", Lane::Under)] {
            let line = board.line_in(tile.cell, lane);
            target.facts = target.facts.number(name, number(line));
            target.data.push((name, state(line)));
        }
    } else if let Some(place) = checkpoints.position(|cell| *cell == tile.cell) {
        let owner = board.level().starts().first().map(|start| start.color);
        target.message = "lines-to-fill-checkpoint";
        target.facts =
            (target.facts.number("checkpoint", place as u32 + 1)).number("owner", number(owner));
        target.data.push(("checkpoint", (place + 1).to_string()));
        target = target.flag("next", place == board.checkpoints_passed());
    }
    target
}

/// Lines are spoken of from 1, and 0 is none.
fn number(line: Option<u8>) -> u8 {
    line.map_or(0, |line| line + 1)
}

fn state(line: Option<u8>) -> String {
    line.map_or("empty".into(), |line| format!("line-{}", line + 1))
}
