//! Which colours each screen takes from the open puzzle.

use super::Screen;
use crate::shell::wardrobe::Outfit;
use quintet_rules::looks::Swaps;

#[derive(Default)]
pub struct Dyes {
    own: Swaps,
    shared: Swaps,
}

impl Dyes {
    pub fn new(outfit: &Outfit) -> Self {
        Self {
            own: outfit.own(),
            shared: outfit.shared(),
        }
    }

    /// None for one that outlives a puzzle.
    pub fn of(&self, screen: Screen) -> Option<&Swaps> {
        match screen {
            Screen::Hud(_) | Screen::Result(_) | Screen::PuzzleDialog(..) => Some(&self.own),
            Screen::DailyResult | Screen::Dialog(_) => Some(&self.shared),
            Screen::Hub | Screen::Card(_) | Screen::Notice => None,
        }
    }
}
