//! A board as saves hold it. `docs/saves.md` describes this form, which must never change.

use serde::{Deserialize, Serialize};

use super::{
    Block, Board, Combo, ComboError, DOCK_PLACES, Goal, MAX_RUN, MAX_SIDE, Shape, ShapeError,
    board::DealId, cell_set::CellSet, run::Run, tally::Tally,
};
use crate::Cell;

const EMPTY: &str = ".";
const HOLE: &str = "-";

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBoard {
    /// Cells with spaces between them: [`EMPTY`], [`HOLE`] or the number of a colour.
    rows: Vec<String>,
    dock: [Option<Block>; DOCK_PLACES],
    score: u32,
    seed: u32,
    deal: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    boxes: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    combo: Option<Combo>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<StoredLevel>,
}

#[derive(Serialize, Deserialize)]
struct StoredLevel {
    gems: Vec<Cell>,
    ice: Vec<Cell>,
    thick: Vec<Cell>,
    score: u32,
    par: u32,
    run: Vec<Block>,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum BadBoard {
    #[error("{0:?} is not '{EMPTY}' (empty), '{HOLE}' (no slot) or a colour from 0 to 255")]
    UnknownCell(String),
    #[error("every row must have the same length")]
    UnevenRows,
    #[error("the board is past the limit of {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
    #[error("the dock is empty")]
    EmptyDock,
    #[error("a gem needs a block, ice a slot, and thick ice some ice")]
    StrayGoal,
    #[error("a level is past the limit of {MAX_RUN} pieces, or its par past its last")]
    LongRun,
    #[error(transparent)]
    Combo(#[from] ComboError),
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        let slots = board.shape().slots();
        let last_row = slots.cells().map(|cell| cell.row).max().unwrap_or(0);
        let last_col = slots.cells().map(|cell| cell.col).max().unwrap_or(0);
        let mark = |cell| match board.color_at(cell) {
            Some(color) => color.to_string(),
            None if slots.contains(cell) => EMPTY.to_owned(),
            None => HOLE.to_owned(),
        };
        let row_text = |row| {
            let marks = (0..=last_col).map(|col| mark(Cell::new(row, col)));
            marks.collect::<Vec<_>>().join(" ")
        };
        Self {
            rows: (0..=last_row).map(row_text).collect(),
            dock: board.dock(),
            score: board.score(),
            seed: board.deal_id().seed,
            deal: board.deal_id().number,
            boxes: board.shape().box_side(),
            combo: board.combo(),
            level: board.goal().zip(board.run()).map(StoredLevel::from),
        }
    }
}

impl TryFrom<StoredBoard> for Board {
    type Error = BadBoard;

    fn try_from(stored: StoredBoard) -> Result<Self, BadBoard> {
        let width_of = |row: &String| row.split_whitespace().count();
        let width = stored.rows.first().map_or(0, width_of);
        if stored.rows.len().max(width) > usize::from(MAX_SIDE) {
            return Err(BadBoard::TooLarge);
        }
        if stored.rows.iter().any(|row| width_of(row) != width) {
            return Err(BadBoard::UnevenRows);
        }
        if stored.level.is_none() && stored.dock.iter().all(Option::is_none) {
            return Err(BadBoard::EmptyDock);
        }

        let (mut slots, mut painted) = (Vec::new(), Vec::new());
        for (row, marks) in (0..).zip(&stored.rows) {
            for (col, mark) in (0..).zip(marks.split_whitespace()) {
                let cell = Cell::new(row, col);
                match (mark, mark.parse()) {
                    (HOLE, _) => continue,
                    (EMPTY, _) => {}
                    (_, Ok(color)) => painted.push((cell, color)),
                    (_, Err(_)) => return Err(BadBoard::UnknownCell(mark.to_owned())),
                }
                slots.push(cell);
            }
        }
        let deal = DealId {
            seed: stored.seed,
            number: stored.deal,
        };
        let mut shape = Shape::new(slots)?;
        if let Some(side) = stored.boxes {
            shape = shape.with_boxes(side)?;
        }
        if stored.combo.is_some_and(|combo| !combo.is_sound()) {
            return Err(ComboError.into());
        }
        let filled = painted.iter().map(|&(cell, _)| cell).collect();
        let level = stored.level.map(|level| level.read(shape.slots(), filled));
        let (goal, run) = level.transpose()?.unzip();
        let tally = Tally {
            score: stored.score,
            combo: stored.combo,
            goal,
        };
        Ok(Self::new(&shape, painted, stored.dock, tally, deal).with_run(run))
    }
}

impl From<(Goal, &Run)> for StoredLevel {
    fn from((goal, run): (Goal, &Run)) -> Self {
        Self {
            gems: goal.gems().collect(),
            ice: goal.ice().collect(),
            thick: goal.thick.cells().collect(),
            score: goal.score,
            par: run.par,
            run: run.blocks.to_vec(),
        }
    }
}

impl StoredLevel {
    fn read(self, slots: CellSet, filled: CellSet) -> Result<(Goal, Run), BadBoard> {
        let within = |cells: Vec<Cell>, room: CellSet| {
            let fits = cells.iter().all(|&cell| room.contains(cell));
            (fits.then(|| CellSet::from_iter(cells))).ok_or(BadBoard::StrayGoal)
        };
        if self.run.len() > MAX_RUN || self.par as usize > self.run.len() {
            return Err(BadBoard::LongRun);
        }
        let ice = within(self.ice, slots)?;
        let goal = Goal {
            gems: within(self.gems, filled)?,
            ice,
            thick: within(self.thick, ice)?,
            score: self.score,
        };
        let (blocks, par) = (self.run.into(), self.par);
        Ok((goal, Run { blocks, par }))
    }
}
