//! The scenes that a puzzle's `boards.txt` adds to its menu.

use crate::kit::{Puzzle, Refusal, read_file};
use fyrox::asset::io::ResourceIo;
use quintet_rules::order::{Entry, Order};
use std::sync::Arc;

#[derive(Debug, Default)]
pub struct BoardList {
    entries: Vec<Entry>,
    /// The one that is being played. The puzzle's usual scene need not be listed.
    current: Option<usize>,
    is_usual: bool,
}

impl BoardList {
    /// The list of `puzzle`, open at the board `wanted` or at the usual one.
    pub async fn read(
        io: Arc<dyn ResourceIo>,
        puzzle: &Puzzle,
        wanted: Option<&str>,
    ) -> Result<Self, Refusal> {
        let name = wanted.unwrap_or(puzzle.name);
        let is_usual = name == puzzle.name;
        let entries = match read_file(io, puzzle.list_path(), Order::parse).await {
            Ok(list) => list.entries().to_vec(),
            // The usual board needs no list.
            Err(_) if is_usual => Vec::new(),
            Err(reason) => return Err(reason),
        };
        let current = entries
            .iter()
            .position(|entry| entry.name.eq_ignore_ascii_case(name));
        if current.is_none() && !is_usual {
            return Err(Refusal::missing("missing-board", name));
        }
        Ok(Self {
            entries,
            current,
            is_usual,
        })
    }

    /// The name in an address of the board that is being played, unless it is the usual one.
    pub fn open(&self) -> Option<String> {
        self.name(self.current.filter(|_| !self.is_usual)?)
    }

    /// The scene of that board.
    pub fn scene(&self, puzzle: &Puzzle) -> Option<String> {
        Some(puzzle.listed_path(&self.entries[self.current.filter(|_| !self.is_usual)?].name))
    }

    pub fn name(&self, index: usize) -> Option<String> {
        Some(self.entries.get(index)?.name.to_lowercase())
    }

    /// The title of the one that is being played, if there is another that it could be.
    pub fn title(&self) -> Option<&str> {
        let current = self
            .current
            .filter(|_| self.is_a_choice() || !self.is_usual)?;
        Some(&self.entries[current].title)
    }

    /// Whether there is another board to go to.
    pub fn is_a_choice(&self) -> bool {
        self.entries.len() > usize::from(self.current.is_some())
    }

    /// Each board's title, and whether it is the one being played.
    pub fn titles(&self) -> impl Iterator<Item = (&str, bool)> {
        let entries = self.entries.iter().enumerate();
        entries.map(|(index, entry)| (entry.title.as_str(), self.current == Some(index)))
    }
}
