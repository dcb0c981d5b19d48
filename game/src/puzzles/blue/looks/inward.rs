//! Four shapes whose mouths meet close into solid circles, and vanish.

use super::{Look, around};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::Canvas,
        frame::{Frame, arch, during},
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::{
    Phase, Rules,
    blue::{Position, Role, mechanics::inward},
};
use std::f32::consts::{FRAC_PI_2, TAU};

/// How many beats a move takes if it makes a match: to turn, to close, to be seen and to go.
const MATCH_BEATS: f32 = 4.0;

#[derive(Debug)]
pub struct Inward;

impl Look for Inward {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let turning = frame.within(0.0, 1.0 / self.pace(frame.before, frame.after));
        for control in frame.each(Role::Control) {
            let locked = frame.blend(|position| inward::is_locked(position, control));
            let is_last =
                frame.after.phase() == Phase::Won && !inward::is_locked(frame.before, control);
            let leaving = if is_last {
                frame.act(0.0, 0.5)
            } else {
                during(locked, 0.7, 1.0)
            };
            let closed = during(locked, 0.25, 0.55);

            let triangle = frame.mark(control);
            let spin = if frame.is_cause(control) {
                turning.t.fract() * TAU / 3.0
            } else {
                0.0
            };
            // A triangle turns about a point below its middle.
            let hub = triangle.at + Point::y() * triangle.size.y / 6.0;
            canvas.put(control, triangle.about(hub, spin, 1.0 - closed));
            for piece in inward::group(frame.after, control) {
                let mouth = (turning.cycle(4, |position| position[piece].value) + 0.5) * FRAC_PI_2;
                let shape = frame
                    .mark(piece)
                    .turned(mouth)
                    .gaping(FRAC_PI_2 * (1.0 - closed));
                canvas.put(
                    piece,
                    shape.scaled((1.0 + 0.12 * arch(closed)) * (1.0 - leaving)),
                );
                canvas.ripple(shape.at, 1.5 * frame.set.spacing, leaving);
            }
            if is_last {
                canvas.ripple(
                    frame.centre(),
                    2.0 * frame.far(frame.centre()),
                    frame.act(0.3, 1.0),
                );
            }
        }
    }

    fn pace(&self, before: &Position, after: &Position) -> f32 {
        let is_matched =
            |control| inward::is_locked(after, control) != inward::is_locked(before, control);
        if before.all(Role::Control).any(is_matched) {
            MATCH_BEATS
        } else {
            1.0
        }
    }

    fn has_controls_amid_cells(&self) -> bool {
        true
    }

    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let mut matched =
            (position.all(Role::Control)).filter(|control| inward::is_locked(position, *control));
        let is_gone = matched.any(|control| {
            control == part || inward::group(position, control).any(|piece| piece == part)
        });
        let size = set.figures[part].size.sup(&Point::repeat(set.spacing));
        Vec::from_iter((!is_gone).then(|| around(at, size)))
    }
}
