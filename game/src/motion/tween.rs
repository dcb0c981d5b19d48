//! Values that ease from one number to another.
//!
//! A [`Tween`] is a function of the game's clock, so nothing has to step it. [`Tweens`] starts
//! them all, and so knows when the last will end and the game may rest.

use std::f32::consts::TAU;

/// A stall moves animations on by no more than this, so that they are still seen.
pub(crate) const LONGEST_STEP: f32 = 0.1;

/// How a value travels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ease {
    #[default]
    Linear,
    /// Starts fast and slows down.
    Out,
    /// Gentle at both ends.
    InOut,
    /// Overshoots once.
    Back,
    /// Overshoots and rings down.
    Spring,
}

impl Ease {
    /// The share of the way covered after share `t` of the time.
    pub fn at(self, t: f32) -> f32 {
        let t = t.clamp(0.0, 1.0);
        let left = 1.0 - t;
        match self {
            Self::Linear => t,
            Self::Out => 1.0 - left.powi(3),
            Self::InOut => t * t * (3.0 - 2.0 * t),
            Self::Back => 1.0 - 3.0 * left.powi(3) + 2.0 * left.powi(2),
            Self::Spring => 1.0 - left.powi(3) * (1.75 * TAU * t).cos(),
        }
    }

    pub const fn over(self, seconds: f32) -> Motion {
        Motion {
            ease: self,
            seconds,
            delay: 0.0,
        }
    }
}

/// An ease with its timing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Motion {
    ease: Ease,
    seconds: f32,
    delay: f32,
}

impl Motion {
    pub const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }
}

/// One moving value. The default rests at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tween {
    from: f32,
    to: f32,
    start: f64,
    end: f64,
    ease: Ease,
}

impl Tween {
    pub fn resting(value: f32) -> Self {
        Self {
            to: value,
            ..Self::default()
        }
    }

    pub fn target(&self) -> f32 {
        self.to
    }
}

/// The game's clock. It stands still while the game rests or is hidden.
#[derive(Debug, Default)]
pub struct Tweens {
    now: f64,
    running_until: f64,
    /// For reduced motion: every value is at its target at once. Tweens still end on time, so
    /// what waits for one keeps its pace.
    pub(crate) calm: bool,
}

impl Tweens {
    pub fn start(&mut self, from: f32, to: f32, motion: Motion) -> Tween {
        let start = self.now + f64::from(motion.delay);
        let end = start + f64::from(motion.seconds);
        self.running_until = self.running_until.max(end);
        Tween {
            from,
            to,
            start,
            end,
            ease: motion.ease,
        }
    }

    /// Sends `tween` to a new target from wherever it has got to.
    pub fn steer(&mut self, tween: &mut Tween, to: f32, motion: Motion) {
        if tween.to != to {
            *tween = self.start(self.value(tween), to, motion);
        }
    }

    /// A tween that is only there to end, and keeps the game awake until it has.
    pub fn timer(&mut self, seconds: f32) -> Tween {
        self.start(0.0, 1.0, Ease::Linear.over(seconds))
    }

    pub fn value(&self, tween: &Tween) -> f32 {
        if self.calm || self.has_ended(tween) {
            return tween.to;
        }
        let t = (self.now - tween.start) / (tween.end - tween.start);
        tween.from + (tween.to - tween.from) * tween.ease.at(t as f32)
    }

    /// Brings `shown` up to date with `tween`, and says whether that changed it.
    pub fn follow(&self, tween: &Tween, shown: &mut f32) -> bool {
        std::mem::replace(shown, self.value(tween)) != *shown
    }

    /// Swells from 0 to 1 and back each time that `tween` passes from one whole number to the next.
    pub fn pulse(&self, tween: &Tween) -> f32 {
        (self.value(tween).fract() * TAU / 2.0).sin().powi(2)
    }

    /// A tween for [`Self::pulse`], which swells `count` times and then lets the game rest.
    pub fn pulses(&mut self, count: u8, seconds: f32) -> Tween {
        let seconds = if self.calm { 0.0 } else { seconds };
        self.start(0.0, count.into(), Ease::Linear.over(seconds))
    }

    pub fn is_calm(&self) -> bool {
        self.calm
    }

    pub fn has_ended(&self, tween: &Tween) -> bool {
        self.now >= tween.end
    }

    pub(crate) fn advance(&mut self, dt: f32) {
        self.now += f64::from(dt.min(LONGEST_STEP));
    }

    pub(crate) fn is_running(&self) -> bool {
        self.now < self.running_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ease_starts_and_ends_in_place() {
        for ease in [
            Ease::Linear,
            Ease::Out,
            Ease::InOut,
            Ease::Back,
            Ease::Spring,
        ] {
            assert_eq!((ease.at(0.0), ease.at(1.0)), (0.0, 1.0), "{ease:?}");
        }
    }

    #[test]
    fn a_tween_waits_moves_and_lets_the_game_rest() {
        let mut tweens = Tweens::default();
        let tween = tweens.start(2.0, 4.0, Ease::Linear.over(0.125).after(0.0625));
        let mut seen = Vec::new();
        while tweens.is_running() {
            tweens.advance(0.0625);
            seen.push(tweens.value(&tween));
        }
        assert_eq!(seen, [2.0, 3.0, 4.0]);
    }

    #[test]
    fn with_reduced_motion_nothing_moves_but_timers_still_wait() {
        let mut tweens = Tweens {
            calm: true,
            ..Tweens::default()
        };
        let (slide, pulses) = (
            tweens.start(2.0, 4.0, Ease::Spring.over(1.0)),
            tweens.pulses(3, 1.0),
        );
        tweens.advance(0.1);
        assert_eq!((tweens.value(&slide), tweens.pulse(&pulses)), (4.0, 0.0));
        assert!(!tweens.has_ended(&slide));
    }

    #[test]
    fn steering_never_jumps() {
        let mut tweens = Tweens::default();
        let mut tween = tweens.start(0.0, 1.0, Ease::Out.over(1.0));
        tweens.advance(0.1);
        let before = tweens.value(&tween);
        tweens.steer(&mut tween, 0.0, Ease::Spring.over(1.0));
        assert_eq!(tweens.value(&tween), before);
    }

    #[test]
    fn a_long_stall_does_not_skip_an_animation() {
        let mut tweens = Tweens::default();
        let tween = tweens.timer(1.0);
        tweens.advance(600.0);
        assert!(!tweens.has_ended(&tween));
    }
}
