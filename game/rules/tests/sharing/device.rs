//! Storage that a test can look into, and break.

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

use quintet_rules::{
    blue, fill_the_gap, lights_out, lines_to_fill,
    save::{Kind, Saves, Storage, StorageError},
    word_search,
};

pub const LIGHTS: &str = "lights-out";

pub const KINDS: &[Kind] = &[
    Kind::of::<lights_out::Board>(LIGHTS),
    Kind::of::<lines_to_fill::Board>("lines-to-fill"),
    Kind::of::<word_search::Board>("word-search"),
    Kind::of::<fill_the_gap::Board>("fill-the-gap"),
    Kind::of::<blue::Position>("blue"),
];

#[derive(Clone, Default)]
pub struct Device(pub Rc<RefCell<State>>);

#[derive(Default)]
pub struct State {
    texts: BTreeMap<String, String>,
    pub reads: u32,
    pub unreadable: Option<&'static str>,
    pub unwritable: Option<&'static str>,
}

impl Device {
    pub fn holding(documents: &[(&str, &str)]) -> Self {
        let device = Self::default();
        for (name, text) in documents {
            device.write(name, text).unwrap();
        }
        device
    }

    pub fn launch(&self) -> Saves {
        Saves::new(Box::new(self.clone()))
    }

    pub fn texts(&self) -> BTreeMap<String, String> {
        self.0.borrow().texts.clone()
    }

    pub fn backup(&self) -> String {
        self.launch().backup(KINDS).unwrap()
    }
}

impl Storage for Device {
    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        let mut state = self.0.borrow_mut();
        state.reads += 1;
        if state.unreadable == Some(name) {
            return Err(StorageError("blocked".into()));
        }
        Ok(state.texts.get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        let mut state = self.0.borrow_mut();
        if state.unwritable == Some(name) {
            return Err(StorageError("full".into()));
        }
        state.texts.insert(name.into(), text.into());
        Ok(())
    }
}
