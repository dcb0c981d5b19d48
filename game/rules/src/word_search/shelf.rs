//! The lists that a player keeps, as notes among the saves. `docs/saves.md` describes them.

use std::{collections::BTreeSet, fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Choices, Directions, Language, OwnList, Reading, SharedBoard, Shows, Word, WordList};
use crate::{digest, link::Shared, save::Saves};

/// The most lists that can be kept.
pub const MAX_LISTS: usize = 100;

/// The most bytes in all of them, since a browser has little room and each move rewrites them.
pub const MAX_SHELF_BYTES: usize = 1_000_000;

const PUZZLE: &str = SharedBoard::PUZZLE;
const LABEL: &str = "list/";
const TEXT: &str = "list-text/";
const DRAFT: &str = "list-draft/";
const PLACE: &str = "list-place/";
const LAST: &str = "last-list";
const NEW_DRAFT: &str = "own-words-draft";
const TEXT_OF_VERSION_1: &str = "own-words";

/// A hash of all that a list is, so a changed list is another, and a backup overwrites none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListId(u32);

/// One round of a list, as routes and slots name it: `own-0123abcd`, then `own-0123abcd-2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundName {
    /// Whose round it is.
    pub list: ListId,
    /// Counted from 0.
    pub round: usize,
}

/// All of a kept list but its text. Part of the save format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListLabel {
    /// From its title line.
    pub title: Option<String>,
    /// Its first words, which stand in for a title.
    pub opening: String,
    /// The picker's when it was made, which only fills the language's place in its route.
    pub language: Language,
    /// How its text is read.
    pub reading: Reading,
    /// The part of that which the player chose, and which an edit therefore keeps.
    pub said: Reading,
    /// How it is played.
    pub choices: Choices,
}

/// Where play of a list has got to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListPlace {
    /// Counted from 0.
    pub round: usize,
    /// The key of that round's best time and stars.
    pub record: String,
}

/// Another list would pass [`MAX_LISTS`] or [`MAX_SHELF_BYTES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the lists are at their limit of {MAX_LISTS}, or of {} KB", MAX_SHELF_BYTES / 1000)]
pub struct ShelfFull;

/// The kept lists.
pub struct Shelf<'a>(pub &'a mut Saves);

impl ListId {
    /// The one list that version 1 kept.
    pub const OF_VERSION_1: Self = Self(0);

    /// What the records of a round go by: its words, and any choice that changes how hard it is.
    /// Version 1 had no choices, and its records have the same names.
    pub fn of_round(words: &[Word], choices: &Choices, side: u8) -> Self {
        let is_usual =
            choices.directions == Directions::usual_on(side) && choices.style.shows == Shows::Words;
        let chosen = [choices.directions as u8, choices.style.shows as u8];
        let spellings = (words.iter()).flat_map(|word| word.spelling.bytes().chain([0]));
        let bytes = spellings.chain(chosen.into_iter().filter(|_| !is_usual));
        Self(bytes.fold(0, |hash, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        }))
    }

    /// Its first round.
    pub fn first(self) -> RoundName {
        RoundName {
            list: self,
            round: 0,
        }
    }

    fn key(self, prefix: &str) -> String {
        format!("{prefix}{self}")
    }

    fn text_key(self) -> String {
        match self {
            Self::OF_VERSION_1 => TEXT_OF_VERSION_1.into(),
            _ => self.key(TEXT),
        }
    }
}

impl fmt::Display for ListId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:08x}", self.0)
    }
}

impl FromStr for ListId {
    type Err = ();

    fn from_str(digits: &str) -> Result<Self, ()> {
        let number = u32::from_str_radix(digits, 16).ok();
        number.filter(|_| digits.len() == 8).map(Self).ok_or(())
    }
}

impl fmt::Display for RoundName {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.round {
            0 => write!(out, "own-{}", self.list),
            round => write!(out, "own-{}-{}", self.list, round + 1),
        }
    }
}

impl FromStr for RoundName {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let name = name.strip_prefix("own-").ok_or(())?;
        let (list, number) = name.split_once('-').unwrap_or((name, "1"));
        let round = number.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
        Ok(Self {
            list: list.parse()?,
            round: round.ok_or(())?,
        })
    }
}

impl Shelf<'_> {
    /// Every list, by name.
    pub fn labels(&mut self) -> Vec<(ListId, ListLabel)> {
        let keys = self.0.notes_under(PUZZLE, LABEL);
        let ids = (keys.iter().filter_map(|key| key.parse().ok())).chain([ListId::OF_VERSION_1]);
        let mut labels: Vec<_> = ids.filter_map(|id| Some((id, self.label(id)?))).collect();
        labels.sort_by_cached_key(|(_, label)| {
            (label.title.as_ref().unwrap_or(&label.opening)).to_lowercase()
        });
        labels
    }

    /// Nothing if there is no such list.
    pub fn label(&mut self, id: ListId) -> Option<ListLabel> {
        match id {
            ListId::OF_VERSION_1 => self.text(id).map(|_| ListLabel {
                reading: Reading::VERSION_1,
                said: Reading::VERSION_1,
                ..ListLabel::default()
            }),
            _ => serde_json::from_str(&self.0.note(PUZZLE, &id.key(LABEL))?).ok(),
        }
    }

    /// As it was typed.
    pub fn text(&mut self, id: ListId) -> Option<String> {
        self.0.note(PUZZLE, &id.text_key())
    }

    /// What version 1 called its list, in the slots of one language and side.
    pub fn alias_of_version_1(&mut self, language: Language, side: u8) -> Option<ListId> {
        let list = WordList::parse(&self.text(ListId::OF_VERSION_1)?, language, side).ok()?;
        let choices = Choices {
            directions: Directions::usual_on(side),
            ..Choices::default()
        };
        Some(ListId::of_round(list.words(), &choices, side))
    }

    /// Keeps a list, in place of the one that it was `edited` from, and ends its draft. If most of
    /// that one's words are gone, it was pasted over rather than edited, and both are kept.
    pub fn keep(
        &mut self,
        text: &str,
        label: &ListLabel,
        edited: Option<ListId>,
    ) -> Result<ListId, ShelfFull> {
        if let Some(old) = edited.filter(|&old| self.is_unchanged(old, text, label)) {
            self.set_draft(edited, "");
            return Ok(old);
        }
        let json = serde_json::json!(label).to_string();
        // Zero stands for version 1's list.
        let id = ListId((digest::of_text(&format!("{json}{text}")) as u32).max(1));
        let mut others: Vec<_> = self.labels().into_iter().map(|(id, _)| id).collect();
        let replaced = edited.filter(|&old| old != id && self.has_most_of(old, text, label));
        others.retain(|other| *other != id && Some(*other) != replaced);
        let texts = others.iter().filter_map(|other| self.text(*other));
        let bytes = texts.map(|text| text.len()).sum::<usize>() + text.len();
        if others.len() >= MAX_LISTS || bytes > MAX_SHELF_BYTES {
            return Err(ShelfFull);
        }
        self.0.set_note(PUZZLE, &id.key(TEXT), text);
        self.0.set_note(PUZZLE, &id.key(LABEL), &json);
        if let Some(old) = replaced {
            self.remove(old);
        }
        // A list from a file or another app leaves what was being typed.
        if edited.is_some() || self.draft(None).is_some_and(|draft| draft == text) {
            self.set_draft(edited, "");
        }
        Ok(id)
    }

    fn is_unchanged(&mut self, old: ListId, text: &str, label: &ListLabel) -> bool {
        self.text(old).is_some_and(|old| old == text)
            && (self.label(old))
                .is_some_and(|old| (old.said, old.choices) == (label.said, label.choices))
    }

    fn has_most_of(&mut self, old: ListId, text: &str, label: &ListLabel) -> bool {
        let words = |text: &str, reading| -> BTreeSet<_> {
            let words = OwnList::read(text, reading).unwrap_or_default().words;
            words.into_iter().map(|word| word.spelling).collect()
        };
        let old = self.text(old).zip(self.label(old));
        old.is_some_and(|(old_text, old_label)| {
            let old = words(&old_text, old_label.reading);
            old_text == text
                || 2 * old.intersection(&words(text, label.reading)).count() > old.len()
        })
    }

    /// Its records and its games in progress stay.
    pub fn remove(&mut self, id: ListId) {
        for key in [id.key(LABEL), id.text_key(), id.key(DRAFT), id.key(PLACE)] {
            self.0.set_note(PUZZLE, &key, "");
        }
    }

    /// What has been typed, but not played, for a kept list or for a new one.
    pub fn draft(&mut self, id: Option<ListId>) -> Option<String> {
        self.0.note(PUZZLE, &draft_key(id))
    }

    /// Replaces that.
    pub fn set_draft(&mut self, id: Option<ListId>, text: &str) {
        self.0.set_note(PUZZLE, &draft_key(id), text);
    }

    /// The round last played of the list last played, or if that is gone, of any.
    pub fn last(&mut self) -> Option<RoundName> {
        let noted = self.0.note(PUZZLE, LAST).and_then(|id| id.parse().ok());
        let list = (noted.filter(|id| self.label(*id).is_some()))
            .or_else(|| Some(self.labels().first()?.0))?;
        let round = self.place(list).unwrap_or_default().round;
        Some(RoundName { list, round })
    }

    /// Nothing until the list has been played.
    pub fn place(&mut self, id: ListId) -> Option<ListPlace> {
        serde_json::from_str(&self.0.note(PUZZLE, &id.key(PLACE))?).ok()
    }

    /// Makes this the list last played.
    pub fn set_place(&mut self, id: ListId, place: &ListPlace) {
        let json = serde_json::json!(place).to_string();
        self.0.set_note(PUZZLE, &id.key(PLACE), &json);
        self.0.set_note(PUZZLE, LAST, &id.to_string());
    }
}

fn draft_key(id: Option<ListId>) -> String {
    id.map_or(NEW_DRAFT.into(), |id| id.key(DRAFT))
}
