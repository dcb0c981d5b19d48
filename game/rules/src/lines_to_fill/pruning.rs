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
//!
//! Each free lane of a bridge counts as a tile of the bridge's shade that needs both its links.

use super::{
    cell_set::{ACROSS, CellSet, DOWN},
    free::Free,
};

/// False only if lines drawn on from `heads` cannot cover `free`.
pub(super) fn may_be_covered(free: Free, heads: CellSet) -> bool {
    let (mut left, mut unassigned_heads) = (free.cells(), heads.len());
    while !left.is_empty() {
        let region = left.first_region();
        let its_heads = region.touching(heads);
        if unassigned_heads == 0 || !region_may_be_covered(free.within(region), its_heads) {
            return false;
        }
        // A line never leaves the region that it enters.
        unassigned_heads -= 1;
        left = left - region;
    }
    true
}

fn region_may_be_covered(free: Free, heads: CellSet) -> bool {
    if heads.is_empty() {
        return false;
    }
    let count = |cells: CellSet| cells.len() as i32;
    let (dark, light) = (CellSet::DARK, !CellSet::DARK);
    let Free { tiles, over, under } = free;
    let surplus = |cells: CellSet| count(cells & dark) - count(cells & light);
    let dark_ends = count(heads & dark) + surplus(tiles) + surplus(over) + surplus(under);
    let ends_by_shade = [(dark, dark_ends), (light, count(heads) - dark_ends)];

    let mut open = Links::among(free, heads);
    let (bridges, lanes) = (over | under, Links::of_lanes(free));
    if !lanes.without(open).is_empty() {
        return false;
    }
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

        let needed = open.touching(needing_every_link).with(lanes);
        let [one_needed, two_needed, three_needed] = needed.cells_with_at_least();
        if !((three_needed - bridges) | (heads & two_needed)).is_empty() {
            return false;
        }
        let full = (two_needed - bridges) | (heads & one_needed);
        let ruled_out = open.touching(full).without(needed);
        if ruled_out.is_empty() {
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
    /// The links that lines from `heads` could still take.
    fn among(free: Free, heads: CellSet) -> Self {
        let plain = free.tiles | heads;
        let (in_rows, in_columns) = (plain | free.over, plain | free.under);
        let all = Self {
            across: in_rows & (in_rows >> ACROSS),
            down: in_columns & (in_columns >> DOWN),
        };
        all.touching(free.cells())
    }

    /// The links at both ends of each free lane.
    fn of_lanes(Free { over, under, .. }: Free) -> Self {
        Self {
            across: over | over >> ACROSS,
            down: under | under >> DOWN,
        }
    }

    fn is_empty(self) -> bool {
        (self.across | self.down).is_empty()
    }

    fn with(self, other: Self) -> Self {
        Self {
            across: self.across | other.across,
            down: self.down | other.down,
        }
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
