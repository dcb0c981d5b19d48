//! A found word on its way from the board to its place in a [`List`](super::List).

use crate::motion::{Ease, Tween, Tweens};
use fyrox::core::algebra::Vector2;

/// How much larger the word is halfway.
const SWELL: f32 = 0.5;

#[derive(Clone, Debug)]
pub(super) struct Flight {
    /// Which item it is.
    pub item: usize,
    /// In device pixels.
    pub from: Vector2<f32>,
    travel: Tween,
    flown: f32,
}

impl Flight {
    pub fn start(item: usize, from: Vector2<f32>, seconds: f32, tweens: &mut Tweens) -> Self {
        let travel = tweens.start(0.0, 1.0, Ease::InOut.over(seconds));
        Self {
            item,
            from,
            flown: tweens.value(&travel),
            travel,
        }
    }

    /// Says whether it has moved.
    pub fn animate(&mut self, tweens: &Tweens) -> bool {
        tweens.follow(&self.travel, &mut self.flown)
    }

    pub fn has_landed(&self) -> bool {
        self.flown == 1.0
    }

    /// Where it is between those ends, and its size.
    pub fn between(&self, from: Vector2<f32>, to: Vector2<f32>) -> (Vector2<f32>, f32) {
        let arch = 4.0 * self.flown * (1.0 - self.flown);
        (
            from.lerp(&to, self.flown),
            1.0 + SWELL * arch.max(1.0 - self.flown),
        )
    }
}
