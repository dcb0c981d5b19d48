//! The rules again, on plain arrays, sharing no logic with the crate that they check.

use quintet_rules::{
    Cell,
    fill_the_gap::{Board, Piece, Placement},
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slot {
    Missing,
    Empty,
    Filled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    slots: [[Slot; 16]; 16],
    rows: usize,
    cols: usize,
}

/// A placement, the grid that it leaves and the pieces left in the dock.
pub struct Outcome {
    pub placement: Placement,
    pub grid: Grid,
    pub rest: Dock,
}

pub type Dock = [Option<Piece>; 3];

pub fn dock_of(board: &Board) -> Dock {
    board.dock().map(|block| block.map(|block| block.piece))
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let mut grid = Self {
            slots: [[Slot::Missing; 16]; 16],
            rows: 0,
            cols: 0,
        };
        for cell in board.shape().cells() {
            let (row, col) = (usize::from(cell.row), usize::from(cell.col));
            grid.slots[row][col] = board.color_at(cell).map_or(Slot::Empty, |_| Slot::Filled);
            grid.rows = grid.rows.max(row + 1);
            grid.cols = grid.cols.max(col + 1);
        }
        grid
    }

    /// Every legal placement, by place and then in reading order.
    pub fn outcomes(&self, dock: Dock) -> impl Iterator<Item = Outcome> {
        let pieces = (0..3).filter_map(move |place| Some((place, dock[usize::from(place)]?)));
        pieces.flat_map(move |(place, piece)| {
            let cells: Vec<Cell> = piece.cells().collect();
            let mut rest = dock;
            rest[usize::from(place)] = None;
            self.positions().filter_map(move |(row, col)| {
                let grid = self.with(&cells, row, col)?;
                let at = Cell::new(row as u8, col as u8);
                let placement = Placement { place, at };
                Some(Outcome {
                    placement,
                    grid,
                    rest,
                })
            })
        })
    }

    /// Tries every order and every position.
    pub fn can_place_all(&self, dock: Dock) -> bool {
        dock == [None; 3] || self.outcomes(dock).any(|next| next.leaves_room())
    }

    pub fn filled(&self) -> usize {
        let slots = self.slots.as_flattened().iter();
        slots.filter(|&&slot| slot == Slot::Filled).count()
    }

    /// The sides where an empty slot meets a filled one, a hole or the board's edge.
    pub fn ragged_edge(&self) -> usize {
        let mut sides = 0;
        for row in 0..=self.rows {
            for col in 0..=self.cols {
                let here = self.is_empty(row, col);
                sides += usize::from(here != self.is_empty(row.wrapping_sub(1), col));
                sides += usize::from(here != self.is_empty(row, col.wrapping_sub(1)));
            }
        }
        sides
    }

    fn with(&self, cells: &[Cell], top: usize, left: usize) -> Option<Self> {
        let shift = |cell: &Cell| (top + usize::from(cell.row), left + usize::from(cell.col));
        let covered = cells.iter().map(shift);
        if !covered.clone().all(|(row, col)| self.is_empty(row, col)) {
            return None;
        }
        let mut placed = self.clone();
        covered.for_each(|(row, col)| placed.slots[row][col] = Slot::Filled);

        let mut cleared = placed.clone();
        let mut clear = |row: usize, col: usize| {
            if placed.slots[row][col] == Slot::Filled {
                cleared.slots[row][col] = Slot::Empty;
            }
        };
        for row in 0..self.rows {
            if !(0..self.cols).any(|col| placed.is_empty(row, col)) {
                (0..self.cols).for_each(|col| clear(row, col));
            }
        }
        for col in 0..self.cols {
            if !(0..self.rows).any(|row| placed.is_empty(row, col)) {
                (0..self.rows).for_each(|row| clear(row, col));
            }
        }
        Some(cleared)
    }

    fn is_empty(&self, row: usize, col: usize) -> bool {
        row < 16 && col < 16 && self.slots[row][col] == Slot::Empty
    }

    fn positions(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)))
    }
}

impl Outcome {
    pub fn leaves_room(&self) -> bool {
        self.grid.can_place_all(self.rest)
    }
}
