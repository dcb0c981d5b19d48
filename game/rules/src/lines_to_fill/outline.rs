//! Silhouettes for levels: a rectangle with shapes cut from it, each repeated by a symmetry.

use super::cell_set::{ACROSS, CellSet, DOWN};
use crate::{Cell, random::Random};

/// An outline keeps this share of its rectangle, so that it looks neither plain nor ragged.
const PERCENT_KEPT: std::ops::RangeInclusive<u32> = 62..=90;

#[derive(Clone, Copy)]
enum Symmetry {
    LeftRight,
    UpDown,
    BothMirrors,
    HalfTurn,
}

/// Upright figures look best, so they come up most.
const SYMMETRIES: [Symmetry; 10] = [
    Symmetry::LeftRight,
    Symmetry::LeftRight,
    Symmetry::LeftRight,
    Symmetry::LeftRight,
    Symmetry::LeftRight,
    Symmetry::LeftRight,
    Symmetry::BothMirrors,
    Symmetry::BothMirrors,
    Symmetry::HalfTurn,
    Symmetry::UpDown,
];

/// The tiles of one random outline of at least 4x4, or `None` if it came out ugly.
pub(super) fn draw(rows: u8, cols: u8, random: &mut Random) -> Option<CellSet> {
    let mut outline = Outline {
        rows,
        cols,
        symmetry: random.pick(&SYMMETRIES),
        floor: rectangle(rows, cols),
    };
    for &(at_bottom, at_right) in outline.distinct_corners() {
        outline.cut_corner(at_bottom, at_right, random);
    }
    for _ in 0..between(0, 2, random) {
        outline.cut_notch(random);
    }
    let area = rows * cols;
    for _ in 0..between(area / 40, 1 + area / 32, random) {
        outline.cut_hole(random);
    }
    outline.is_pleasing().then_some(outline.floor)
}

pub(super) fn rectangle(rows: u8, cols: u8) -> CellSet {
    block(Cell::new(0, 0), rows, cols).collect()
}

struct Outline {
    rows: u8,
    cols: u8,
    symmetry: Symmetry,
    floor: CellSet,
}

impl Outline {
    /// The corners that are not images of each other, as `(at_bottom, at_right)`.
    fn distinct_corners(&self) -> &'static [(bool, bool)] {
        match self.symmetry {
            Symmetry::BothMirrors => &[(false, false)],
            Symmetry::LeftRight => &[(false, false), (true, false)],
            Symmetry::UpDown | Symmetry::HalfTurn => &[(false, false), (false, true)],
        }
    }

    /// Leaves a corner square, cuts a block from it, or bevels it.
    fn cut_corner(&mut self, at_bottom: bool, at_right: bool, random: &mut Random) {
        let height = between(0, (self.rows - 1) / 2, random);
        let width = between(1, (self.cols - 1) / 2, random);
        let is_bevel = random.pick(&[true, true, false]);
        for cell in block(Cell::new(0, 0), height, width) {
            if !is_bevel || cell.row + cell.col < height.max(width) {
                self.cut(self.mirrored(cell, at_bottom, at_right));
            }
        }
    }

    fn cut_notch(&mut self, random: &mut Random) {
        let (height, width) = (between(1, 2, random), between(1, 2, random));
        let corner = if random.pick(&[true, false]) {
            Cell::new(0, between(1, self.cols - width - 1, random))
        } else {
            Cell::new(between(1, self.rows - height - 1, random), 0)
        };
        let is_opposite = random.pick(&[true, false]);
        for cell in block(corner, height, width) {
            self.cut(self.mirrored(cell, is_opposite, is_opposite));
        }
    }

    /// Cuts an inner wall, unless it would touch the edge or another wall.
    fn cut_hole(&mut self, random: &mut Random) {
        let (height, width) = random.pick(&[(1, 1), (1, 1), (1, 1), (1, 2), (2, 1), (2, 2)]);
        let row = between(1, self.rows - height - 1, random);
        let col = between(1, self.cols - width - 1, random);
        let mut with_rim = block(Cell::new(row - 1, col - 1), height + 2, width + 2);
        if with_rim.all(|cell| self.floor.contains(cell)) {
            block(Cell::new(row, col), height, width).for_each(|cell| self.cut(cell));
        }
    }

    fn cut(&mut self, cell: Cell) {
        let images: &[(bool, bool)] = match self.symmetry {
            Symmetry::LeftRight => &[(false, true)],
            Symmetry::UpDown => &[(true, false)],
            Symmetry::HalfTurn => &[(true, true)],
            Symmetry::BothMirrors => &[(false, true), (true, false), (true, true)],
        };
        self.floor.remove(cell);
        for &(up_down, left_right) in images {
            self.floor.remove(self.mirrored(cell, up_down, left_right));
        }
    }

    fn mirrored(&self, Cell { row, col }: Cell, up_down: bool, left_right: bool) -> Cell {
        Cell::new(
            if up_down { self.rows - 1 - row } else { row },
            if left_right { self.cols - 1 - col } else { col },
        )
    }

    fn is_pleasing(&self) -> bool {
        let Self {
            rows, cols, floor, ..
        } = *self;
        let has_tile = |row, col, height, width| {
            block(Cell::new(row, col), height, width).any(|cell| floor.contains(cell))
        };
        let reaches_every_side = || {
            [0, rows - 1].iter().all(|&row| has_tile(row, 0, 1, cols))
                && [0, cols - 1].iter().all(|&col| has_tile(0, col, rows, 1))
        };
        PERCENT_KEPT.contains(&(100 * floor.len() / u32::from(rows * cols)))
            && !has_pinch(floor)
            && reaches_every_side()
            && floor.first_region() == floor
    }
}

/// Whether two tiles meet only at a corner, which looks like a way through but is none.
fn has_pinch(floor: CellSet) -> bool {
    let (right, below, diagonal) = (floor >> ACROSS, floor >> DOWN, floor >> DOWN >> ACROSS);
    let falling = (floor & diagonal) - (right | below);
    let rising = (right & below) - (floor | diagonal);
    !(falling | rising).is_empty()
}

fn block(corner: Cell, height: u8, width: u8) -> impl Iterator<Item = Cell> {
    let row = move |row| (corner.col..corner.col + width).map(move |col| Cell::new(row, col));
    (corner.row..corner.row + height).flat_map(row)
}

fn between(least: u8, most: u8, random: &mut Random) -> u8 {
    random.in_range(least.into()..=most.into()) as u8
}
