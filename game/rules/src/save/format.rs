//! The stored format, and how two copies of a document merge.
//!
//! Players have these documents for ever. The types are kept apart from the public ones so that
//! renaming a field there cannot change what is stored.

use std::collections::{BTreeMap, BTreeSet};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Map, Value, value::RawValue};

use super::{ASIDE, SavedGame, SlotNote, game_text::GameText};

/// How many slots that are finished or unplayed a puzzle keeps, and as many again aside.
const IDLE_SLOTS_KEPT: usize = 8;

/// What a document holds. A change to it is a value of the same type, holding only what is new.
pub(super) trait Contents: Clone + Default + Serialize + DeserializeOwned {
    /// The version that is written. Every earlier one is read.
    const VERSION: u64;

    /// Takes in `newer`. Whatever it does not mention stays.
    fn merge(&mut self, newer: &Self);

    /// Brings what was read from an earlier version up to date.
    fn upgrade(&mut self) {}

    /// Drops from a whole document what nothing in it refers to.
    fn tidy(&mut self) {}

    fn to_json(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Versioned<'a, T> {
            version: u64,
            #[serde(flatten)]
            contents: &'a T,
        }
        serde_json::to_string(&Versioned {
            version: Self::VERSION,
            contents: self,
        })
    }
}

/// Why a text cannot be used.
pub(super) enum Unusable {
    Damaged,
    Newer,
}

pub(super) fn decode<T: Contents>(text: &str) -> Result<T, Unusable> {
    // Some text editors add a byte order mark, which JSON does not allow.
    let json = text.trim_start_matches('\u{feff}');
    let fields: BTreeMap<String, &RawValue> =
        serde_json::from_str(json).map_err(|_| Unusable::Damaged)?;
    // The version comes first, because a newer document may have any other fields.
    match fields
        .get("version")
        .and_then(|version| version.get().parse::<u64>().ok())
    {
        Some(version) if version > T::VERSION => Err(Unusable::Newer),
        Some(version @ 1..) => {
            let mut contents: T = serde_json::from_str(json).map_err(|_| Unusable::Damaged)?;
            if version < T::VERSION {
                contents.upgrade();
            }
            Ok(contents)
        }
        _ => Err(Unusable::Damaged),
    }
}

/// A puzzle's document.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct PuzzleSave {
    /// By variant, then by level.
    pub(super) records: BTreeMap<String, BTreeMap<u32, Record>>,
    /// The best score, by variant. Puzzles that keep no score leave it out.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) best: BTreeMap<String, u32>,
    /// The fewest seconds, by a key that the puzzle chooses.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) times: BTreeMap<String, u32>,
    /// The most stars for games that are not levels, by the same keys.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) stars: BTreeMap<String, u8>,
    /// Small texts. A removed one stays as an empty text, or a merge would bring it back.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) notes: BTreeMap<String, String>,
    /// Oldest first. The order stands in for a clock.
    pub(super) slots: Vec<Slot>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) stars: u8,
    /// Left out until the level is solved without a hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) moves: Option<u32>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Slot {
    pub(super) name: String,
    /// Stored so that listing and pruning slots needs no puzzle's rules.
    pub(super) state: SlotState,
    #[serde(default)]
    pub(super) game: GameText,
}

/// How far the game in a slot has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SlotState {
    /// It has only been opened.
    Unplayed,
    /// There is a move to undo or redo.
    Playing,
    /// It is won or lost.
    Finished,
}

impl Slot {
    /// Replaces a damaged slot. Deleting it would not last, as a merge brings it back.
    pub(super) fn emptied(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            state: SlotState::Finished,
            game: GameText::default(),
        }
    }

    pub(super) fn is_aside(&self) -> bool {
        self.name.starts_with(ASIDE)
    }
}

impl PuzzleSave {
    pub(super) fn with_record(variant: &str, level: u32, record: Record) -> Self {
        Self {
            records: [(variant.to_owned(), [(level, record)].into())].into(),
            ..Self::default()
        }
    }

    pub(super) fn with_best(variant: &str, score: u32) -> Self {
        Self {
            best: [(variant.to_owned(), score)].into(),
            ..Self::default()
        }
    }

    pub(super) fn with_time(key: &str, seconds: u32) -> Self {
        Self {
            times: [(key.to_owned(), seconds)].into(),
            ..Self::default()
        }
    }

    pub(super) fn with_stars(key: &str, stars: u8) -> Self {
        Self {
            stars: [(key.to_owned(), stars)].into(),
            ..Self::default()
        }
    }

    pub(super) fn with_note(key: &str, text: &str) -> Self {
        Self {
            notes: [(key.to_owned(), text.to_owned())].into(),
            ..Self::default()
        }
    }

    pub(super) fn with_slot(slot: Slot) -> Self {
        Self {
            slots: vec![slot],
            ..Self::default()
        }
    }

    pub(super) fn slot(&self, name: &str) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.name == name)
    }

    /// Of the slots whose names begin with `prefix`, the one last played if it is half played, or
    /// else the one last opened.
    pub(super) fn resume_point(&self, prefix: &str) -> Option<&Slot> {
        let last = self.last_played(prefix);
        (last.filter(|slot| SavedGame::of(slot).is_in_progress()))
            .or(self.latest_first(prefix).next())
    }

    pub(super) fn last_played(&self, prefix: &str) -> Option<&Slot> {
        let is_sequel = |slot: &Slot| {
            let note = self.notes.get(&SlotNote::Sequel.of(&slot.name));
            note.is_some_and(|text| !text.is_empty())
        };
        (self.latest_first(prefix))
            .find(|slot| slot.state != SlotState::Unplayed || is_sequel(slot))
    }

    /// None that is aside.
    fn latest_first(&self, prefix: &str) -> impl Iterator<Item = &Slot> {
        (self.slots.iter().rev())
            .filter(move |slot| !slot.is_aside() && slot.name.starts_with(prefix))
    }

    /// Keeps the latest slot of each name, and of those the playing and the latest few idle ones.
    pub(super) fn prune_slots(&mut self) {
        let mut names = BTreeSet::new();
        let (mut idle, mut idle_aside) = (0, 0);
        self.slots.reverse();
        self.slots.retain(|slot| {
            if !names.insert(slot.name.clone()) {
                return false;
            }
            if slot.state == SlotState::Playing {
                return true;
            }
            let count = if slot.is_aside() {
                &mut idle_aside
            } else {
                &mut idle
            };
            *count += 1;
            *count <= IDLE_SLOTS_KEPT
        });
        self.slots.reverse();
    }
}

impl Contents for PuzzleSave {
    const VERSION: u64 = 2;

    fn merge(&mut self, newer: &Self) {
        for (variant, records) in &newer.records {
            let best_records = self.records.entry(variant.clone()).or_default();
            for (&level, &record) in records {
                let best = best_records.entry(level).or_insert(record);
                best.stars = best.stars.max(record.stars);
                best.moves = best.moves.into_iter().chain(record.moves).min();
            }
        }
        for (variant, &score) in &newer.best {
            let best = self.best.entry(variant.clone()).or_default();
            *best = score.max(*best);
        }
        for (key, &seconds) in &newer.times {
            let best = self.times.entry(key.clone()).or_insert(seconds);
            *best = seconds.min(*best);
        }
        for (key, &stars) in &newer.stars {
            let best = self.stars.entry(key.clone()).or_default();
            *best = stars.max(*best);
        }
        self.notes.extend(newer.notes.clone());
        self.slots.extend_from_slice(&newer.slots);
        self.prune_slots();
    }

    /// Version 1 noted the theme last played, and its title. The slots' names say the same.
    fn upgrade(&mut self) {
        self.notes.remove("topic");
        self.notes.remove("title");
    }

    fn tidy(&mut self) {
        let names: BTreeSet<&str> = self.slots.iter().map(|slot| slot.name.as_str()).collect();
        (self.notes)
            .retain(|key, _| SlotNote::slot_of(key).is_none_or(|slot| names.contains(slot)));
    }
}

/// The settings document. Every field is optional, so adding one needs no new version.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct SettingsSave {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) music: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) effects: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) vibration: Option<bool>,
    /// Read here, or it would be among the others and be written twice.
    #[serde(default, skip_serializing, rename = "version")]
    pub(super) _version: IgnoredAny,
    /// Preferences, in which `null` is a choice, and settings that a later release added.
    #[serde(flatten)]
    pub(super) others: Map<String, Value>,
}

impl Contents for SettingsSave {
    const VERSION: u64 = 1;

    fn merge(&mut self, newer: &Self) {
        self.music = newer.music.or(self.music);
        self.effects = newer.effects.or(self.effects);
        self.vibration = newer.vibration.or(self.vibration);
        self.others.extend(newer.others.clone());
    }
}
