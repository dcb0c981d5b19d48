//! Rings with a gap each, pegged to one another. At the end the ball drops out and they follow.

use super::Look;
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, PIECES},
        frame::{Frame, bearing},
        pen::pose,
        set::Set,
        steady::Wheel,
    },
};
use quintet_rules::blue::{Position, Role, mechanics::safe};
use std::f32::consts::{PI, TAU};

const BAND: f32 = 0.64;
const NOTCH: f32 = TAU / safe::NOTCHES as f32;

#[derive(Debug)]
pub struct Safe;

impl Look for Safe {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let outer = frame.the(Role::Control);
        let (dial, rings) = (frame.set.figures[outer], safe::rings(frame.after));
        let radius = |ring: usize| match ring == outer {
            true => dial.size.x / 2.0 - 0.25,
            false => (frame.at(ring) - dial.at).norm(),
        };
        let turned = |ring: usize| {
            pose(dial.at, 1.0)
                .turned(NOTCH * frame.cycle(safe::NOTCHES, |position| position[ring].value))
        };
        for ring in rings.iter().copied() {
            let radius = radius(ring);
            let mut pen = canvas.pen(None, turned(ring).on(BOARD));
            pen.ring([0.0; 2], 2.0 * radius + BAND, BAND).blue().slab(
                [0.0, radius - 0.04],
                [0.62, BAND + 0.14],
                0.0,
            );
            if ring != outer {
                pen.arc([0.0; 2], radius, [-NOTCH, NOTCH], 0.36);
                continue;
            }
            for grip in [-3.0, -2.0, -1.0, 1.0, 2.0, 3.0] {
                pen.white()
                    .disc((bearing(NOTCH * grip) * (radius + 0.3)).into(), 0.42);
            }
        }
        for pair in rings.windows(2) {
            let (from, to) = ([0.0, 0.25 - radius(pair[0])], [0.0, -radius(pair[1])]);
            canvas
                .pen(None, turned(pair[0]))
                .blue()
                .bar([0.0, from[1] + 0.22], to, 0.3)
                .white()
                .bar(from, to, 0.15)
                .disc(to, 0.26);
        }
        let rim = radius(outer) + 0.8;
        canvas
            .pen(None, pose(dial.at, 1.0))
            .either_way([0.0; 2], rim, 0.0, 0.4, 0.08)
            .peak([0.0, rim], [0.5, 0.36], PI);
        canvas.swallow(dial.at, TAU, frame.rush(0.4, 1.0));
        canvas.put(
            None,
            Mark::disc(
                dial.at + Point::y() * 1.5 * frame.far(dial.at) * frame.rush(0.0, 0.6),
                0.5,
            )
            .on(PIECES),
        );
    }

    fn wheel(&self, set: &Set, _: &Position, part: usize) -> Wheel {
        Wheel::of(set.figures[part], NOTCH)
    }
}
