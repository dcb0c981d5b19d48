//! Time: what moves, how long a player has played, and sleeping while nothing moves.

mod clock;
mod rest;
mod tween;

pub use clock::{Clock, minutes_and_seconds};
pub use rest::Rest;
pub(crate) use tween::LONGEST_STEP;
pub use tween::{Ease, Motion, Tween, Tweens};
