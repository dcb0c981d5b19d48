//! What a link holds.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::link::Shared;

/// A board to share. Part of the link format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedBoard {
    /// With no line drawn. Every level has a tile to fill, but it may have no solution.
    pub start: Board,
}

impl Shared for SharedBoard {
    const PUZZLE: &'static str = "lines-to-fill";

    fn is_playable(&self) -> bool {
        self.start.lines().iter().all(|line| line.len() == 1)
    }

    fn version(&self) -> u32 {
        let level = self.start.level();
        if level.plain_tiles() == level.floor() {
            1
        } else {
            2
        }
    }
}
