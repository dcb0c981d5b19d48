//! What each of the shell's dialogs is made of.

use super::DIALOGS;
use crate::{
    kit::{Puzzle, Services},
    shell::{device::Device, intent::Intent, travel::OpenBoard},
    ui::Facts,
};
use std::str::FromStr;
use strum::VariantNames;
use strum_macros::{EnumString, VariantNames};

/// What a dialog may read and change. Anything else it asks for with an [`Intent`].
pub struct Desk<'a> {
    pub puzzles: &'static [Puzzle],
    pub services: &'a mut Services,
    pub device: &'a Device,
    pub board: Option<&'a OpenBoard>,
}

/// A dialog's state, with its facts and actions.
pub trait Dialog: Sized + 'static {
    /// Names its file in `data/shell`, and is the id of any button that opens it.
    const NAME: &'static str;
    /// The ids of the panels that its facts name, other than buttons.
    const PARTS: &'static [&'static str] = &[];
    /// How many panels its file must have of an id, or something would be out of reach.
    const NEEDS: &'static [(&'static str, usize)] = &[];

    /// The ids of its buttons.
    type Action: FromStr + VariantNames;

    fn open(desk: &mut Desk) -> Self;

    fn facts(&self, _desk: &mut Desk) -> Facts {
        Facts::default()
    }

    /// What its text box shows to be copied. With nothing, a box is empty and takes typing.
    fn offered_text(&self) -> Option<&str> {
        None
    }

    /// `value` is the number that the button showed, or a slider's percentage.
    fn act(&mut self, _action: Self::Action, _value: u32, _desk: &mut Desk) -> Option<Intent> {
        None
    }

    fn take_paste(&mut self, _text: &str, _desk: &mut Desk) -> Option<Intent> {
        None
    }
}

/// For a dialog with no buttons of its own.
#[derive(EnumString, VariantNames)]
pub enum NoAction {}

/// A [`Dialog`] of any type.
pub trait AnyDialog {
    fn name(&self) -> &'static str;
    fn show(&self, desk: &mut Desk) -> Facts;
    fn offer(&self) -> Option<&str>;
    fn press(&mut self, id: &str, value: Option<i64>, desk: &mut Desk) -> Option<Intent>;
    fn paste(&mut self, text: &str, desk: &mut Desk) -> Option<Intent>;
}

impl<D: Dialog> AnyDialog for D {
    fn name(&self) -> &'static str {
        D::NAME
    }

    fn show(&self, desk: &mut Desk) -> Facts {
        self.facts(desk)
    }

    fn offer(&self) -> Option<&str> {
        self.offered_text()
    }

    fn press(&mut self, id: &str, value: Option<i64>, desk: &mut Desk) -> Option<Intent> {
        self.act(id.parse().ok()?, value.unwrap_or(0).try_into().ok()?, desk)
    }

    fn paste(&mut self, text: &str, desk: &mut Desk) -> Option<Intent> {
        self.take_paste(text, desk)
    }
}

/// What is known of a dialog while it is closed.
#[cfg_attr(
    not(feature = "study"),
    expect(dead_code, reason = "the editor reads some fields")
)]
pub struct Kind {
    pub name: &'static str,
    pub actions: &'static [&'static str],
    pub parts: &'static [&'static str],
    pub needs: &'static [(&'static str, usize)],
    pub open: fn(&mut Desk) -> Box<dyn AnyDialog>,
}

impl Kind {
    pub(super) const fn of<D: Dialog>() -> Self {
        Self {
            name: D::NAME,
            actions: D::Action::VARIANTS,
            parts: D::PARTS,
            needs: D::NEEDS,
            open: |desk| Box::new(D::open(desk)),
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        DIALOGS.iter().find(|kind| kind.name == name)
    }
}
