//! Gives each level its own arrangement of patterns.

use super::{MAX_SIDE, Pattern, Shape, Wiring};
use crate::{Cell, random::Random};

/// Sets the deal apart from the scramble and the draw of a par, which have the same seed.
const DEAL_PURPOSE: u32 = 2;

/// A deal is refused if par would take too long to find, which is rare.
const TRIES: u32 = 8;

/// `shape` with the patterns of `level`, mirrored both ways. The first levels have two kinds, and
/// another joins after each `levels_per_pattern`. If that is 0, the shape keeps its own.
pub fn deal_patterns(shape: &Shape, levels_per_pattern: u32, level: u32) -> Shape {
    let Some(joined) = level.saturating_sub(1).checked_div(levels_per_pattern) else {
        return shape.clone();
    };
    let newest = joined.min(Pattern::ALL.len() as u32 - 2) as usize + 1;
    let (kinds, last) = (&Pattern::ALL[..=newest], shape.last());
    let folded = |cell: Cell| {
        let (row, col) = (
            cell.row.min(last.row - cell.row),
            cell.col.min(last.col - cell.col),
        );
        usize::from(row * MAX_SIDE + col)
    };
    let buttons: Vec<Cell> = shape.cells().collect();
    let mut random = Random::new(DEAL_PURPOSE, level);
    let deal = |_| {
        let mut drawn = [(); (MAX_SIDE as usize).pow(2)].map(|()| random.pick(kinds));
        drawn[folded(random.pick(&buttons))] = kinds[newest];
        let patterns = buttons.iter().map(|&cell| (cell, drawn[folded(cell)]));
        let wiring = Wiring {
            patterns: patterns.collect(),
            ..shape.wiring().clone()
        };
        shape.wired(wiring).ok()
    };
    (0..TRIES).find_map(deal).unwrap_or_else(|| shape.clone())
}
