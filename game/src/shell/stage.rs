//! How the shell and the scripts of the open scene talk.
//!
//! The shell sends script messages: a [`Touch`] to the node that was hit and a [`Command`] to
//! whoever listens. The board's script answers by leaving a [`Report`] on the [`Stage`].

use super::ui::facts::Facts;
use fyrox::{
    core::{algebra::Vector3, pool::Handle},
    scene::node::Node,
    script::ScriptMessagePayload,
};
use quintet_rules::Phase;

/// The variant that a puzzle's own route plays.
pub const MAIN_VARIANT: &str = "classic";

/// What one finger, or the mouse, does to the [`Target`] that it went down on.
#[derive(Clone, Copy, Debug, PartialEq, ScriptMessagePayload)]
pub enum Touch {
    /// The pointer went down on the target, or came back to it.
    Held,
    /// It slid off, was lifted elsewhere or was interrupted. Nothing is to be committed.
    Abandoned,
    /// It was lifted from the target.
    Tapped,
}

/// What the player asked of the board through the shell's controls.
#[derive(Clone, Copy, Debug, PartialEq, ScriptMessagePayload)]
pub enum Command {
    Step(Step),
    Hint,
    /// Opens a level; with none, the one where play stopped.
    Open(Option<u32>),
}

/// A move through a game's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Undo,
    Redo,
    Reset,
}

/// The state of play, for the screens, the camera, the pointer and the mirror.
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub variant: String,
    /// A painted board has no level.
    pub level: Option<u32>,
    pub phase: Phase,
    /// What the puzzle's screens show.
    pub facts: Facts,
    /// How long the scene celebrates before the result card covers it.
    pub result_delay: f32,
    /// Points that the camera must keep in the board's part of the screen.
    pub outline: Vec<Vector3<f32>>,
    pub targets: Vec<Target>,
}

/// A level square of the board that can be touched.
#[derive(Clone, Debug)]
pub struct Target {
    pub node: Handle<Node>,
    pub centre: Vector3<f32>,
    pub side: f32,
    /// The Fluent message that names it to a screen reader, and that message's arguments.
    pub label: (&'static str, Facts),
    /// Its `data-` attributes in the mirror, without the prefix.
    pub data: Vec<(&'static str, String)>,
}

#[derive(Debug, Default)]
pub struct Stage {
    /// The level that the scene was opened for.
    pub(super) opening_level: Option<u32>,
    pub(super) report: Option<Report>,
    pub(super) changed: bool,
    pub(super) fault: Option<String>,
}

impl Stage {
    pub fn opening_level(&self) -> Option<u32> {
        self.opening_level
    }

    pub fn report(&mut self, report: Report) {
        self.report = Some(report);
        self.changed = true;
    }

    /// Gives up on a scene that cannot be played. The player gets the reason, and the hub.
    pub fn refuse(&mut self, reason: impl ToString) {
        self.fault = Some(reason.to_string());
    }
}
