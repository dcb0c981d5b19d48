//! Making and reading backups, and what happens when that fails.

use quintet_rules::{
    History,
    lights_out::Board,
    save::{BackupError, MAX_BACKUP_BYTES, Storage},
};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;

use crate::{
    common::played,
    common::{in_version_2, unfinished},
    device::{Device, KINDS, LIGHTS},
    mutation::{damaged_texts, mutants},
    samples::day,
};

/// Players have kept this file. Never edit it; add a fixture for a new version.
const BACKUP_V1: &str = include_str!("../fixtures/backup-v1.json");

const DAMAGED: BackupError = BackupError::Damaged { line: None };

fn in_use() -> Device {
    let device = Device::holding(&[
        ("settings", r#"{"version":1,"music":5}"#),
        ("journal", r#"{"version":1,"outcomes":{}}"#),
    ]);
    device
        .launch()
        .store(LIGHTS, "mine", &played("x.x", &[(0, 0)]));
    device
}

/// The storage of a device in use after a restore, which must be as before if that failed.
fn restored(bytes: impl AsRef<[u8]>) -> Result<Device, BackupError> {
    let device = in_use();
    let before = device.texts();
    let result = device.launch().restore(bytes.as_ref(), KINDS);
    assert!(result.is_ok() || device.texts() == before);
    result.map(|_| device)
}

fn unsealed() -> Value {
    let mut file: Value = BACKUP_V1.parse().unwrap();
    file.as_object_mut().unwrap().remove("checksum");
    file
}

fn edited(pointer: &str, value: Value) -> Vec<u8> {
    let mut file = unsealed();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string().into()
}

#[test]
fn the_backup_of_version_1_restores_everything() {
    let mut saves = Device::default().launch();
    saves.restore(BACKUP_V1.as_bytes(), KINDS).unwrap();
    assert_eq!(saves.settings().music, 25);
    assert_eq!(saves.preferences().language.as_deref(), Some("de"));
    assert_eq!(saves.progress(LIGHTS, "classic").solved(), 3);
    assert_eq!(saves.best("fill-the-gap", "fair"), 96);
    assert_eq!(saves.best_time("word-search", "animals/8"), Some(74));
    assert_eq!(
        saves.note("word-search", "own-words").as_deref(),
        Some("Bär, Reh, Uhu")
    );
    assert_eq!(saves.journal().streak(day("2026-12-25")), 2);
    for puzzle in [
        LIGHTS,
        "lines-to-fill",
        "word-search",
        "fill-the-gap",
        "blue",
    ] {
        assert!(unfinished(&mut saves, puzzle).is_some(), "{puzzle}");
    }
    let again: Value = saves.backup(KINDS).unwrap().parse().unwrap();
    for (name, document) in unsealed()["documents"].as_object().unwrap() {
        let expected = match name.as_str() {
            "settings" => document.clone(),
            _ => in_version_2(&document.to_string()),
        };
        assert_eq!(again["documents"][name], expected, "{name}");
    }
    assert_eq!(saves.take_notices(), []);
}

#[test]
fn a_file_saved_again_restores_the_same() {
    let indented = format!("{:#}", BACKUP_V1.parse::<Value>().unwrap());
    let expected = restored(BACKUP_V1).unwrap().texts();
    for text in [
        format!("\u{feff}{BACKUP_V1}"),
        indented.replace('\n', "\r\n") + "\r\n\r\n",
        indented.replace("  ", "\t"),
        BACKUP_V1.replace('ä', r"\u00e4").replace('/', r"\/"),
    ] {
        assert_eq!(restored(text).unwrap().texts(), expected);
    }
}

#[test]
fn each_bad_file_has_its_error_and_changes_nothing() {
    let utf16 = format!("\u{feff}{BACKUP_V1}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let cases: [(Vec<u8>, BackupError); 12] = [
        (vec![0xff; MAX_BACKUP_BYTES + 1], BackupError::TooLarge),
        (utf16, BackupError::NotText),
        (Vec::new(), BackupError::NotABackup),
        ("[1]".into(), BackupError::NotABackup),
        ("[".repeat(100_000).into(), BackupError::NotABackup),
        (
            r#"{"version":1,"music":25}"#.into(),
            BackupError::NotABackup,
        ),
        (
            "{\n\"format\": \"quintet-backup\",\n?".into(),
            BackupError::Damaged { line: Some(3) },
        ),
        (BACKUP_V1.replace(":412", ":413").into(), DAMAGED),
        (
            edited("/documents/word-search/slots/0/game/cursor", json!(9)),
            DAMAGED,
        ),
        (edited("/version", json!(2)), BackupError::Newer),
        (
            edited("/documents/word-search/version", json!(3)),
            BackupError::Newer,
        ),
        (
            edited("/documents", json!({ "chess": { "version": 1 } })),
            BackupError::Newer,
        ),
    ];
    for (index, (bytes, error)) in cases.into_iter().enumerate() {
        assert_eq!(restored(bytes).err(), Some(error), "case {index}");
    }
}

#[test]
fn a_cut_or_changed_file_is_refused_or_restores_the_same() {
    let expected = restored(BACKUP_V1).unwrap().texts();
    for text in damaged_texts(BACKUP_V1, "7") {
        if let Ok(device) = restored(&text) {
            assert_eq!(device.texts(), expected, "{text}");
        }
    }
}

#[test]
fn a_mutated_file_is_refused_or_leaves_saves_that_are_sound() {
    let mut accepted = 0;
    for (name, document) in unsealed()["documents"].as_object().unwrap() {
        for mutant in mutants(document) {
            let file =
                json!({ "format": "quintet-backup", "version": 1, "documents": { name: mutant } });
            if let Ok(device) = restored(file.to_string()) {
                let mut saves = device.launch();
                assert!(
                    saves.backup(KINDS).is_ok() && saves.take_notices().is_empty(),
                    "{file}"
                );
                accepted += 1;
            }
        }
    }
    assert!(accepted > 100);
}

#[test]
fn markup_and_quotes_come_back_unchanged() {
    let text = "<script>alert(\"ü\")</script>\r\n'&\\ \u{feff}";
    let mut saves = Device::default().launch();
    saves.set_note(LIGHTS, text, text);
    let device = restored(saves.backup(KINDS).unwrap()).unwrap();
    assert_eq!(device.launch().note(LIGHTS, text).as_deref(), Some(text));
}

#[test]
fn a_write_that_fails_takes_back_the_others() {
    let device = in_use();
    let (before, mut saves) = (device.texts(), device.launch());
    let backup = saves.backup(KINDS);
    device.0.borrow_mut().unwritable = Some("word-search");
    assert_eq!(
        saves.restore(BACKUP_V1.as_bytes(), KINDS),
        Err(BackupError::Storage)
    );
    assert!(
        before
            .iter()
            .all(|(name, text)| device.texts()[name] == *text)
    );
    assert_eq!(saves.backup(KINDS), backup);
}

#[test]
fn a_newer_or_unreadable_save_stops_both_directions() {
    let (newer, unreadable) = (in_use(), in_use());
    let windows = [newer.launch(), unreadable.launch()].map(|mut saves| {
        saves.backup(KINDS).unwrap();
        saves
    });
    newer.write("blue", r#"{"version":3}"#).unwrap();
    unreadable.0.borrow_mut().unreadable = Some("journal");
    for (device, mut saves) in [newer, unreadable].into_iter().zip(windows) {
        let before = device.texts();
        assert_eq!(saves.backup(KINDS), Err(BackupError::Storage));
        assert_eq!(
            saves.restore(BACKUP_V1.as_bytes(), KINDS),
            Err(BackupError::Storage)
        );
        assert_eq!(device.texts(), before);
    }
}

#[test]
fn a_backup_has_other_windows_changes_and_those_that_storage_refused() {
    let device = in_use();
    let mut saves = device.launch();
    assert_eq!(saves.best(LIGHTS, "there"), 0);
    device.launch().record_best(LIGHTS, "there", 1);
    device.0.borrow_mut().unwritable = Some("blue");
    saves.record_best("blue", "here", 2);
    let mut saves = restored(saves.backup(KINDS).unwrap()).unwrap().launch();
    assert_eq!(
        (saves.best(LIGHTS, "there"), saves.best("blue", "here")),
        (1, 2)
    );
}

#[test]
fn a_slot_that_does_not_replay_is_left_out_and_can_be_restored_over() {
    let device = in_use();
    let sound = device.backup();
    let damaged = device.texts()[LIGHTS].replace("[0,0]", "[8,8]");
    device.write(LIGHTS, &damaged).unwrap();
    assert!(!device.backup().contains("mine") && restored(device.backup()).is_ok());

    let mut saves = device.launch();
    saves.restore(sound.as_bytes(), KINDS).unwrap();
    let game: Option<History<Board>> = saves.resume_if(LIGHTS, "mine", |_| true);
    assert_eq!(game, Some(played("x.x", &[(0, 0)])));
    assert_eq!(device.texts()["lights-out.damaged"], damaged);
}

#[test]
fn a_file_restores_up_to_the_limit_and_past_it_no_save_is_read() {
    let mut file = BACKUP_V1.as_bytes().to_vec();
    file.resize(MAX_BACKUP_BYTES, b' ');
    assert!(restored(&file).is_ok());

    file.push(b' ');
    let device = Device::default();
    let error = device.launch().restore(&file, KINDS).unwrap_err();
    assert_eq!(error.to_string(), "the backup is past the limit of 5 MB");
    assert_eq!(device.0.borrow().reads, 0);
}

#[test]
fn a_backup_past_the_limit_is_not_made() {
    let mut saves = Device::default().launch();
    saves.set_note(LIGHTS, "long", &"a".repeat(MAX_BACKUP_BYTES));
    assert_eq!(saves.backup(KINDS), Err(BackupError::TooLarge));
}

#[test]
fn a_backup_with_its_accents_taken_apart_restores_like_the_clean_one() {
    let mixed = Device::default();
    (mixed.launch()).set_note("word-search", "own-words", "B\u{e4}r, Ba\u{308}r, ёж, й");
    for clean in [BACKUP_V1.to_owned(), unsealed().to_string(), mixed.backup()] {
        let apart: String = clean.nfd().collect();
        assert_ne!(apart, clean);
        assert_eq!(
            restored(apart).unwrap().texts(),
            restored(clean).unwrap().texts()
        );
    }
}
