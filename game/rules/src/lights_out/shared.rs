//! What a link holds.

use serde::{Deserialize, Serialize};

use super::Board;
use crate::link::Shared;

/// A board to share. Part of the link format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SharedBoard {
    /// Solvable, and not dark.
    pub start: Board,
}

impl Shared for SharedBoard {
    const PUZZLE: &'static str = "lights-out";

    fn is_playable(&self) -> bool {
        self.start.lit_count() > 0 && self.start.shortest_solution().is_some()
    }

    fn version(&self) -> u32 {
        1 + u32::from(!self.start.shape().wiring().is_classic())
    }
}
