//! Quintet's plugin and scripts.
//!
//! [`shell`] is what outlives a scene. [`puzzles`] holds the scripts that live in one. Data flows
//! one way: a touch reaches the script on the node that was hit, which makes a move; the rules
//! answer with what happened; scripts animate that, and the game is saved.

pub mod puzzles;
pub mod shell;

pub use shell::{launch::executor, platform::Platform, plugin::Game, route::is_route};
