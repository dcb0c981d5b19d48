//! Where documents live. Each platform brings its own [`Storage`].

use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Texts by name, such as files in a folder or keys in `localStorage`.
pub trait Storage {
    /// The text called `name`. `None` means that there is none, so it is safe to write one.
    fn read(&self, name: &str) -> Result<Option<String>, StorageError>;

    /// Replaces the text called `name` atomically: after a failure the old text is still whole.
    fn write(&self, name: &str, text: &str) -> Result<(), StorageError>;
}

/// The platform's reason for a failed read or write.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("storage failed: {0}")]
pub struct StorageError(pub String);

/// Storage that lasts only for this run. Clones share their contents.
#[derive(Clone, Debug, Default)]
pub struct MemoryStorage {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
}

impl Storage for MemoryStorage {
    fn read(&self, name: &str) -> Result<Option<String>, StorageError> {
        Ok(self.texts.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, text: &str) -> Result<(), StorageError> {
        self.texts.borrow_mut().insert(name.into(), text.into());
        Ok(())
    }
}
