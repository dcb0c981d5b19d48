//! The looks that a puzzle's stars earn, and which of them it wears.

use super::{notices::Message, places};
use crate::{
    kit::{Puzzle, Services},
    ui::Facts,
};
use quintet_rules::{
    looks::{Look, Looks, Swaps},
    save::Saves,
};

/// The key of the note that holds the chosen look's title.
const CHOSEN: &str = "look";

/// The colours of an open puzzle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outfit {
    pub looks: Looks,
    chosen: Option<String>,
}

impl Outfit {
    pub fn new(looks: Looks, chosen: Option<String>) -> Self {
        Self { looks, chosen }
    }

    pub fn worn(&self) -> Option<&Look> {
        self.looks.worn(self.chosen.as_deref())
    }

    /// For the puzzle's scene and its own screens.
    pub fn own(&self) -> Swaps {
        self.worn()
            .map(|look| look.swaps.clone())
            .unwrap_or_default()
    }

    /// For the screens that all puzzles share.
    pub fn shared(&self) -> Swaps {
        self.looks.screens.then(&self.own())
    }

    /// Tells of a look that was earned as the stars went from `before` to `after`.
    pub fn news(&self, before: u32, after: u32, services: &Services) -> Option<Message> {
        let look = self.looks.next(before).filter(|look| look.stars <= after)?;
        let title = places::translated("look", &look.title, &services.text);
        Some(Message::new(
            "notice-look",
            Facts::default().text("title", title),
        ))
    }
}

pub fn chosen(puzzle: &Puzzle, saves: &mut Saves) -> Option<String> {
    saves.note(puzzle.name, CHOSEN)
}

pub fn choose(puzzle: &Puzzle, look: &Look, saves: &mut Saves) {
    saves.set_note(puzzle.name, CHOSEN, &look.title);
}

/// The puzzle's stars as `$earned`, the `$needed` for its next look or 0, and that as a percentage.
pub fn progress(puzzle: &Puzzle, services: &mut Services) -> Facts {
    let earned = (puzzle.stars)(&mut services.saves);
    let looks = services.lists.get(puzzle.looks_path(), Looks::parse);
    let needed = looks.and_then(|looks| Some(looks.next(earned)?.stars));
    Facts::default()
        .number("earned", earned)
        .number("needed", needed.unwrap_or(0))
        .number(
            "value",
            needed.map_or(100, |needed| 100 * u64::from(earned) / u64::from(needed)) as u32,
        )
}
