//! The named packs that a board's levels come in.
//!
//! A `.packs` file has a heading for each, with its first level, as in `[21] Neon`. Under that is
//! its [sketch](crate::sketch). What stands above the first heading begins every sketch.

use crate::{
    save::Progress,
    sections::{self, SectionError, fault},
    sketch::Sketch,
};

/// A run of levels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelPack {
    /// What players call it.
    pub title: String,
    /// Its first level.
    pub first: u32,
    /// Its last, unless it runs to the end of the board's.
    pub last: Option<u32>,
    /// The text of its picture.
    pub sketch: String,
}

impl LevelPack {
    /// Reads a file, or names its first faulty line.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, SectionError> {
        let (keys, sections) = sections::split(text)?;
        let mut packs = Vec::<Self>::new();
        for section in sections {
            match packs.last_mut() {
                Some(before) => before.last = Some(section.number - 1),
                None if section.number == 1 => {}
                None => return Err(fault(section.line, "the first pack starts at level 1")),
            }
            let sketch = [&keys[..], &section.lines].concat().join("\n");
            if let Err(error) = Sketch::parse(&sketch) {
                let below = error
                    .line
                    .checked_sub(keys.len())
                    .filter(|below| *below > 0);
                let line = below.map_or(error.line, |below| section.line + below);
                return Err(fault(line, error.reason()));
            }
            packs.push(Self {
                title: section.title.to_owned(),
                first: section.number,
                last: None,
                sketch,
            });
        }
        Ok(packs)
    }

    /// Whether `level` is one of its own.
    pub fn has(&self, level: u32) -> bool {
        level >= self.first && self.last.is_none_or(|last| level <= last)
    }

    /// The stars of its levels.
    pub fn stars(&self, progress: &Progress) -> u32 {
        let levels = progress.levels().filter(|level| self.has(*level));
        let records = levels.filter_map(|level| progress.record(level));
        records.map(|record| record.worth()).sum()
    }
}
