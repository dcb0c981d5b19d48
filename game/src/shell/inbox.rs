//! Text that another app has shared: a link, or else something for a puzzle that takes text.

use super::{
    errands::Replies,
    intent::Intent,
    notices::Message,
    travel::{Route, Travel},
};
use crate::{
    kit::{Choice, Puzzle},
    ui::plain_line_ends,
};
use quintet_rules::{link, text_file};

/// Holds the text while its puzzle opens.
#[derive(Default)]
pub struct Inbox(Option<Parcel>);

struct Parcel {
    puzzle: &'static Puzzle,
    dialog: &'static str,
    text: String,
}

pub fn unreadable() -> Intent {
    Intent::Reply(Message::plain(Replies::FILE.refused))
}

/// A file's text, or what to tell the player instead.
pub fn text_of(bytes: &[u8]) -> Result<String, Intent> {
    let text = text_file::decode(bytes).map(|text| plain_line_ends(&text));
    text.ok_or(Intent::Reply(Message::plain("shared-not-text")))
}

impl Inbox {
    pub fn receive(
        &mut self,
        bytes: Vec<u8>,
        puzzles: &'static [Puzzle],
        travel: &Travel,
    ) -> Option<Intent> {
        let text = match text_of(&bytes) {
            Ok(text) => text,
            Err(why) => return Some(why),
        };
        let taker = puzzles.iter().find_map(|puzzle| {
            let dialog = puzzle
                .dialogs
                .iter()
                .find(|dialog| dialog.takes_shared_text)?;
            Some((puzzle, dialog.name))
        });
        let is_link = text.trim().is_empty() || link::find_address(&text).is_some();
        let Some((puzzle, dialog)) = taker.filter(|_| !is_link) else {
            self.0 = None;
            return Some(Intent::FollowLink(text));
        };
        self.0 = Some(Parcel {
            puzzle,
            dialog,
            text,
        });
        let is_there = travel.puzzle() == Some(puzzle)
            && travel.choice().occasion.is_usual()
            && !travel.is_under_way();
        (!is_there).then(|| Intent::Go(Route::Puzzle(puzzle, Choice::default())))
    }

    /// Hands it over once the journey has ended, unless that has led somewhere else.
    pub fn deliver(&mut self, travel: &Travel) -> Option<Intent> {
        let parcel = self.0.take_if(|_| !travel.is_under_way())?;
        (travel.puzzle() == Some(parcel.puzzle))
            .then_some(Intent::Present(parcel.dialog, parcel.text))
    }
}
