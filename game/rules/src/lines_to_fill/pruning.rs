//! Quick proofs that a position is lost, which spare the solver most of its search.
//!
//! Each region of free tiles is judged alone, with the heads that touch it. Every such head
//! leads to exactly one end of a line: itself, if it never enters. Shade the board like a
//! chessboard. A line alternates shades, so the tiles fix how many ends lie on each shade:
//!
//! ```text
//! dark ends = dark heads + dark tiles - light tiles
//! ```
//!
//! A dead end uses up one of those. Once a shade has none to spare, lines must pass *through* its
//! other tiles, so a tile with only two links needs both. A tile that has all the links it can
//! take loses its others, which may make more dead ends, and so on.

use super::cell_set::{ACROSS, CellSet, DOWN};

/// False only if lines drawn on from `heads` cannot cover `free`.
pub(super) fn may_be_covered(mut free: CellSet, heads: CellSet) -> bool {
    let mut unassigned_heads = heads.len();
    while !free.is_empty() {
        let region = free.first_region();
        if unassigned_heads == 0 || !region_may_be_covered(region, region.touching(heads)) {
            return false;
        }
        // A line never leaves the region that it enters.
        unassigned_heads -= 1;
        free = free - region;
    }
    true
}

fn region_may_be_covered(tiles: CellSet, heads: CellSet) -> bool {
    if heads.is_empty() {
        return false;
    }
    let count = |cells: CellSet| cells.len() as i32;
    let (dark, light) = (CellSet::DARK, !CellSet::DARK);
    let dark_ends = count((heads | tiles) & dark) - count(tiles & light);
    let ends_by_shade = [(dark, dark_ends), (light, count(heads) - dark_ends)];

    let mut open = Links::at(tiles, tiles | heads);
    loop {
        let [one_open, two_open, three_open] = open.cells_with_at_least();
        if !(tiles - one_open).is_empty() {
            return false;
        }
        let dead_ends = (tiles - two_open) | (heads - one_open);
        let without_choice = (tiles - three_open) | (heads - two_open);
        let mut needing_every_link = dead_ends;
        for (shade, ends) in ends_by_shade {
            match ends - count(dead_ends & shade) {
                ..0 => return false,
                0 => needing_every_link = needing_every_link | (without_choice & shade),
                _ => {}
            }
        }

        let needed = open.touching(needing_every_link);
        let [one_needed, two_needed, three_needed] = needed.cells_with_at_least();
        if !(three_needed | (heads & two_needed)).is_empty() {
            return false;
        }
        let full = two_needed | (heads & one_needed);
        let ruled_out = open.touching(full).without(needed);
        if (ruled_out.across | ruled_out.down).is_empty() {
            return true;
        }
        open = open.without(ruled_out);
    }
}

/// Steps between neighbouring cells, each kept under its left or upper cell.
#[derive(Clone, Copy)]
struct Links {
    across: CellSet,
    down: CellSet,
}

impl Links {
    /// The links among `cells` that have one of `tiles` at an end.
    fn at(tiles: CellSet, cells: CellSet) -> Self {
        let all = Self {
            across: cells & (cells >> ACROSS),
            down: cells & (cells >> DOWN),
        };
        all.touching(tiles)
    }

    fn touching(self, cells: CellSet) -> Self {
        Self {
            across: self.across & (cells | cells >> ACROSS),
            down: self.down & (cells | cells >> DOWN),
        }
    }

    fn without(self, other: Self) -> Self {
        Self {
            across: self.across - other.across,
            down: self.down - other.down,
        }
    }

    /// The cells with at least one, two and three of these links.
    fn cells_with_at_least(self) -> [CellSet; 3] {
        let (right, left) = (self.across, self.across << ACROSS);
        let (below, above) = (self.down, self.down << DOWN);
        let (any_across, both_across) = (left | right, left & right);
        let (any_down, both_down) = (above | below, above & below);
        [
            any_across | any_down,
            both_across | both_down | (any_across & any_down),
            (both_across & any_down) | (both_down & any_across),
        ]
    }
}
