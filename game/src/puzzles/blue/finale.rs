//! From the winning move to the next level: the payoff, the confetti and the pause.

use super::{BlueLevel, chapters, frame::scatter, set::Set};
use crate::{
    draw::Point,
    kit::{Choice, Outputs, Request},
    motion::{Tween, Tweens},
};
use fyrox::core::algebra::Vector3;

/// Confetti is thrown from this many places, spread over the screen.
const BURSTS: u8 = 14;
/// The blue screen is seen bare first, for longer than the slowest frame.
const BARE_SECONDS: f32 = 0.12;

#[derive(Clone, Debug, Default)]
pub enum Finale {
    #[default]
    NotYet,
    Payoff(Tween),
    /// The screen is blue.
    Pause(Tween),
    /// The next level is on its way.
    Leaving,
    /// Every level of a chapter is solved, or this board is none. It may lead on to a level.
    Ending(Option<u32>),
}

impl Finale {
    /// Moves on, once the winning move has been shown.
    pub fn advance(
        &mut self,
        script: &BlueLevel,
        set: &Set,
        level: Option<u32>,
        completes_chapter: bool,
        out: &mut Outputs,
    ) {
        let tweens = &mut out.services.tweens;
        match self {
            Self::NotYet => *self = Self::Payoff(tweens.timer(script.timing.payoff_seconds)),
            Self::Payoff(timer) if tweens.has_ended(timer) => {
                *self = Self::Pause(tweens.timer(script.timing.pause_seconds));
                out.services.audio.play(&script.sounds.win, 1.0);
                throw_confetti(script, set, out);
            }
            Self::Pause(timer) if tweens.has_ended(timer) => {
                let next = level
                    .filter(|_| !completes_chapter)
                    .and_then(|level| chapters::next_level(level, out.services));
                if next.is_some() {
                    *self = Self::Leaving;
                    out.services
                        .stage
                        .ask(Request::SwitchTo(Choice::level(next)));
                } else {
                    *self =
                        Self::Ending(level.and_then(|level| chapters::onward(level, out.services)));
                    throw_confetti(script, set, out);
                }
            }
            _ => {}
        }
    }

    /// How much of the payoff has been shown.
    pub fn payoff(&self, tweens: &Tweens) -> f32 {
        match self {
            Self::NotYet => 0.0,
            Self::Payoff(timer) => tweens.value(timer),
            _ => 1.0,
        }
    }
}

fn throw_confetti(script: &BlueLevel, set: &Set, out: &mut Outputs) {
    let window = set.view.window;
    for (burst, color) in (0..BURSTS).zip(script.confetti_colors.iter().cycle()) {
        let order = f32::from(burst) / f32::from(BURSTS);
        let share = Point::new(0.15 + 0.7 * scatter(burst), 0.8 - 0.65 * order);
        let at = window.position + window.size.component_mul(&share);
        let count = *script.confetti_count / u32::from(BURSTS);
        out.burst(
            *script.confetti,
            Vector3::new(at.x, 0.0, at.y),
            *color,
            count,
            BARE_SECONDS + 0.3 * order,
        );
    }
}
