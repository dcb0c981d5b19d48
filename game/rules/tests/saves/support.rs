//! Storage that can fail, and a small game to keep in it.

use std::{cell::RefCell, rc::Rc};

use quintet_rules::{
    History,
    lights_out::Board,
    save::{LevelRecord, MemoryStorage, Notice, Saves, Storage, StorageError},
};
use serde_json::Value;

use crate::common::{board, played};

pub const PUZZLE: &str = "lights-out";
pub const KEPT: &str = "lights-out.damaged";
pub const VARIANT: &str = "classic";
pub const START: &str = "x.#/..x";

/// Released players have these documents. Never edit them; add a fixture for a new version.
pub const PUZZLE_V1: &str = include_str!("../fixtures/lights-out-v1.json");
pub const SETTINGS_V1: &str = include_str!("../fixtures/settings-v1.json");

/// Storage that can be told to fail.
#[derive(Clone, Default)]
pub struct Disk {
    memory: MemoryStorage,
    fault: Rc<RefCell<Fault>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fault {
    #[default]
    None,
    Reads,
    Writes,
    NewNames,
}

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        match *self.fault.borrow() {
            Fault::Reads => Err(StorageError("blocked".into())),
            _ => self.memory.read(name),
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        match (*self.fault.borrow(), self.text(name)) {
            (Fault::Writes, _) | (Fault::NewNames, None) => Err(StorageError("full".into())),
            _ => self.memory.write(name, text),
        }
    }
}

impl Disk {
    pub fn holding(name: &str, text: &str) -> Self {
        let disk = Self::default();
        disk.write(name, text).unwrap();
        disk
    }

    pub fn launch(&self) -> Saves {
        Saves::new(Box::new(self.clone()))
    }

    pub fn text(&self, name: &str) -> Option<String> {
        self.memory.read(name).unwrap()
    }

    pub fn fail(&self, fault: Fault) {
        self.fault.replace(fault);
    }

    pub fn slot_names(&self) -> Vec<String> {
        let document: Value = serde_json::from_str(&self.text(PUZZLE).unwrap()).unwrap();
        let slots = document["slots"].as_array().unwrap().iter();
        slots
            .map(|slot| slot["name"].as_str().unwrap().into())
            .collect()
    }
}

pub fn in_progress() -> History<Board> {
    played(START, &[(0, 0)])
}

pub fn finished() -> History<Board> {
    played("x", &[(0, 0)])
}

pub fn resume(saves: &mut Saves, slot: &str) -> Option<History<Board>> {
    saves.resume(PUZZLE, slot, &board(START))
}

pub fn win(saves: &mut Saves, level: u32, stars: u8, moves: u32) {
    saves.record_win(
        PUZZLE,
        VARIANT,
        level,
        LevelRecord {
            stars,
            moves: Some(moves),
        },
    );
}

pub fn record(saves: &mut Saves, level: u32) -> Option<(u8, u32)> {
    let record = saves.progress(PUZZLE, VARIANT).record(level)?;
    Some((record.stars, record.moves?))
}

pub fn solved(saves: &mut Saves) -> u32 {
    saves.progress(PUZZLE, VARIANT).solved()
}

pub fn damaged() -> Notice {
    Notice::Damaged {
        name: PUZZLE.into(),
    }
}
