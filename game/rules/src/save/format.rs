//! Version 1 of the stored format, and how two copies of a document merge.
//!
//! Players have these documents for ever. The types are kept apart from the public ones so that
//! renaming a field there cannot change what is stored.

use std::collections::{BTreeMap, BTreeSet};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Map, Value, value::RawValue};

use super::{ASIDE, game_text::GameText};

const VERSION: u64 = 1;

/// How many slots that are finished or unplayed a puzzle keeps, and as many again aside.
const IDLE_SLOTS_KEPT: usize = 8;

/// What a document holds. A change to it is a value of the same type, holding only what is new.
pub(super) trait Contents: Clone + Default + Serialize + DeserializeOwned {
    /// Takes in `newer`. Whatever it does not mention stays.
    fn merge(&mut self, newer: &Self);

    fn to_json(&self) -> serde_json::Result<String> {
        #[derive(Serialize)]
        struct Versioned<'a, T> {
            version: u64,
            #[serde(flatten)]
            contents: &'a T,
        }
        serde_json::to_string(&Versioned {
            version: VERSION,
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
        .and_then(|version| version.get().parse().ok())
    {
        Some(VERSION) => serde_json::from_str(json).map_err(|_| Unusable::Damaged),
        Some(version) if version > VERSION => Err(Unusable::Newer),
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
    /// Small texts. A removed one stays as an empty text, or a merge would bring it back.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) notes: BTreeMap<String, String>,
    /// Oldest first. The order stands in for a clock.
    pub(super) slots: Vec<Slot>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) stars: u8,
    pub(super) moves: u32,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Slot {
    pub(super) name: String,
    /// Stored so that listing and pruning slots needs no puzzle's rules.
    pub(super) state: SlotState,
    #[serde(default)]
    pub(super) game: GameText,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SlotState {
    Unplayed,
    Playing,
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

    /// The slot that the hub resumes, if its game is unfinished.
    pub(super) fn latest_slot(&self) -> Option<&Slot> {
        self.slots.iter().rfind(|slot| !slot.is_aside())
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
    fn merge(&mut self, newer: &Self) {
        for (variant, records) in &newer.records {
            let best_records = self.records.entry(variant.clone()).or_default();
            for (&level, &record) in records {
                let best = best_records.entry(level).or_insert(record);
                best.stars = best.stars.max(record.stars);
                best.moves = best.moves.min(record.moves);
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
        self.notes.extend(newer.notes.clone());
        self.slots.extend_from_slice(&newer.slots);
        self.prune_slots();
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
    fn merge(&mut self, newer: &Self) {
        self.music = newer.music.or(self.music);
        self.effects = newer.effects.or(self.effects);
        self.vibration = newer.vibration.or(self.vibration);
        self.others.extend(newer.others.clone());
    }
}
