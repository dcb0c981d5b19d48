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

/// How a finger works a part, and so which kind of [`Gesture`] it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grip {
    /// It takes a tap.
    Tap,
    /// It takes a swipe.
    Swipe,
    /// It takes a drop.
    Drop,
    /// A finger that rests on it makes a tap.
    Hold,
    /// A finger that circles makes a swipe for each notch: right for clockwise, or left.
    Turn,
    /// A finger that leads it makes a drop at each landing on the way.
    Trace,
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

    /// For a part that turns, 1 if it goes clockwise and -1 if it goes back.
    pub fn spin(self) -> Option<i8> {
        match self.direction()? {
            Direction::Right => Some(1),
            Direction::Left => Some(-1),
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
