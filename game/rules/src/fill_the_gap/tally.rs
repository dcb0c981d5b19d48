//! What a game has earned, and how a placement adds to that.

use super::{Combo, Goal, ground::Ground};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally {
    pub(super) score: u32,
    pub(super) combo: Option<Combo>,
    pub(super) goal: Option<Goal>,
}

impl Tally {
    pub(super) fn multiplier(&self) -> u8 {
        self.combo.map_or(1, |combo| combo.multiplier)
    }

    pub(super) fn is_won(&self) -> bool {
        self.goal.is_some_and(|goal| goal.is_met(self.score))
    }

    /// The tally and the points after a piece of `cells` has made the ground `covered`, of which
    /// `kept` is left once the full lines have gone.
    pub(super) fn after(self, cells: u32, covered: &Ground, kept: &Ground) -> (Self, u32) {
        let cleared = covered.filled() - kept.filled();
        let mut points = cells;
        if !cleared.is_empty() {
            // 10 for the first line or box, 20 more for the second, and so on.
            let clears = (1..=covered.clears()).map(|clear| 10 * clear);
            points += clears.sum::<u32>() * u32::from(self.multiplier());
            let rewarding = self.combo.filter(|_| kept.filled().is_empty());
            points += rewarding.map_or(0, |combo| combo.rule.bonus.into());
        }
        let next = Self {
            score: self.score.saturating_add(points),
            combo: self.combo.map(|combo| combo.after(!cleared.is_empty())),
            goal: self.goal.map(|goal| goal.after(cleared)),
        };
        (next, points)
    }
}
