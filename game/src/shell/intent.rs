//! What one part of the shell asks of another.

use super::{
    buttons::Meaning,
    dialogs::{AnyDialog, Dialog},
    errands::Replies,
    notices::Message,
    travel::Route,
};
use crate::{
    kit::{Choice, Command, Puzzle, Refusal},
    platform::{Answer, Errand},
};
use quintet_rules::Day;

pub enum Intent {
    /// The button with this id was pressed, while it showed this number.
    Press(String, Option<i64>),
    /// Does what a button with this meaning does.
    Act(Meaning, Option<i64>),
    /// The slider with this id is at this percentage.
    Slide(String, u8),
    /// Escape, or Android's Back.
    Back,
    /// Backs out until only this many of the puzzle and its dialogs are open.
    BackTo(usize),
    /// Takes in what another window has saved.
    Reread,
    /// Takes in a change of the system's language.
    FollowLanguage,

    /// Follows the platform's address.
    Visit(String),
    Go(Route),
    /// Opens a puzzle where it was last played.
    Resume(&'static Puzzle),
    /// Opens another game of the open puzzle.
    Play(Choice),
    /// Loads the open game's scene again.
    Restage,
    /// Leaves for the hub, and gives this reason.
    TurnBack(Refusal),
    /// Closes every dialog, and tells the board.
    Command(Command),

    /// Opens a dialog over any that is open.
    Open(Box<dyn AnyDialog>),
    /// Opens the puzzles of a day, or today's.
    OpenDailies(Option<Day>),
    /// Returns from the top dialog to the one that opened it.
    Close,
    /// The same, with this in that one's place.
    Return(Box<dyn AnyDialog>),
    CloseAll,
    /// Closes the top dialog, and pastes what was typed into it.
    PasteTyped,
    /// Has the platform edit what the top dialog's text box holds.
    EditText,
    /// Answers what the player has just done, with a notice.
    Reply(Message),

    Send(Errand, Replies),
    Answer(Answer),
    /// Follows the link in some pasted text.
    FollowLink(String),
    /// Opens what another app has shared.
    Receive(Vec<u8>),
    /// Opens the dialog of this name, of the open puzzle, with this in its text box.
    Present(&'static str, String),
    /// Puts this in the text box of the puzzle's open dialog.
    Offer(String),
    /// Tells the player that the game's own screens cannot be loaded.
    GiveUp(String),
}

impl Intent {
    pub fn open(dialog: impl Dialog) -> Self {
        Self::Open(Box::new(dialog))
    }

    pub fn paste() -> Self {
        Self::Send(Errand::Paste, Replies::clipboard(""))
    }
}
