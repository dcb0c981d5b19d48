//! Which `.ui` file is which.

use crate::{
    kit::Puzzle,
    ui::{Landmark, Text},
};

/// One `.ui` file. They are drawn in this order. The first name is a puzzle's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Screen {
    Hub,
    /// Never shown itself: other screens take copies from it.
    Card(&'static str),
    Hud(&'static str),
    Result(&'static str),
    /// Takes the place of any puzzle's result.
    DailyResult,
    /// A puzzle's menu, help or other dialog, by its file's name.
    PuzzleDialog(&'static str, &'static str),
    /// One of the shell's, by its file's name.
    Dialog(&'static str),
    Notice,
}

impl Screen {
    /// The hub, and all that it is made of.
    pub fn hub(puzzles: &[Puzzle]) -> impl Iterator<Item = Self> {
        let cards = puzzles.iter().map(|puzzle| Self::Card(puzzle.name));
        cards.chain([Self::Hub])
    }

    pub fn is_dialog(self) -> bool {
        matches!(self, Self::PuzzleDialog(..) | Self::Dialog(_))
    }

    pub fn is_result(self) -> bool {
        matches!(self, Self::Result(_) | Self::DailyResult)
    }

    /// Whether it appears behind the curtain, with no entrance of its own.
    pub fn is_backdrop(self) -> bool {
        matches!(self, Self::Hub | Self::Hud(_))
    }

    /// Whether the game needs it even to say that something is missing.
    pub fn is_essential(self) -> bool {
        matches!(self, Self::Hub | Self::Card(_) | Self::Notice)
    }

    /// The name of its file.
    pub fn name(self) -> &'static str {
        self.place().1
    }

    /// What its text box is for.
    pub fn text_entry_label(self, text: &Text) -> String {
        let own = text.find(&format!("{}-about", self.name()), &[]);
        own.unwrap_or_else(|| text.format(Landmark::TextEntry.into(), &[]))
    }

    pub fn path(self) -> String {
        let (folder, name) = self.place();
        format!("data/{folder}/{name}.ui")
    }

    fn place(self) -> (&'static str, &'static str) {
        match self {
            Self::Hub => ("shell", "hub"),
            Self::Card(puzzle) => (puzzle, "card"),
            Self::Hud(puzzle) => (puzzle, "hud"),
            Self::Result(puzzle) => (puzzle, "result"),
            Self::DailyResult => ("shell", "result"),
            Self::PuzzleDialog(puzzle, name) => (puzzle, name),
            Self::Dialog(name) => ("shell", name),
            Self::Notice => ("shell", "notice"),
        }
    }
}
