//! Four mouths make a square. Each square swells and swallows its group.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{Canvas, PAYOFF},
        frame::Frame,
    },
};
use quintet_rules::blue::{Role, mechanics::inward};
use std::f32::consts::{FRAC_PI_2, TAU};

#[derive(Debug)]
pub struct Inward;

impl Look for Inward {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        for control in frame.each(Role::Control) {
            let locked = frame.blend(|position| inward::is_locked(position, control));
            let triangle = frame.mark(control);
            let spin = if frame.is_cause(control) {
                frame.t.fract() * TAU / 3.0
            } else {
                0.0
            };
            // A triangle turns about a point below its middle.
            let hub = triangle.at + Point::y() * triangle.size.y / 6.0;
            canvas.put(control, triangle.about(hub, spin, 1.0 - locked));
            for piece in inward::group(frame.after, control) {
                let mouth = (frame.cycle(4, |position| position[piece].value) + 0.5) * FRAC_PI_2;
                canvas.put(
                    piece,
                    frame.mark(piece).turned(mouth).about(
                        triangle.at,
                        0.0,
                        1.0 - frame.act(0.55, 0.6),
                    ),
                );
            }
            let swollen = frame.set.spacing
                * locked
                * (1.0 + frame.act(0.05, 0.55))
                * (1.0 - frame.act(0.6, 1.0));
            let square = Mark::square(triangle.at, swollen).turned(frame.act(0.6, 1.0) * FRAC_PI_2);
            canvas.put(control, square.inked(Ink::Outlined).on(PAYOFF));
        }
    }

    fn has_controls_amid_cells(&self) -> bool {
        true
    }
}
