//! Cells, and how tiles placed by hand in the editor become cells.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A place on a board, counted from 0 at the top left. Saved as `[row, col]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    /// Rows down from the top.
    pub row: u8,
    /// Columns right from the left edge.
    pub col: u8,
}

impl Cell {
    /// The cells of a square that starts at row 0, column 0, in reading order.
    pub fn square(side: u8) -> impl Iterator<Item = Self> {
        (0..side).flat_map(move |row| (0..side).map(move |col| Self::new(row, col)))
    }

    /// The cell at `row` and `col`.
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, col]: [u8; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

/// Why some tiles do not form a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    /// There are no positions.
    #[error("the board has no tiles; it needs at least one")]
    Empty,
    /// The spacing is zero, negative, infinite or NaN.
    #[error("the spacing between tiles must be a finite number above zero")]
    BadSpacing,
    /// A position is infinite or NaN.
    #[error("the position of tile {index} is not a finite number")]
    NotFinite {
        /// Its index in the input.
        index: usize,
    },
    /// The tiles spread too far.
    #[error("the board has {rows} rows and {cols} columns; the limit is {max_side}x{max_side}")]
    TooLarge {
        /// Rows from the first tile to the last.
        rows: u32,
        /// Columns from the first tile to the last.
        cols: u32,
        /// The limit on each.
        max_side: u8,
    },
    /// Two tiles are on top of each other.
    #[error("tiles {first} and {second} are in the same cell; move or delete one")]
    SharedCell {
        /// The lower index in the input.
        first: usize,
        /// The higher index in the input.
        second: usize,
    },
}

/// Turns `[right, down]` positions into cells counted from 0, 0, in the same order.
///
/// The origin can be anywhere, and each tile can be about 0.3 of `spacing` off its place.
pub fn cells_from_positions(
    positions: &[[f32; 2]],
    spacing: f32,
    max_side: u8,
) -> Result<Vec<Cell>, GridError> {
    if positions.is_empty() {
        return Err(GridError::Empty);
    }
    if !spacing.is_finite() || spacing <= 0.0 {
        return Err(GridError::BadSpacing);
    }
    let is_finite = |position: &[f32; 2]| position.iter().all(|value| value.is_finite());
    if let Some(index) = positions.iter().position(|position| !is_finite(position)) {
        return Err(GridError::NotFinite { index });
    }

    let [col_readings, row_readings] = [0, 1].map(|axis| {
        let in_cells = |position: &[f32; 2]| f64::from(position[axis]) / f64::from(spacing);
        readings(&positions.iter().map(in_cells).collect::<Vec<_>>())
    });
    // A few badly placed tiles can be read in two ways. Take the smallest valid board.
    row_readings
        .iter()
        .flat_map(|rows| col_readings.iter().map(move |cols| (rows, cols)))
        .map(|(rows, cols)| {
            let size = span(rows).saturating_add(span(cols));
            (to_cells(rows, cols, max_side), size)
        })
        .min_by_key(|(cells, size)| (cells.is_err(), *size))
        .map_or(Err(GridError::Empty), |(cells, _)| cells)
}

/// Tiles up to 0.3 of a cell off their places leave a strip 0.4 wide between neighbouring lines.
/// This is a little less, to allow for rounding.
const CLEAR_STRIP: f64 = 0.39;

/// The plausible ways to number the lines (rows or columns) along one axis, likeliest first.
///
/// The grid's origin is unknown, so plain rounding could cut a line in two. But the fractional
/// parts of the coordinates bunch together, and the cells' border is in the strip they avoid.
fn readings(coordinates: &[f64]) -> Vec<Vec<u32>> {
    let mut fractions: Vec<f64> = coordinates.iter().map(|at| at - at.floor()).collect();
    fractions.sort_by(f64::total_cmp);
    fractions.push(fractions[0] + 1.0);

    let width = |strip: &[f64]| strip[1] - strip[0];
    let mut strips: Vec<&[f64]> = fractions.windows(2).collect();
    strips.sort_by(|a, b| width(b).total_cmp(&width(a)));
    let clear = strips.partition_point(|strip| width(strip) >= CLEAR_STRIP);
    strips[..clear.max(1)]
        .iter()
        .map(|strip| number_lines(coordinates, strip[0].midpoint(strip[1])))
        .collect()
}

fn number_lines(coordinates: &[f64], border: f64) -> Vec<u32> {
    let lines = coordinates.iter().map(|at| (at - border).floor());
    let first = lines.clone().fold(f64::INFINITY, f64::min);
    lines.map(|line| (line - first) as u32).collect()
}

fn span(lines: &[u32]) -> u32 {
    lines.iter().max().map_or(0, |last| last.saturating_add(1))
}

fn to_cells(rows: &[u32], cols: &[u32], max_side: u8) -> Result<Vec<Cell>, GridError> {
    if span(rows).max(span(cols)) > u32::from(max_side) {
        return Err(GridError::TooLarge {
            rows: span(rows),
            cols: span(cols),
            max_side,
        });
    }
    let cells: Vec<Cell> = std::iter::zip(rows, cols)
        .map(|(&row, &col)| Cell::new(row as u8, col as u8))
        .collect();
    let mut owners = BTreeMap::new();
    for (second, cell) in cells.iter().enumerate() {
        if let Some(first) = owners.insert(cell, second) {
            return Err(GridError::SharedCell { first, second });
        }
    }
    Ok(cells)
}
