//! The parts that screens are made of.
//!
//! A screen is a `.ui` file of the game's own [`widgets`]. The shell never looks one up to change
//! it: it states [`facts`], and each widget shows those that it names.

pub(super) mod compose;
pub mod facts;
pub(super) mod layer;
mod text_box;
pub mod widgets;
