//! A multiplier that clears in quick succession build.

use serde::{Deserialize, Serialize};

/// A designer's settings. Part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ComboRule {
    /// One of this many pieces must clear something, or the multiplier is lost.
    pub chances: u8,
    /// The highest multiplier.
    pub most: u8,
    /// The points for leaving the board empty.
    pub bonus: u16,
}

/// How a combo stands. Part of the save format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Combo {
    /// The settings.
    pub rule: ComboRule,
    /// What the next clear's points are multiplied by.
    pub multiplier: u8,
    /// The pieces within which that clear must come. Zero while there is nothing to lose.
    pub chances: u8,
}

impl Combo {
    /// The most chances that a rule can give.
    pub const MAX_CHANCES: u8 = 6;

    pub(super) fn new(rule: ComboRule) -> Self {
        Self {
            rule,
            multiplier: 1,
            chances: 0,
        }
    }

    /// Whether play could have come to this, under a rule that makes sense.
    pub(super) fn is_sound(self) -> bool {
        (1..=Self::MAX_CHANCES).contains(&self.rule.chances)
            && self.rule.most >= 2
            && (1..=self.rule.most).contains(&self.multiplier)
            && self.chances <= self.rule.chances
            && (self.chances == 0) == (self.multiplier == 1)
    }

    pub(super) fn after(self, has_cleared: bool) -> Self {
        match (has_cleared, self.chances) {
            (true, _) => Self {
                multiplier: self.multiplier.saturating_add(1).min(self.rule.most),
                chances: self.rule.chances,
                ..self
            },
            (false, 0 | 1) => Self::new(self.rule),
            (false, chances) => Self {
                chances: chances - 1,
                ..self
            },
        }
    }
}

/// Why a [`ComboRule`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a combo needs 1 to {} chances, and a multiplier that can reach 2 or more",
    Combo::MAX_CHANCES
)]
pub struct ComboError;
