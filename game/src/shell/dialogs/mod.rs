//! The card that is open over the game. Each of the shell's is one file here, and one in
//! `data/shell`.

mod about;
pub mod backup;
pub mod boards;
mod calendar;
mod dialog;
mod keys;
mod languages;
pub mod levels;
mod more;
mod settings;
mod statistics;
pub mod today;

pub use dialog::{AnyDialog, Desk, Dialog, Kind};

use super::{
    intent::Intent,
    screens::{Screen, play_facts},
};
use crate::{kit::Puzzle, ui::Facts};
use fyrox::core::log::Log;

pub static DIALOGS: &[Kind] = &[
    Kind::of::<about::About>(),
    Kind::of::<backup::Backup>(),
    Kind::of::<boards::Boards>(),
    Kind::of::<calendar::Calendar>(),
    Kind::of::<keys::Keys>(),
    Kind::of::<languages::Languages>(),
    Kind::of::<levels::Levels>(),
    Kind::of::<more::More>(),
    Kind::of::<settings::Settings>(),
    Kind::of::<statistics::Statistics>(),
    Kind::of::<today::Today>(),
];

#[derive(Default)]
pub struct Dialogs {
    open: Option<Open>,
}

enum Open {
    Shells(Box<dyn AnyDialog>),
    /// It shows what the board reports, and the board has its state.
    Puzzles(Screen),
}

impl Dialogs {
    pub fn open(&mut self, dialog: Box<dyn AnyDialog>) {
        self.open = Some(Open::Shells(dialog));
    }

    pub fn open_of(&mut self, puzzle: &Puzzle, name: &'static str) {
        self.open = Some(Open::Puzzles(Screen::PuzzleDialog(puzzle.name, name)));
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Which of the shell's is open.
    pub fn kind(&self) -> Option<&'static Kind> {
        match self.open.as_ref()? {
            Open::Shells(dialog) => Kind::named(dialog.name()),
            Open::Puzzles(_) => None,
        }
    }

    /// The open one's screen, and what that shows.
    pub fn screen(&self, desk: &mut Desk) -> Option<(Screen, Facts)> {
        Some(match self.open.as_ref()? {
            Open::Shells(dialog) => (Screen::Dialog(dialog.name()), dialog.show(desk)),
            Open::Puzzles(screen) => (*screen, play_facts(desk)?),
        })
    }

    /// A designer may put a dialog's button on any screen. There it acts as if on a fresh dialog.
    pub fn press(&mut self, id: &str, value: Option<i64>, desk: &mut Desk) -> Option<Intent> {
        let has_action = |kind: &&Kind| kind.actions.contains(&id);
        let is_of_open = self.kind().filter(has_action).is_some();
        match (&mut self.open, DIALOGS.iter().find(has_action)) {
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
        let used = match &mut self.open {
            Some(Open::Shells(dialog)) => dialog.paste(&text, desk),
            _ => None,
        };
        used.unwrap_or(Intent::FollowLink(text))
    }
}
