//! A board in words, for the screens and the mirror.

use super::layout::Layout;
use crate::kit::{Gesture, Target, Tile};
use quintet_rules::lights_out::{Board, States};

/// The rule that the lesson and the help explain.
pub fn rule(board: &Board) -> &'static str {
    let wiring = board.shape().wiring();
    if wiring.states == States::Three {
        "three"
    } else if !wiring.patterns.is_empty() {
        "shapes"
    } else if wiring.wraps {
        "wrap"
    } else {
        "classic"
    }
}

pub fn light(tile: &Tile, board: &Board, layout: &Layout) -> Target {
    let (cell, side, wiring) = (tile.cell, layout.grid.spacing(), board.shape().wiring());
    let state = ["off", "on", "double"][usize::from(board.light(cell))];
    let pattern = (!wiring.patterns.is_empty()).then(|| wiring.pattern(cell).name());
    let mut target = Target::cell(tile, side, Gesture::Tap, "lights-out-light", state);
    target.centre = layout.face(cell);
    target.facts = target.facts.text("pattern", pattern.unwrap_or("none"));
    target
        .data
        .extend(pattern.map(|name| ("pattern", name.into())));
    target
        .flag("three", wiring.states == States::Three)
        .flag("wraps", board.shape().wraps_at(cell))
}
