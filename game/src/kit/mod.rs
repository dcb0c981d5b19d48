//! All that a puzzle is made with.
//!
//! A puzzle describes itself in a [`Puzzle`]. Its board's script is a `BoardScript`, which is
//! sent `Touch`es, `Drag`s and `Command`s, plays moves through a `Session`, and answers with
//! `Request`s on the `Stage`: above all with a `Report` of how the game stands.

mod assets;
mod board_script;
mod bookmark;
mod choice;
mod command;
mod controls;
mod fault;
mod folders;
pub(crate) mod grid;
mod haptics;
pub(crate) mod levels;
mod lists;
mod outputs;
mod puzzle;
mod report;
pub(crate) mod restage;
mod services;
mod session;
mod stage;
mod start;
mod target;

mod touches;

pub(crate) use assets::first_broken;
pub use assets::shaders_of;
pub(crate) use board_script::BoardScript;
pub(crate) use bookmark::Bookmark;
pub use choice::is_board_name;
pub(crate) use choice::{Choice, MAIN_VARIANT, Occasion};
pub(crate) use command::{Command, Sharing, Step};
pub(crate) use controls::{Action, CardPart, PlayPart, Tool};
pub(crate) use fault::{Blame, Fault, Refusal, read_file};
pub(crate) use folders::text_files;
pub(crate) use grid::{Grid, Tile};
pub(crate) use outputs::Outputs;
pub(crate) use puzzle::Measure;
pub use puzzle::{OwnDialog, Puzzle};
pub(crate) use report::{Outcome, Report};
pub(crate) use services::{Host, Services};
pub(crate) use session::Session;
pub(crate) use stage::{Framing, Opening, Request, Stage, View};
pub use start::Start;
pub(crate) use target::{Gesture, Target};
pub(crate) use touches::{Drag, Hold, Keyed, Touch};
