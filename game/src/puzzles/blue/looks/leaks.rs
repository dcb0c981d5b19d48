//! A tap runs into a white tank, which spouts from its lowest hole. At the end it brims over.

use super::{Look, around};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, lerp},
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, mechanics::leaks};

#[derive(Debug)]
pub struct Leaks;

impl Look for Leaks {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (low, high) = frame.extent(Role::Socket);
        let (low, high) = (low - Point::new(0.85, 1.0), high + Point::new(0.85, 0.9));
        let (middle, size) = ((low + high) / 2.0, high - low);
        let lowest = |position: &Position| {
            leaks::open_holes(position).max_by_key(|hole| position[*hole].at.y)
        };
        let level =
            frame.blend(|position| lowest(position).map_or(low.y - 0.1, |hole| frame.at(hole).y));
        let mut pen = canvas.ground_pen(GROUND);
        pen.slab(middle.into(), size.into(), 0.1);
        let (spout, depth) = ([low.x + 1.3, low.y - 1.0], high.y - 0.18 - level);
        pen.bar(
            [low.x - 0.1, spout[1] - 0.4],
            [spout[0], spout[1] - 0.4],
            0.44,
        )
        .slab(spout, [0.56, 0.6], 0.3);
        pen.bar(
            [low.x + 0.6, spout[1] - 0.5],
            [low.x + 0.6, spout[1] - 0.95],
            0.14,
        )
        .bar(
            [low.x + 0.3, spout[1] - 0.95],
            [low.x + 0.9, spout[1] - 0.95],
            0.18,
        );
        pen.slab([spout[0], low.y - 0.35], [0.4, 0.8], 0.0);
        pen.blue()
            .slab(
                [middle.x, level + depth / 2.0],
                [size.x - 0.36, depth],
                0.04,
            )
            .bar([spout[0], spout[1] + 0.45], [spout[0], level], 0.26);
        for wave in 0..8u8 {
            pen.disc(
                [
                    lerp(low.x + 0.48, high.x - 0.48, f32::from(wave) / 7.0),
                    level + 0.14,
                ],
                0.6,
            );
        }
        let is_short = frame.blend(|position| {
            position
                .all(Role::Piece)
                .all(|cork| position.find(Role::Socket, position[cork].at).is_some())
        });
        for hole in frame.each(Role::Socket) {
            let mut pen = canvas.pen(hole, frame.pose(hole).on(BOARD));
            pen.blue()
                .disc([0.0; 2], 1.16)
                .white()
                .ring([0.0; 2], 1.0, 0.14)
                .disc([0.0; 2], 0.4 * is_short);
            let gush = frame
                .within(0.0, 0.3)
                .blend(|position| lowest(position) == Some(hole));
            for drop in (1..6u8).map(f32::from) {
                let along = drop + frame.stir;
                pen.disc(
                    [0.36 + 0.2 * along, 0.3 + 0.05 * along * along],
                    gush * (0.2 + 0.02 * along),
                );
            }
        }
        for cork in frame.each(Role::Piece) {
            let mut pen = canvas.pen(cork, frame.pose(cork));
            pen.blue()
                .slab([0.0; 2], [1.0, 1.0], 0.6)
                .white()
                .slab([0.0, 0.08], [0.64, 0.68], 0.35)
                .slab([0.0, -0.25], [0.86, 0.34], 0.7);
            pen.blue().disc([-0.12, 0.05], 0.1).disc([0.12, 0.2], 0.12);
        }
        canvas.flood(frame, middle, frame.rush(0.0, 0.95));
    }

    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let cork = position.find(Role::Piece, position[part].at);
        Vec::from_iter(
            cork.is_none_or(|cork| cork == part)
                .then(|| around(at, Point::repeat(set.spacing))),
        )
    }
}
