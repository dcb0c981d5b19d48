//! A lifted ribbon ripples over the others. At the end the cloth pulls tight.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, arch, lerp},
    },
};
use quintet_rules::blue::{Role, mechanics::weave};
use std::f32::consts::FRAC_PI_2;

/// Of a ribbon, as a share of the spacing.
const WIDTH: f32 = 0.68;

#[derive(Debug)]
pub struct Weave;

impl Look for Weave {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.embolden();
        let (low, high) = frame.after.layout().bounds(&[Role::Piece]);
        let (first, last, step) = (frame.set.cell(low), frame.set.cell(high), frame.set.spacing);
        let width = step * lerp(WIDTH, 1.0, frame.act(0.0, 0.4));
        let overhang = 2.9 * step + 2.0 * frame.far(frame.centre()) * frame.rush(0.1, 0.6);
        let lifted = frame.cause.map(|cause| {
            (
                frame.at(cause.part),
                weave::is_level(frame.after, cause.part),
            )
        });
        for end in frame.each(Role::Control) {
            let (at, level) = (frame.at(end), weave::is_level(frame.after, end));
            let (middle, length) = match level {
                true => (Point::new((first.x + last.x) / 2.0, at.y), last.x - first.x),
                false => (Point::new(at.x, (first.y + last.y) / 2.0), last.y - first.y),
            };
            let ribbon = Mark::block(middle, length + overhang, width)
                .rounded(1.0)
                .turned(angle(level));
            canvas.put(
                None,
                ribbon.inked(Ink::Outlined).on(GROUND + u8::from(!level)),
            );
            let eyelet = frame.mark(end).inked(Ink::White);
            canvas.put(end, eyelet.scaled(0.7 * (1.0 - frame.act(0.0, 0.2))));
        }
        for crossing in frame.each(Role::Piece) {
            let at = frame.at(crossing);
            let lag = lifted.map_or(0.0, |(end, _)| {
                0.5 * ((at - end).norm() / (last - first).norm()).min(1.0)
            });
            let ripple = frame.within(lag, lag + 0.5);
            let on_top = ripple.now()[crossing].value;
            let is_lifted = lifted
                .is_some_and(|(end, level)| (at - end)[usize::from(level)].abs() < step / 2.0);
            let rise = if is_lifted {
                1.0 + 0.25 * arch(ripple.t)
            } else {
                1.0
            };
            let over =
                Mark::block(at, width + 1.6 * canvas.thin, width * rise).turned(angle(on_top == 0));
            canvas.put(None, over.on(BOARD));
            canvas.put(
                None,
                over.stretched(1.05, 1.0 - 2.0 * canvas.thin / over.size.y)
                    .inked(Ink::Blue)
                    .on(BOARD + 1),
            );
            let own = frame.set.part(crossing).value;
            let showing = ripple.blend(|position| position[crossing].value == own);
            canvas.put(
                crossing,
                frame
                    .mark(crossing)
                    .turned(angle(own == 0))
                    .stretched(showing.sqrt(), 0.85 * showing),
            );
        }
        let (centre, pulled) = (frame.centre(), frame.act(0.55, 1.0));
        // The cloth grows past the screen, but its lines stay thin.
        canvas.warp(|mark| {
            let grown = mark.about(centre, pulled * 0.5, 1.0 + 3.0 * pulled * pulled);
            grown.lined(mark.line.unwrap_or(0.0))
        });
    }
}

fn angle(level: bool) -> f32 {
    if level { 0.0 } else { FRAC_PI_2 }
}
