//! The parts that screens are made of.
//!
//! A screen is a `.ui` file of the game's own [`widgets`]. The game never looks one up to change
//! it: it states [`Facts`], and each widget shows those that it names.

mod drawings;
mod facts;
mod language;
mod layer;
mod pages;
mod text;
mod text_box;
mod viewport;
pub mod widgets;

pub(crate) use drawings::{ring, veil};
pub use facts::Facts;
pub(crate) use facts::State;
pub use language::{LANGUAGES, Language};
pub(crate) use layer::{Landmark, Layer};
pub(crate) use pages::Pages;
pub use text::Text;
pub(crate) use text_box::{TextBox, plain_line_ends};
pub(crate) use viewport::Viewport;
