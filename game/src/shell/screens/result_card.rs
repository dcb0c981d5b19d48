//! When the card that ends a game appears.

use crate::{
    audio::Cue,
    kit::{Report, Services},
    motion::Tween,
    ui::widgets::Stars,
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
            (Some(report), Self::Due(timer)) if services.tweens.has_ended(timer) => {
                *self = Self::Shown;
                for star in 0..report.outcome.stars.unwrap_or(0) {
                    let timer = services.tweens.timer(Stars::appears_after(star));
                    services.audio.cue_at(Cue::Star(star), timer);
                }
            }
            _ => {}
        }
        matches!(self, Self::Shown)
    }
}
