//! Bridges and checkpoints done the slow and obvious way, to hold the solver against.

use proptest::{collection::vec, prelude::*};
use quintet_rules::{
    Cell,
    lines_to_fill::{BRIDGE, FIRST_CHECKPOINT, Level},
};

use super::walk;

/// Tries every way of drawing the lines, one after another.
pub fn can_be_filled(level: &Level) -> bool {
    let starts: Vec<Cell> = level.starts().iter().map(|start| start.cell).collect();
    let cells = level.to_rows().concat();
    let visits = cells.iter().map(|&number| match number {
        0 => 0,
        BRIDGE => 2,
        _ => 1,
    });
    let wanted = visits.sum();
    fill(level, 0, starts[0], &mut starts.clone(), wanted)
}

fn fill(level: &Level, line: usize, head: Cell, visited: &mut Vec<Cell>, wanted: usize) -> bool {
    let before = visited.len();
    for way in ["U", "D", "L", "R"] {
        let is_bridge = level.is_bridge(walk(head, way)[0]);
        let cells = walk(head, &way.repeat(1 + usize::from(is_bridge)));
        let to = cells[cells.len() - 1];
        let due = (level.checkpoints().iter()).find(|cell| !visited.contains(cell));
        let is_barred = level.checkpoints().contains(&to) && (line > 0 || due != Some(&to));
        if level.is_floor(to) && !visited.contains(&to) && !is_barred {
            visited.extend(cells);
            if fill(level, line, to, visited, wanted) {
                return true;
            }
            visited.truncate(before);
        }
    }
    match level.starts().get(line + 1) {
        Some(next) => fill(level, line + 1, next.cell, visited, wanted),
        None => before == wanted,
    }
}

/// Small levels with up to two starts, two bridges and three checkpoints. Many are impossible.
pub fn any_marked_level() -> impl Strategy<Value = Level> {
    let tiles = vec(vec(prop::bool::weighted(0.92).prop_map(u8::from), 5), 4);
    let cells = |count| vec((0..4usize, 0..5usize), count);
    let bridges = vec((1..3usize, 1..4usize), 0..=2);
    let parts = (tiles, cells(1..=2), bridges, cells(0..=3));
    parts.prop_filter_map("no level", |(mut rows, starts, bridges, checkpoints)| {
        let marks = (2..)
            .zip(starts)
            .chain([BRIDGE; 2].into_iter().zip(bridges));
        for (number, (row, col)) in marks.chain((FIRST_CHECKPOINT..).zip(checkpoints)) {
            rows[row][col] = number;
        }
        Level::new(&rows).ok()
    })
}
