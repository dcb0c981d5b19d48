//! Tells when two levels are the same puzzle. The pack's maker uses this too.

use quintet_rules::lines_to_fill::{BRIDGE, Level};

type Rows = Vec<Vec<u8>>;

/// Equal for levels that differ only by rotation, mirroring, colours or a margin of walls.
pub fn puzzle_key(level: &Level) -> Rows {
    least_image(level, 2)
}

/// The same, but wherever the starts, bridges and checkpoints are.
pub fn outline_key(level: &Level) -> Rows {
    least_image(level, 1)
}

fn least_image(level: &Level, highest_number: u8) -> Rows {
    let mut rows = level.to_rows();
    for number in rows.iter_mut().flatten() {
        if highest_number == 1 || *number < BRIDGE {
            *number = highest_number.min(*number);
        }
    }
    for _ in 0..4 {
        while rows[0].iter().all(|&number| number == 0) {
            rows.remove(0);
        }
        rows = turned(&rows);
    }
    let turns = std::iter::successors(Some(rows), |rows| Some(turned(rows))).take(4);
    let images = turns.flat_map(|rows| [rows.iter().rev().cloned().collect(), rows]);
    images.min().expect("there are eight images")
}

fn turned(rows: &Rows) -> Rows {
    let column = |col| rows.iter().rev().map(|row: &Vec<u8>| row[col]).collect();
    (0..rows[0].len()).map(column).collect()
}
