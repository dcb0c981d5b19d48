//! What shapes say by moving, in a form that stands still. It is drawn when motion is reduced.

use super::{
    canvas::{Canvas, HINT},
    cue::{Cue, edged, pointing_hand},
    frame::{angle_of, bearing},
    set::Set,
};
use crate::{
    draw::{Mark, Point},
    motion::{Tween, Tweens},
};
use quintet_rules::blue::{Grip, Move, Position};
use std::f32::consts::FRAC_PI_4;

const REFUSAL_SECONDS: f32 = 0.9;

#[derive(Clone, Debug, Default)]
pub struct Signs {
    /// In place of a lean or a dip. It stays until the next move.
    invited: Option<Move>,
    /// In place of a wobble: a cross, and how long it stays.
    refused: Option<(Point, Tween)>,
}

impl Signs {
    pub fn invite(&mut self, mv: Move) {
        self.invited = Some(mv);
    }

    pub fn refuse(&mut self, at: Point, tweens: &mut Tweens) {
        self.refused = tweens
            .is_calm()
            .then(|| (at, tweens.timer(REFUSAL_SECONDS)));
    }

    /// An invitation is finer than a hint, which says that a move is right and not just possible.
    pub fn paint(&self, set: &Set, position: &Position, tweens: &Tweens, canvas: &mut Canvas) {
        let dp = set.view.dp;
        let mut line = |from: Point, to: Point, width: f32| {
            edged(canvas, Mark::stroke(from, to, width * dp), 3.0 * dp, HINT);
        };
        if let Some((at, _)) = self.refused.filter(|(_, timer)| !tweens.has_ended(timer)) {
            for arm in [FRAC_PI_4, -FRAC_PI_4].map(|angle| bearing(angle) * 20.0 * dp) {
                line(at - arm, at + arm, 6.0);
            }
        }
        let Some((from, to)) = self.invited.map(|mv| Cue::path_of(mv, set, position)) else {
            return;
        };
        if let Some(to) = to {
            line(from, to, 2.5);
            for side in [FRAC_PI_4, -FRAC_PI_4] {
                line(
                    to,
                    to - bearing(angle_of(to - from) + side) * 10.0 * dp,
                    2.5,
                );
            }
        }
        if self.invited.and_then(|mv| position.grip(mv.part)) == Some(Grip::Hold) {
            canvas.wait(from, 0.8, 0.8 * dp);
        }
        pointing_hand(canvas, from, 0.8 * dp);
    }
}
