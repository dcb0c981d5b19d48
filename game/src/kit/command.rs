//! What the player asks of a board through the screens.

use super::{Choice, Keyed};
use fyrox::script::ScriptMessagePayload;

#[derive(Clone, Debug, PartialEq, ScriptMessagePayload)]
pub enum Command {
    Step(Step),
    Hint,
    /// Leaves an introduction for the game itself.
    Skip,
    Open(Choice),
    /// Gives up the game in play for a new one of its kind.
    Renew(Choice),
    Key(Keyed),
    /// Asks for a link to the board, which is to name this scene.
    Share(Sharing, Option<String>),
    /// One of the puzzle's own actions, and the number that its button showed.
    Button(&'static str, Option<i64>),
    /// What a text box of the puzzle's now holds.
    Typed(String),
    /// Text from a file or another app, for that box.
    Offer(String),
}

/// A move through a game's history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Undo,
    Redo,
    Reset,
}

/// What a link to the board is wanted for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sharing {
    Board,
    Result,
}
