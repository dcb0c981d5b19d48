//! A telephone that wants the level's number. At the end it rings itself off the screen.

use super::Look;
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, angle_of, arch},
        pen::pose,
        set::{Landmark, Set},
        steady::Wheel,
    },
};
use quintet_rules::blue::{Position, Role};
use std::f32::consts::{PI, TAU};

#[derive(Debug)]
pub struct Dial;

impl Look for Dial {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (dial, stop) = (frame.the(Role::Actor), frame.the(Role::Wall));
        let plate = frame.set.figures[dial];
        let turned: f32 = frame
            .each(Role::Control)
            .map(|hole| {
                frame.blend(|position| position[hole].trace)
                    * self.wheel(frame.set, frame.after, hole).notch
            })
            .sum();
        let mut pen = canvas.pen(None, plate.turned(turned).on(GROUND));
        pen.disc([0.0; 2], 1.0)
            .blue()
            .disc([0.0; 2], 0.44)
            .curved_arrow([0.0; 2], 0.36, [2.5, 4.3], 0.022);
        for hole in frame.each(Role::Control) {
            let mark = frame.pose(hole).about(plate.at, turned, 1.0).on(BOARD);
            // The dial owns them, as a hole would dip towards where it started.
            canvas.put(dial, mark.inked(Ink::Blue));
            canvas.pips(dial, mark, frame.after[hole].value, Ink::White);
        }
        let hook = pose(frame.at(stop), 1.0).turned(angle_of(frame.at(stop) - plate.at));
        canvas
            .pen(stop, hook)
            .blue()
            .bar([0.55, 0.25], [0.6, -0.85], 0.36)
            .white()
            .bar([0.55, 0.25], [0.6, -0.85], 0.2);

        let digits = frame.after.layout().pattern(dial).numbers();
        for (order, digit) in (0u8..).zip(digits) {
            let along = f32::from(order) - (digits.len() - 1) as f32 / 2.0;
            let slot = Mark::block(plate.at + Point::x() * along * 0.85, 0.74, 0.95)
                .rounded(0.4)
                .on(BOARD);
            let dialled = (frame.value(dial) - f32::from(order)).clamp(0.0, 1.0);
            canvas.put(None, slot.inked(Ink::Hollow).lined(0.07));
            canvas.put(dial, slot.scaled(dialled));
            canvas.pips(dial, slot.scaled(dialled), *digit, Ink::Blue);
        }

        let ringing = 0.12 * (60.0 * frame.payoff).sin() * arch(frame.act(0.0, 0.7));
        let handset =
            plate.at - Point::y() * (plate.size.y / 2.0 + 0.75 + 0.4 * frame.act(0.0, 0.1));
        canvas
            .pen(None, pose(handset, 1.0).turned(ringing))
            .arc([0.0, 3.7], 4.0, [-0.45, 0.45], 0.5)
            .pair(|pen| pen.mark(Mark::wedge(Point::new(1.85, 0.62), 1.5, 0.45, PI)));
        if let Some(number) = frame
            .set
            .landmark(Landmark::Number)
            .filter(|_| frame.payoff == 0.0)
        {
            // The telephone is thinking of it.
            let dp = frame.set.view.dp;
            let (from, mut pen) = (handset - Point::y() * 0.6, canvas.ground_pen(BOARD));
            let to = number + (from - number).normalize() * 34.0 * dp;
            pen.ring(number.into(), 64.0 * dp, 4.0 * dp);
            for bubble in [0.1, 0.42, 0.78] {
                pen.disc(from.lerp(&to, bubble).into(), (7.0 + 10.0 * bubble) * dp);
            }
        }
        canvas.swallow(plate.at, -TAU, frame.rush(0.55, 1.0));
    }

    fn number(&self, start: &Position) -> Option<u32> {
        let digits = start.layout().pattern(start.only(Role::Actor)?).numbers();
        String::from_iter(digits.iter().map(i8::to_string))
            .parse()
            .ok()
    }

    fn wheel(&self, set: &Set, position: &Position, part: usize) -> Wheel {
        let at = |role| set.figures[position.only(role).unwrap_or(part)].at;
        let (pivot, handle) = (at(Role::Actor), set.figures[part].at);
        let notch = (angle_of(at(Role::Wall) - pivot) - angle_of(handle - pivot)).rem_euclid(TAU);
        Wheel {
            pivot,
            handle,
            notch: notch.clamp(0.3, 3.0),
        }
    }
}
