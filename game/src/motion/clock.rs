//! The time that a player has spent on the board.

use fyrox::core::instant::Instant;
use std::time::Duration;

/// Unlike the tweens' clock, this one runs while the game rests. It stops while the board is
/// hidden or covered.
#[derive(Debug, Default)]
pub struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
    alarm: Option<Duration>,
}

/// As in 1:05.
pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.banked
            + self
                .running_since
                .map_or(Duration::ZERO, |since| since.elapsed())
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// Asks for one frame when the clock reads `time`. It must be asked for in every update.
    pub fn wake_at(&mut self, time: Duration) {
        self.alarm = Some(time);
    }

    /// Called before the scripts run.
    pub(crate) fn set_running(&mut self, running: bool) {
        if running != self.is_running() {
            (self.banked, self.running_since) = (self.now(), running.then(Instant::now));
        }
        self.alarm = None;
    }

    pub(crate) fn time_to_alarm(&self) -> Option<Duration> {
        self.running_since?;
        Some(self.alarm?.saturating_sub(self.now()))
    }
}
