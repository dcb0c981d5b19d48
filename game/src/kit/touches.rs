//! What a finger, the mouse or the keyboard does to a board's targets.

use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    scene::node::Node,
    script::ScriptMessagePayload,
};

/// What one finger, or the mouse, does to the target that it went down on.
#[derive(Clone, Copy, Debug, PartialEq, ScriptMessagePayload)]
pub enum Touch {
    /// The pointer went down on the target, or came back to it.
    Held,
    /// It slid off, was lifted elsewhere or was interrupted. Nothing is to be committed.
    Abandoned,
    /// It was lifted from the target.
    Tapped,
}

/// What one finger, or the mouse, does from a target that is dragged. Points are level with it.
#[derive(Clone, Copy, Debug, PartialEq, ScriptMessagePayload)]
pub enum Drag {
    Began(Vector3<f32>),
    Moved(Vector3<f32>),
    /// The pointer was lifted where it last moved to.
    Released,
    /// It was interrupted. Nothing is to be committed.
    Cancelled,
}

/// What the keyboard, or a screen reader, does to the board. A target that is tapped gets a
/// [`Touch`] instead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keyed {
    /// The target with this node and centre was pressed.
    Press(Handle<Node>, Vector3<f32>),
    /// It has taken the focus, while something is held.
    Visit(Handle<Node>, Vector3<f32>),
    /// An arrow, as columns and rows, while something that takes arrows is held.
    Arrow(Vector2<i8>),
    /// What is held is to be put back.
    LetGo,
}

/// Says that the keyboard is holding something, in place of a finger that drags it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    /// Which of the report's targets the focus is to follow.
    pub target: usize,
    /// Otherwise the arrows move the focus over the board, and only to `Gesture::Key` targets if
    /// there are any.
    pub takes_arrows: bool,
    /// Whether letting go would take back something that the player has done.
    pub has_changes: bool,
}

impl Hold {
    pub fn at(target: usize) -> Self {
        Self {
            target,
            takes_arrows: false,
            has_changes: false,
        }
    }
}
