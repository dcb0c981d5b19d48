//! How a backup's documents join this device's. Unlike another window's, they may be old, so
//! what is here wins unless the backup is known to be ahead.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::save::format::{
    Contents, PuzzleSave, SettingsSave, Slot,
    SlotState::{Finished, Playing, Unplayed},
};

/// With a slot's name after it, the key of the note that holds that game's clock.
const CLOCK_NOTE: &str = "seconds/";

pub(super) fn settings(here: &mut SettingsSave, backup: &SettingsSave) {
    let mut merged = backup.clone();
    merged.merge(here);
    *here = merged;
}

pub(super) fn puzzle(here: &mut PuzzleSave, backup: &PuzzleSave) {
    here.merge(&PuzzleSave {
        records: backup.records.clone(),
        best: backup.best.clone(),
        times: backup.times.clone(),
        ..PuzzleSave::default()
    });
    let taken = merge_slots(here, backup);
    merge_notes(here, backup, &taken);
}

/// Returns the names of the slots whose game now comes from the backup.
fn merge_slots<'a>(here: &mut PuzzleSave, backup: &'a PuzzleSave) -> BTreeSet<&'a str> {
    let offered = by_name(&backup.slots);
    let mut taken = BTreeSet::new();
    let mut has_game_in_progress = false;
    for slot in &mut here.slots {
        let was_playing = slot.state == Playing;
        if let Some(&theirs) = offered.get(slot.name.as_str())
            && gives_way(slot, theirs)
        {
            *slot = theirs.clone();
            taken.insert(theirs.name.as_str());
        }
        has_game_in_progress |= was_playing && slot.state == Playing && !slot.is_aside();
    }
    let latest = match backup.latest_slot() {
        Some(theirs) if !has_game_in_progress => Some(theirs),
        _ => here.latest_slot(),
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

fn gives_way(ours: &Slot, theirs: &Slot) -> bool {
    let (our_game, their_game) = (ours.game.to_value(), theirs.game.to_value());
    let is_same_game = our_game["start"] == their_game["start"];
    match ours.state {
        _ if ours.game.is_null() => true,
        Unplayed => theirs.state == Playing || (is_same_game && theirs.state == Finished),
        Playing => is_same_game && is_played_further(&their_game, &our_game),
        Finished => !is_same_game && theirs.state != Finished,
    }
}

/// Whether `theirs` goes on from where `ours` stands, and not just by moves that `ours` undid.
fn is_played_further(theirs: &Value, ours: &Value) -> bool {
    let their_steps = steps_in_effect(theirs);
    their_steps.starts_with(steps_in_effect(ours)) && !steps(ours).starts_with(their_steps)
}

fn steps(game: &Value) -> &[Value] {
    game["steps"].as_array().map_or(&[], Vec::as_slice)
}

fn steps_in_effect(game: &Value) -> &[Value] {
    let cursor = game["cursor"].as_u64().unwrap_or(0);
    steps(game).get(..cursor as usize).unwrap_or_default()
}

fn merge_notes(here: &mut PuzzleSave, backup: &PuzzleSave, taken: &BTreeSet<&str>) {
    let slots = by_name(&here.slots);
    for (key, text) in &backup.notes {
        let follows_a_slot = key
            .strip_prefix(CLOCK_NOTE)
            .is_some_and(|slot| slots.contains_key(slot));
        if !follows_a_slot && here.notes.get(key).is_none_or(String::is_empty) {
            here.notes.insert(key.clone(), text.clone());
        }
    }
    for slot in taken.iter().filter(|&slot| slots.contains_key(slot)) {
        let key = format!("{CLOCK_NOTE}{slot}");
        if let Some(clock) = backup.notes.get(&key) {
            here.notes.insert(key, clock.clone());
        } else if let Some(stale) = here.notes.get_mut(&key) {
            stale.clear();
        }
    }
}

fn by_name(slots: &[Slot]) -> BTreeMap<&str, &Slot> {
    slots
        .iter()
        .map(|slot| (slot.name.as_str(), slot))
        .collect()
}
