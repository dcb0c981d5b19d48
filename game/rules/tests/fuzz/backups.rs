//! Backups, restored on a new device and on one in use.

use quintet_rules::{blue, fill_the_gap, lights_out, lines_to_fill, word_search};
use serde_json::{Value, json};

use crate::{
    campaign,
    device::{Device, KINDS, LIGHTS},
    dice::Dice,
    mutate_bytes, mutate_json,
    player::{Puzzle, play_and_save},
    saves::{FIXTURES, games},
};

const BACKUP_V1: &str = include_str!("../fixtures/backup-v1.json");

/// A backup of `documents` with the right checksum, if they are JSON.
fn sealed(documents: &[u8]) -> Option<Vec<u8>> {
    let mut documents: Value = serde_json::from_slice(documents).ok()?;
    documents.sort_all_objects();
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let hash = (documents.to_string().bytes()).fold(0xcbf2_9ce4_8422_2325, fnv);
    let file = json!({
        "format": "quintet-backup",
        "version": 1,
        "checksum": format!("{hash:016x}"),
        "documents": documents,
    });
    Some(file.to_string().into())
}

fn play_a_game<R: Puzzle>(device: &Device, dice: &mut Dice) {
    let document = device
        .texts()
        .get(R::NAME)
        .map(|text| text.parse().unwrap());
    let mut saves = device.launch();
    let games = games::<R>(&mut saves, &document.unwrap_or_default());
    assert_eq!(saves.take_notices(), []);
    if !games.is_empty() {
        let (slot, game) = dice.pick(&games).clone();
        play_and_save(game, device, &slot, dice);
    }
}

fn restore(bytes: &[u8], dice: &mut Dice) -> bool {
    let device = Device::holding(if dice.one_in(3) { &[] } else { FIXTURES });
    let (before, mut saves) = (device.texts(), device.launch());
    let stars = saves.progress(LIGHTS, "classic").stars();
    if saves.restore(bytes, KINDS).is_err() {
        assert_eq!(device.texts(), before);
        return false;
    }
    assert!(saves.progress(LIGHTS, "classic").stars() >= stars);

    let restored = device.texts();
    saves.restore(bytes, KINDS).unwrap();
    assert_eq!(
        device.texts(),
        restored,
        "restoring again changed something"
    );
    assert_eq!(saves.take_notices(), []);

    let (backup, another) = (device.backup(), Device::default());
    another.launch().restore(backup.as_bytes(), KINDS).unwrap();
    let players = [
        play_a_game::<lights_out::Board>,
        play_a_game::<blue::Position>,
        play_a_game::<lines_to_fill::Board>,
        play_a_game::<word_search::Board>,
        play_a_game::<fill_the_gap::Board>,
    ];
    dice.pick(&players)(&another, dice);
    true
}

#[test]
fn backups() {
    let file: Value = BACKUP_V1.parse().unwrap();
    let mutate = move |dice: &mut Dice| match dice.below(10) {
        0 => mutate_json::mutated(&file, dice),
        _ => sealed(&mutate_json::mutated(&file["documents"], dice))
            .unwrap_or_else(|| mutate_bytes::mutated(BACKUP_V1.as_bytes(), dice)),
    };
    campaign::run("backups", 600, mutate, restore);
}
