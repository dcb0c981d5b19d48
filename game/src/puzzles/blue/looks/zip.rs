//! White cloth parts behind a zip's slider. At the end it falls open altogether.

use super::Look;
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, angle_of, arch},
        pen::pose,
    },
};
use quintet_rules::blue::Role;

/// From one tooth to the next.
const PITCH: f32 = 0.19;

#[derive(Debug)]
pub struct Zip;

impl Look for Zip {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (slider, route) = (frame.the(Role::Actor), frame.route());
        let (low, high) = frame.extent(Role::Tile);
        let size = high - low + Point::new(2.4, 1.3);
        canvas.put(
            None,
            Mark::block((low + high) / 2.0 + Point::y() * 0.3, size.x, size.y)
                .rounded(0.2)
                .on(GROUND),
        );
        let progress = frame.progress(slider);
        let legs = || (0u8..).map(f32::from).zip(route.windows(2));
        let opened: f32 = legs()
            .map(|(order, leg)| (leg[1] - leg[0]).norm() * (progress - order).clamp(0.0, 1.0))
            .sum();
        let mut gone = 0.0;
        for (_, leg) in legs() {
            let span = leg[1] - leg[0];
            let teeth = (span.norm() / PITCH / 2.0).ceil().min(127.0) as u8 * 2;
            for tooth in 0..teeth {
                let share = f32::from(tooth) / f32::from(teeth);
                let (at, behind) = (leg[0] + span * share, opened - gone - span.norm() * share);
                let side = if tooth % 2 == 0 { 0.5 } else { -0.5 };
                let upright = pose(at, 1.0).turned(angle_of(span));
                let gap =
                    (0.3 + 0.45 * behind).min(1.25) + 2.0 * size.norm() * frame.rush(0.0, 0.8);
                if behind > 0.0 {
                    canvas
                        .pen(None, upright.on(GROUND + 1))
                        .blue()
                        .disc([0.0; 2], gap);
                    let width = 0.3 * (1.0 - frame.act(0.0, 0.3));
                    canvas.pen(None, upright.on(BOARD)).slab(
                        [side * (gap - 0.1), 0.0],
                        [width, 0.16],
                        0.5,
                    );
                } else {
                    canvas.pen(None, upright.on(BOARD)).blue().slab(
                        [side * 0.16, 0.0],
                        [0.34, 0.13],
                        0.6,
                    );
                }
            }
            gone += span.norm();
        }
        for snag in frame.each(Role::Wall) {
            let mut pen = canvas.pen(
                snag,
                pose(frame.at(snag), frame.presence(snag)).on(BOARD + 1),
            );
            pen.blue()
                .ring([0.45, -0.1], 0.6, 0.08)
                .ring([0.7, -0.35], 0.5, 0.08)
                .ring([0.3, -0.42], 0.45, 0.08)
                .arc([1.15, -0.3], 0.3, [-1.6, -3.6], 0.08);
        }
        let tab = frame
            .pose(slider)
            .scaled(1.0 - frame.act(0.3, 0.7))
            .turned(0.3 * arch(frame.t));
        let mut pen = canvas.pen(slider, tab);
        pen.slab([0.0; 2], [0.9, 0.86], 0.7)
            .blue()
            .slab([0.0; 2], [0.74, 0.7], 0.7);
        pen.white()
            .bar([0.0; 2], [-0.62, 0.3], 0.5)
            .blue()
            .bar([0.0; 2], [-0.62, 0.3], 0.38)
            .white()
            .disc([-0.6, 0.29], 0.18)
            .disc([0.0; 2], 0.14);
        canvas.leads(frame, slider, 0.95);
    }
}
