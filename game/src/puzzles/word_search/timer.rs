//! The time that one grid has taken, which is kept with its save.

use super::NAME;
use crate::kit::Services;
use quintet_rules::save::SlotNote;
use std::time::Duration;

/// Between moves the time is saved this often, which is the most that a kill can lose.
const SAVE_EVERY: u32 = 5;

#[derive(Clone, Debug)]
pub struct Timer {
    pub seconds: u32,
    note: String,
    saved: u32,
    seconds_at_opening: u32,
    opened_at: Duration,
}

impl Timer {
    pub fn open(slot: &str, services: &mut Services) -> Self {
        let note = SlotNote::Seconds.of(slot);
        let saved = services.saves.note(NAME, &note);
        let seconds = saved.and_then(|text| text.parse().ok()).unwrap_or(0);
        Self {
            saved: seconds,
            seconds,
            note,
            seconds_at_opening: seconds,
            opened_at: services.clock.now(),
        }
    }

    /// Says whether a second has passed, and asks for a frame when the next one has.
    pub fn tick(&mut self, services: &mut Services) -> bool {
        let passed = (services.clock.now() - self.opened_at).as_secs();
        services
            .clock
            .wake_at(self.opened_at + Duration::from_secs(passed + 1));
        let seconds = self.seconds_at_opening.saturating_add(passed as u32);
        let before = std::mem::replace(&mut self.seconds, seconds);
        // The clock stops as the player leaves. The engine calls no `on_deinit` in a removed scene.
        let wait = if services.clock.is_running() {
            SAVE_EVERY
        } else {
            1
        };
        if seconds >= self.saved.saturating_add(wait) {
            self.save(services);
        }
        before != seconds
    }

    pub fn save(&mut self, services: &mut Services) {
        self.saved = self.seconds;
        let text = if self.seconds == 0 {
            String::new()
        } else {
            self.seconds.to_string()
        };
        services.saves.set_note(NAME, &self.note, &text);
    }
}
