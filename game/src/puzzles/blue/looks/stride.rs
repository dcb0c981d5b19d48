//! A walker on two long legs stamps in puddles, and at the end jumps out of the picture.

use super::Look;
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND, LIFTED, PIECES},
        frame::{Frame, angle_of, arch, lerp},
        pen::pose,
        set::Set,
        steady::Wheel,
    },
};
use quintet_rules::blue::{Position, Role, Spot, mechanics::stride};
use std::f32::consts::FRAC_PI_2;

#[derive(Debug)]
pub struct Stride;

impl Look for Stride {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (low, high) = frame.before.layout().bounds(&[Role::Tile, Role::Piece]);
        canvas.reserve(
            frame.set.cell(low) - Point::new(0.9, 2.4),
            frame.set.cell(high) + Point::repeat(0.9),
        );
        for spot in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| Spot::new(x, y))) {
            canvas.put(
                None,
                Mark::disc(frame.set.cell(spot), 0.14 * (1.0 - frame.act(0.0, 0.5))).on(GROUND),
            );
        }
        for puddle in frame.each(Role::Tile) {
            let mut pen = canvas.pen(puddle, frame.pose(puddle).on(GROUND));
            pen.slab([0.0; 2], [1.25, 0.34], 1.0)
                .slab([-0.2, -0.2], [0.6, 0.3], 1.0)
                .slab([0.18, 0.2], [0.66, 0.3], 1.0)
                .slab([-0.42, 0.27], [0.26, 0.12], 1.0);
            if frame.is_leaving(puddle) {
                canvas.splash(frame.at(puddle), 1.3, frame.t);
            }
        }
        let jump = Point::y()
            * (0.3 * arch(frame.act(0.0, 0.4))
                - 2.0 * frame.far(frame.centre()) * frame.rush(0.35, 0.9));
        let swung = |foot: usize| {
            let pivot = stride::other_foot(frame.after, foot)
                .map_or(frame.at(foot), |other| frame.at(other));
            let length = (frame.place(frame.after, foot)
                - frame.place(
                    frame.after,
                    stride::other_foot(frame.after, foot).unwrap_or(foot),
                ))
            .norm();
            let arm = (frame.at(foot) - pivot)
                .try_normalize(0.01)
                .unwrap_or_default()
                * length;
            (
                pivot,
                if frame.has_moved(foot) {
                    pivot + arm
                } else {
                    frame.at(foot)
                },
            )
        };
        let middle: Point = frame
            .each(Role::Piece)
            .map(|foot| swung(foot).1 / 2.0)
            .sum();
        let hip = middle - Point::y() * 1.95 + jump;
        for (side, foot) in [-1.0, 1.0].into_iter().zip(frame.each(Role::Piece)) {
            let (pivot, at) = swung(foot);
            let arrows = 0.07 * (1.0 - frame.act(0.0, 0.1));
            canvas.ground_pen(BOARD).either_way(
                pivot.into(),
                (at - pivot).norm(),
                angle_of(at - pivot),
                0.55,
                arrows,
            );
            let at = at + jump;
            let knee = (at + hip) / 2.0
                + Point::x()
                    * 0.4
                    * if (at.x - middle.x).abs() > 0.01 {
                        lerp(
                            side,
                            (at.x - middle.x).signum(),
                            (at.x - middle.x).abs().min(0.5) * 2.0,
                        )
                    } else {
                        side
                    };
            canvas
                .ground_pen(PIECES)
                .bar(hip.into(), knee.into(), 0.13)
                .bar(knee.into(), at.into(), 0.13);
            canvas
                .pen(foot, frame.pose(foot).placed(at).on(PIECES + 1))
                .blue()
                .disc([0.0; 2], 1.1)
                .white()
                .slab([-0.1, -0.1], [0.46, 0.8], 0.25)
                .slab([0.1, 0.16], [0.84, 0.4], 0.9)
                .slab([0.07, 0.34], [0.82, 0.14], 0.3)
                .blue()
                .slab([-0.1, -0.33], [0.5, 0.06], 0.0)
                .slab([-0.02, 0.4], [0.16, 0.12], 0.0);
        }
        let mut pen = canvas.pen(None, pose(hip, 0.9).on(LIFTED));
        pen.blue()
            .disc([0.0; 2], 1.12)
            .white()
            .disc([0.0; 2], 1.0)
            .peak([-0.56, -0.12], [0.4, 0.5], -1.1)
            .bar([0.25, -0.1], [0.42, -0.75], 0.18)
            .disc([0.45, -0.8], 0.46)
            .peak([0.85, -0.78], [0.18, 0.44], FRAC_PI_2)
            .blue()
            .disc([0.49, -0.83], 0.11)
            .arc([-0.14, 0.02], 0.2, [2.0, 4.2], 0.06);
    }

    fn wheel(&self, set: &Set, position: &Position, part: usize) -> Wheel {
        let at = |foot: usize| self.place(set, position, foot, position[foot].at);
        let pivot = at(stride::other_foot(position, part).unwrap_or(part));
        Wheel {
            pivot,
            handle: at(part),
            notch: FRAC_PI_2,
        }
    }
}
