//! How a backup's documents join this device's. Unlike another window's, they may be old, so
//! what is here wins unless the backup is known to be ahead.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::Restored;
use crate::save::{
    SlotNote,
    format::{
        Contents, PuzzleSave, SettingsSave, Slot,
        SlotState::{Finished, Playing, Unplayed},
    },
    game_text::{steps, steps_in_effect},
};

pub(super) fn settings(here: &mut SettingsSave, backup: &SettingsSave) {
    let mut merged = backup.clone();
    merged.merge(here);
    *here = merged;
}

/// Says whether a slot's game has been finished on this device.
type IsOver<'a> = &'a dyn Fn(&Slot) -> bool;

pub(super) fn puzzle(
    here: &mut PuzzleSave,
    backup: &PuzzleSave,
    is_over: IsOver,
    done: &mut Restored,
) {
    here.merge(&PuzzleSave {
        records: backup.records.clone(),
        best: backup.best.clone(),
        times: backup.times.clone(),
        stars: backup.stars.clone(),
        ..PuzzleSave::default()
    });
    let taken = merge_slots(here, backup, is_over, done);
    merge_notes(here, backup, &taken);
}

/// Returns the names of the slots whose game now comes from the backup.
fn merge_slots<'a>(
    here: &mut PuzzleSave,
    backup: &'a PuzzleSave,
    is_over: IsOver,
    done: &mut Restored,
) -> BTreeSet<&'a str> {
    let offered = by_name(&backup.slots);
    let mut taken = BTreeSet::new();
    let mut has_game_in_progress = false;
    for slot in &mut here.slots {
        let was_playing = slot.state == Playing;
        if let Some(&theirs) = offered.get(slot.name.as_str()) {
            if gives_way(slot, theirs, is_over) {
                done.replaced += u32::from(was_playing);
                *slot = theirs.clone();
                taken.insert(theirs.name.as_str());
            } else if was_playing && theirs.state == Playing {
                done.kept += u32::from(slot.game.to_value() != theirs.game.to_value());
            }
        }
        has_game_in_progress |= was_playing && slot.state == Playing && !slot.is_aside();
    }
    let latest = match backup.resume_point("") {
        Some(theirs) if !has_game_in_progress => Some(theirs),
        _ => here.resume_point(""),
    };
    let latest = latest.map(|slot| slot.name.clone());

    // New slots count as the oldest, so that they crowd out none of this device's.
    let known = by_name(&here.slots);
    let is_new = |slot: &&Slot| !known.contains_key(slot.name.as_str());
    let new: Vec<&Slot> = backup.slots.iter().filter(is_new).collect();
    taken.extend(new.iter().map(|slot| slot.name.as_str()));
    here.slots.splice(..0, new.into_iter().cloned());

    // Were such a slot pruned, restoring again would bring its game back unfinished.
    let overrules_backup = |slot: &Slot| {
        let theirs = offered.get(slot.name.as_str());
        slot.state == Finished && theirs.is_some_and(|theirs| theirs.state != Finished)
    };
    here.slots
        .sort_by_key(|slot| (Some(&slot.name) == latest.as_ref(), overrules_backup(slot)));
    here.prune_slots();
    taken
}

fn gives_way(ours: &Slot, theirs: &Slot, is_over: IsOver) -> bool {
    let (our_game, their_game) = (ours.game.to_value(), theirs.game.to_value());
    let is_same_game = our_game["start"] == their_game["start"];
    match ours.state {
        _ if ours.game.is_null() => true,
        Unplayed => theirs.state == Playing || (is_same_game && theirs.state == Finished),
        Playing if is_same_game && is_on_the_way(&their_game, &our_game) => false,
        Playing if is_same_game && goes_on_from(&their_game, &our_game) => true,
        Playing if !is_same_game && is_over(theirs) => false,
        Playing => theirs.state == Playing && theirs.game.moves() > ours.game.moves(),
        Finished => !is_same_game && theirs.state != Finished,
    }
}

/// Whether undo or redo in `ours` reaches where `theirs` stands.
fn is_on_the_way(theirs: &Value, ours: &Value) -> bool {
    steps(ours).starts_with(steps_in_effect(theirs))
}

fn goes_on_from(theirs: &Value, ours: &Value) -> bool {
    steps_in_effect(theirs).starts_with(steps_in_effect(ours))
}

fn merge_notes(here: &mut PuzzleSave, backup: &PuzzleSave, taken: &BTreeSet<&str>) {
    for (key, text) in &backup.notes {
        if SlotNote::slot_of(key).is_none() && here.notes.get(key).is_none_or(String::is_empty) {
            here.notes.insert(key.clone(), text.clone());
        }
    }
    for (slot, note) in taken
        .iter()
        .flat_map(|slot| SlotNote::ALL.map(|note| (slot, note)))
    {
        let key = note.of(slot);
        // A result that was on the other device's screen is not on this one's.
        match backup.notes.get(&key).filter(|_| note != SlotNote::OnShow) {
            Some(text) => _ = here.notes.insert(key, text.clone()),
            None => _ = here.notes.entry(key).and_modify(String::clear),
        }
    }
}

fn by_name(slots: &[Slot]) -> BTreeMap<&str, &Slot> {
    slots
        .iter()
        .map(|slot| (slot.name.as_str(), slot))
        .collect()
}
