//! Blue: each level has a rule of its own, and the goal of all is a screen with no white.
//!
//! A level is a [`Layout`] of [`Part`]s and the name of one of the [`mechanics`]. They all change
//! the same kind of [`Position`] by the same kind of [`Move`], so one [`Search`] solves any.
//!
//! ```
//! use quintet_rules::{Phase, Rules, blue::{Position, Search, Verdict, designs}};
//!
//! let mut position = Position::start("cross", designs::parts("cross").unwrap())?;
//! let search = Search::completed(&position);
//! assert_eq!(search.verdict(&position), Verdict::Solvable(2));
//! while let Some(next) = search.next_move(&position) {
//!     (position, _) = position.play(&next)?;
//! }
//! assert_eq!(position.phase(), Phase::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod designs;
mod layout;
mod map;
pub mod mechanics;
mod moves;
mod pattern;
mod position;
mod search;
mod shared;
mod spot;

pub use layout::{Layout, LayoutError, MAX_PARTS, MAX_REACH, Part, Role};
pub use map::MAX_STATES;
pub use moves::{Gesture, Grip, Move, Refused};
pub use pattern::Pattern;
pub use position::{Piece, Position};
pub use search::{Search, Verdict};
pub use shared::{SharedBoard, SharedFigure};
pub use spot::{Direction, Spot};
