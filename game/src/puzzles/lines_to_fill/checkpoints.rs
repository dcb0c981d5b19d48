//! Draws a checkpoint: a numbered coin that lights up in its turn, and a bead once it is passed.

use super::{CheckpointLook, drawing::Drawing, numerals, tubes::Finish};
use crate::{
    draw::{Stamp, palette::mix, symbols::INK},
    motion::{Ease, Motion, Tween, Tweens},
};
use fyrox::core::{algebra::Vector3, color::Color};
use std::f32::consts::TAU;

/// Shares of its width.
const FACE: f32 = 0.8;
const NUMERAL: f32 = 0.4;
const SHAKE: f32 = 0.12;

#[derive(Clone, Debug)]
pub struct Checkpoint {
    /// In the order, from 0.
    place: usize,
    pub centre: Vector3<f32>,
    size: Tween,
    /// Goes to 1 when its turn has come.
    lit: Tween,
    passed: Tween,
    shake: Tween,
}

impl Checkpoint {
    pub fn new(place: usize, centre: Vector3<f32>, entrance: Motion, tweens: &mut Tweens) -> Self {
        Self {
            place,
            centre,
            size: tweens.start(0.0, 1.0, entrance),
            lit: Tween::default(),
            passed: Tween::default(),
            shake: Tween::default(),
        }
    }

    /// `passed` is how many of the level's checkpoints have been.
    pub fn follow(&mut self, passed: usize, look: &CheckpointLook, tweens: &mut Tweens) {
        let is_passed = f32::from(self.place < passed);
        if is_passed > self.passed.target() && tweens.has_ended(&self.size) {
            self.size = tweens.start(1.4, 1.0, Ease::Spring.over(2.0 * look.seconds));
        }
        let motion = Ease::Out.over(look.seconds);
        tweens.steer(&mut self.passed, is_passed, motion);
        tweens.steer(&mut self.lit, f32::from(self.place <= passed), motion);
    }

    /// Shakes its head at a line that may not enter.
    pub fn refuse(&mut self, look: &CheckpointLook, tweens: &mut Tweens) {
        self.shake = tweens.pulses(2, look.seconds);
    }

    /// `color` is its line's.
    pub fn draw(&self, look: &CheckpointLook, color: Color, drawing: &mut Drawing) {
        let [size, lit, passed, shake] = [&self.size, &self.lit, &self.passed, &self.shake]
            .map(|tween| drawing.tweens.value(tween));
        if size <= 0.0 {
            return;
        }
        let beckon = 1.0 + 0.1 * drawing.pulse * (lit - passed);
        let width = look.width * drawing.cell * size * beckon;
        let centre = self.centre + Vector3::x() * SHAKE * width * (TAU * shake.fract()).sin();
        drawing.shadow_of_ball(centre, width);
        drawing.tubes.ball(centre, width, Finish::Glossy(color));
        if passed < 1.0 {
            let face = mix(look.waiting, look.next, lit);
            (drawing.dots).push(Stamp::at(centre, FACE * width * (1.0 - passed), face));
        }
        let ink = mix(Color::WHITE, INK, lit);
        (drawing.dots).extend(numerals::stamps(self.place, centre, NUMERAL * width, ink));
    }
}
