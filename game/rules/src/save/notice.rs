//! What the player must be told about their saves.

/// A problem with a save. The game chooses the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A document, or a game in it, made no sense and starts afresh.
    Damaged {
        /// The document: a puzzle's name, `settings` or `journal`.
        name: String,
    },
    /// A newer version of the game wrote a document, so this one will not save to it.
    Newer {
        /// The document: a puzzle's name, `settings` or `journal`.
        name: String,
    },
    /// Storage is full or blocked, so changes may last only for this run.
    StorageFailed,
}

/// Passes each notice on once, though its cause may come back with every move.
#[derive(Default)]
pub(super) struct Notices {
    raised: Vec<Notice>,
    taken: usize,
}

impl Notices {
    pub(super) fn raise(&mut self, notice: Notice) {
        if !self.raised.contains(&notice) {
            self.raised.push(notice);
        }
    }

    pub(super) fn take(&mut self) -> Vec<Notice> {
        let new = self.raised[self.taken..].to_vec();
        self.taken = self.raised.len();
        new
    }
}
