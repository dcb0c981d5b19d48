//! A new player's first board: one cross, which one press turns off.

use super::NAME;
use crate::motion::Tween;
use quintet_rules::{Cell, Rules, lights_out::Board, save::Saves};

/// The key of a note that is present once it has been played or skipped.
const SEEN: &str = "introduced";

/// It stands in front of level 1, and is neither saved nor counted.
#[derive(Clone, Debug)]
pub struct Intro {
    pub board: Board,
    /// Ends when the dark board gives way to the level.
    pub leaving: Option<Tween>,
}

impl Intro {
    /// On the buttons of `level`, unless the player has seen it.
    pub fn before(level: &Board, saves: &mut Saves) -> Option<Self> {
        let (shape, cells) = (level.shape(), Vec::from_iter(level.shape().cells()));
        let middle = *cells.get(cells.len() / 2)?;
        let cross = shape
            .reached_by(middle)
            .map(|other| other.cell)
            .chain([middle]);
        (shape.wiring().is_classic() && saves.note(NAME, SEEN).is_none()).then(|| Self {
            board: Board::with_lights(shape, cross.map(|cell| (cell, 1))),
            leaving: None,
        })
    }

    /// Says whether the press was taken.
    pub fn press(&mut self, cell: Cell) -> bool {
        let played = self
            .board
            .play(&cell)
            .ok()
            .filter(|_| self.leaving.is_none());
        played.map(|(board, _)| self.board = board).is_some()
    }

    pub fn end(self, saves: &mut Saves) {
        saves.set_note(NAME, SEEN, "yes");
    }
}
