//! What a player can do, which is the same in every level.

use super::{Direction, Position, Spot};
use serde::{Deserialize, Serialize};

/// One gesture on one part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    /// The part's index in the layout.
    pub part: usize,
    /// What is done to it.
    pub gesture: Gesture,
}

/// What is done to a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gesture {
    /// It is touched and let go.
    Tap,
    /// It is pushed one way.
    Swipe(Direction),
    /// It is dragged to a spot.
    Drop(Spot),
}

/// Which kind of [`Gesture`] a part takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is a gesture's name")]
pub enum Grip {
    Tap,
    Swipe,
    Drop,
}

/// A move that the level does not allow, or that would change nothing.
#[derive(Clone, Debug, Default, PartialEq, thiserror::Error)]
#[error("the level refuses that move")]
pub struct Refused {
    /// How far it got before it failed, for the picture to show and take back.
    pub beats: Vec<Position>,
}

impl Gesture {
    pub(super) fn direction(self) -> Option<Direction> {
        match self {
            Self::Swipe(direction) => Some(direction),
            _ => None,
        }
    }

    pub(super) fn landing(self) -> Option<Spot> {
        match self {
            Self::Drop(spot) => Some(spot),
            _ => None,
        }
    }
}
