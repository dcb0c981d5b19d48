//! The ids that any puzzle's screens may use. A button's id is its action.

use strum_macros::{EnumString, IntoStaticStr, VariantNames};

/// The buttons that act on the board.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tool {
    Hint,
    Undo,
    Redo,
    Reset,
}

/// The buttons that lead somewhere else.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Action {
    /// To the hub.
    Back,
    /// Closes a dialog.
    Close,
    /// Closes a notice.
    Dismiss,
    Menu,
    Help,
    /// The next level.
    Next,
    Again,
    /// Gives up the game in play for a new one, after asking if it has begun.
    NewGame,
    /// Ends an introduction.
    Skip,
    /// Puts the result card aside, or brings it back.
    ViewBoard,
    ViewResult,
    /// To the hub, with the day's puzzles open.
    Dailies,
    /// Another of the day's puzzles that is still to be finished.
    NextDaily,
    /// How all of the day's puzzles went.
    ShareDay,
    Share,
    ShareResult,
    /// Fills a text box from the clipboard.
    Paste,
    /// Fills it from a file.
    OpenFile,
}

/// The panels that show or hide by what is being played.
#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum PlayPart {
    /// Shown for a numbered level.
    LevelCounter,
    /// Shown for a daily, shared or listed board, and for a remark.
    Occasion,
    /// Shown for any other.
    Goal,
    UnlessDaily,
    /// Shown once the game has had a hint.
    Hinted,
}

/// The panels of a puzzle's card on the hub.
#[derive(Clone, Copy, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CardPart {
    /// Shown while the card leads to a half-played game.
    InProgress,
    /// Its stars, and how near they are to the next look.
    Earned,
}
