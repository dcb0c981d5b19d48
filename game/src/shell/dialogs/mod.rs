//! The cards that are open over the game. Each of the shell's is one file here, and one in
//! `data/shell`.

mod about;
pub mod backup;
pub mod boards;
mod calendar;
pub mod copy_text;
mod dialog;
mod keys;
mod languages;
pub mod levels;
pub mod looks;
mod more;
mod packs;
pub mod paste_text;
pub mod renew;
mod settings;
mod statistics;
pub mod today;
pub mod unfinished;

pub use dialog::{AnyDialog, Desk, Dialog, Kind};

use super::{
    intent::Intent,
    screens::{Screen, play_facts},
};
use crate::{
    kit::Puzzle,
    ui::{Facts, State},
};
use fyrox::core::log::Log;

pub static DIALOGS: &[Kind] = &[
    Kind::of::<about::About>(),
    Kind::of::<backup::Backup>(),
    Kind::of::<boards::Boards>(),
    Kind::of::<calendar::Calendar>(),
    Kind::of::<copy_text::CopyText>(),
    Kind::of::<keys::Keys>(),
    Kind::of::<languages::Languages>(),
    Kind::of::<levels::Levels>(),
    Kind::of::<looks::Looks>(),
    Kind::of::<more::More>(),
    Kind::of::<packs::Packs>(),
    Kind::of::<paste_text::PasteText>(),
    Kind::of::<renew::Renew>(),
    Kind::of::<settings::Settings>(),
    Kind::of::<statistics::Statistics>(),
    Kind::of::<today::Today>(),
    Kind::of::<unfinished::Unfinished>(),
];

#[derive(Default)]
pub struct Dialogs {
    /// Each was opened from the one before. Only the last is shown.
    stack: Vec<Open>,
}

enum Open {
    Shells(Box<dyn AnyDialog>),
    /// It shows what the board reports, and the board has its state.
    Puzzles(Screen),
}

impl Open {
    fn screen(&self) -> Screen {
        match self {
            Self::Shells(dialog) => Screen::Dialog(dialog.name()),
            Self::Puzzles(screen) => *screen,
        }
    }
}

impl Dialogs {
    pub fn open(&mut self, dialog: Box<dyn AnyDialog>) {
        self.push(Open::Shells(dialog));
    }

    pub fn open_of(&mut self, puzzle: &Puzzle, name: &'static str) {
        self.push(Open::Puzzles(Screen::PuzzleDialog(puzzle.name, name)));
    }

    pub fn close(&mut self) {
        self.stack.pop();
    }

    pub fn close_all(&mut self) {
        self.stack.clear();
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    /// A dialog does not open over itself.
    fn push(&mut self, dialog: Open) {
        self.stack.pop_if(|top| top.screen() == dialog.screen());
        self.stack.push(dialog);
    }

    pub fn is_open(&self) -> bool {
        !self.stack.is_empty()
    }

    /// Which of the shell's is open.
    pub fn kind(&self) -> Option<&'static Kind> {
        match self.stack.last()? {
            Open::Shells(dialog) => Kind::named(dialog.name()),
            Open::Puzzles(_) => None,
        }
    }

    /// The open one's screen, and what that shows.
    pub fn screen(&self, desk: &mut Desk) -> Option<(Screen, Facts)> {
        let top = self.stack.last()?;
        let facts = match top {
            Open::Shells(dialog) => dialog.show(desk),
            Open::Puzzles(_) => play_facts(desk)?,
        };
        Some((top.screen(), facts))
    }

    /// A designer may put a dialog's button on any screen. There it acts as if on a fresh dialog.
    pub fn press(&mut self, id: &str, value: Option<i64>, desk: &mut Desk) -> Option<Intent> {
        let has_action = |kind: &&Kind| kind.actions.contains(&id);
        let is_of_open = self.kind().filter(has_action).is_some();
        match (self.stack.last_mut(), DIALOGS.iter().find(has_action)) {
            (Some(Open::Shells(dialog)), _) if is_of_open => dialog.press(id, value, desk),
            (_, Some(kind)) => (kind.open)(desk).press(id, value, desk),
            (_, None) => {
                Log::err(format!("No dialog has an action named {id}"));
                None
            }
        }
    }

    /// Pasted text is a link, unless the open dialog has a use for it.
    pub fn take_paste(&mut self, text: String, desk: &mut Desk) -> Intent {
        let used = match self.stack.last_mut() {
            Some(Open::Shells(dialog)) => dialog.paste(&text, desk),
            _ => None,
        };
        used.unwrap_or(Intent::FollowLink(text))
    }
}

/// For a button that holds every puzzle's emblem: shows that of `puzzle`.
fn emblem(puzzle: &Puzzle, puzzles: &[Puzzle]) -> Facts {
    puzzles.iter().fold(Facts::default(), |facts, other| {
        facts.part(other.name, State::shown_if(other == puzzle))
    })
}
