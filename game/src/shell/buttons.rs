//! What the id of a button in a `.ui` file means.

use super::dialogs::{DIALOGS, Kind};
use crate::kit::{Action, Puzzle, Tool};

#[derive(Clone, Copy)]
pub enum Meaning {
    Tool(Tool),
    Action(Action),
    /// Opens one of the shell's dialogs.
    Dialog(&'static Kind),
    /// An action of one of them.
    InDialog(&'static str),
    Puzzle(&'static Puzzle),
    /// A mode of the open puzzle.
    Mode(&'static str),
    /// An action of the open puzzle's own.
    Board(&'static str),
}

/// What `id` means while the puzzle `playing` and the shell's dialog `open` are.
pub fn meaning(
    id: &str,
    puzzles: &'static [Puzzle],
    playing: Option<&Puzzle>,
    open: Option<&Kind>,
) -> Option<Meaning> {
    let among = |ids: &[&'static str]| ids.iter().copied().find(|known| *known == id);
    let in_dialog = |kind: &Kind| among(kind.actions).map(Meaning::InDialog);
    (open.and_then(in_dialog))
        .or_else(|| id.parse().ok().map(Meaning::Tool))
        .or_else(|| id.parse().ok().map(Meaning::Action))
        .or_else(|| Kind::named(id).map(Meaning::Dialog))
        .or_else(|| (puzzles.iter().find(|puzzle| puzzle.name == id)).map(Meaning::Puzzle))
        .or_else(|| playing?.mode_named(id).map(Meaning::Mode))
        .or_else(|| among(playing?.actions).map(Meaning::Board))
        .or_else(|| DIALOGS.iter().find_map(in_dialog))
}

impl Meaning {
    /// The board has its own sounds for the tools, and a change of scene has the whoosh.
    pub fn clicks(self) -> bool {
        !matches!(
            self,
            Self::Tool(_)
                | Self::Puzzle(_)
                | Self::Action(Action::Back | Action::Dailies | Action::NextDaily)
        )
    }
}
