//! When the card that ends a game appears.

use crate::{
    kit::{Report, Services},
    motion::Tween,
};
use quintet_rules::Phase;

#[derive(Default)]
pub enum ResultCard {
    #[default]
    Away,
    /// The scene is celebrating.
    Due(Tween),
    Shown,
    /// The player is looking at the board.
    Aside,
}

impl ResultCard {
    pub fn put_aside(&mut self, is_aside: bool) {
        if matches!(self, Self::Shown | Self::Aside) {
            *self = if is_aside { Self::Aside } else { Self::Shown };
        }
    }

    /// Says whether it is to be shown now.
    pub fn follow(&mut self, report: Option<&Report>, services: &mut Services) -> bool {
        let ended =
            report.filter(|report| report.phase != Phase::Playing && !report.withholds_result);
        match (ended, &self) {
            (None, _) => *self = Self::Away,
            (Some(report), Self::Away) => {
                *self = Self::Due(services.tweens.timer(report.result_delay));
            }
            (Some(_), Self::Due(timer)) if services.tweens.has_ended(timer) => *self = Self::Shown,
            _ => {}
        }
        matches!(self, Self::Shown)
    }
}
