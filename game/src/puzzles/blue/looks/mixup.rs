//! Three bands of a picture book. A figure that is whole leaps off the page.

use super::{Look, around, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        arrows::{self, Arrow},
        canvas::{Canvas, PIECES},
        frame::{Frame, towards},
        pen::{Pen, pose},
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Direction, Position, Role};
use std::f32::consts::{FRAC_PI_2, PI};

/// From a band's middle to its arrows.
const TO_ARROWS: f32 = 2.3;

#[derive(Debug)]
pub struct Mixup;

impl Look for Mixup {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        for band in frame.each(Role::Piece) {
            let figure = frame.set.figures[band];
            let row = frame
                .each(Role::Piece)
                .filter(|other| frame.at(*other).y < figure.at.y)
                .count();
            let way = frame
                .swipe()
                .filter(|_| frame.is_cause(band))
                .map_or(Point::zeros(), towards);
            let [old, new] = [frame.before, frame.after].map(|position| position[band].value);
            let mut show = |kind: i8, slide: f32, scale: f32| {
                let whole = frame.set.start.valued(Role::Socket, kind);
                let gone = 1.0 - whole.map_or(1.0, |whole| frame.presence(whole));
                let by = way * 2.0 * slide + frame.pull(band)
                    - Point::y() * 2.0 * frame.far(frame.centre()) * gone * gone;
                let place = figure.moved(by).scaled(scale * f32::from(gone < 1.0));
                third(&mut canvas.pen(band, place.on(PIECES)), kind, row);
            };
            if old == new {
                show(new, 0.0, 1.0);
            } else {
                show(old, frame.t, 1.0 - frame.t);
                show(new, frame.t - 1.0, frame.t);
            }
            let mut pen = canvas.pen(
                None,
                pose(figure.at, 1.0 + frame.rush(0.0, 0.6) * frame.far(figure.at)),
            );
            pen.pair(|pen| {
                pen.peak(
                    [TO_ARROWS + 0.05 * frame.stir, 0.0],
                    [0.42, 0.32],
                    FRAC_PI_2,
                )
            });
        }
        for whole in frame.each(Role::Socket) {
            let small = frame.pose(whole).scaled(0.48);
            for row in 0..3u8 {
                let place = small.moved(Point::y() * small.size.x * f32::from(row));
                third(
                    &mut canvas.pen(whole, place),
                    frame.after[whole].value,
                    row.into(),
                );
            }
        }
    }

    fn reach(&self, set: &Set, _: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let size = set.figures[part].size;
        let width = if set.part(part).role == Role::Piece {
            2.0 * TO_ARROWS + 0.6
        } else {
            size.x
        };
        vec![around(at, Point::new(width, size.y))]
    }

    fn arrows(&self, set: &Set, _: &Position, part: usize) -> Vec<Arrow> {
        arrows::swipes(
            set.figures[part].at,
            Point::repeat(TO_ARROWS),
            [Direction::Left, Direction::Right],
        )
    }
}

/// The head, the middle or the foot of a snowman, a rocket, a cat or a fish.
fn third(pen: &mut Pen, kind: i8, row: usize) {
    match (kind.rem_euclid(4), row % 3) {
        (0, 0) => pen
            .disc([0.0, 0.15], 0.68)
            .slab([0.0, -0.32], [0.42, 0.34], 0.2)
            .bar([-0.34, -0.15], [0.34, -0.15], 0.08)
            .blue()
            .pair(|pen| pen.disc([0.12, 0.08], 0.08))
            .peak([0.06, 0.24], [0.11, 0.24], FRAC_PI_2),
        (0, 1) => pen
            .disc([0.0; 2], 0.96)
            .pair(|pen| {
                pen.bar([0.4, -0.05], [0.9, -0.35], 0.06)
                    .bar([0.74, -0.25], [0.92, -0.18], 0.06)
            })
            .blue()
            .disc([0.0, -0.2], 0.1)
            .disc([0.0; 2], 0.1)
            .disc([0.0, 0.2], 0.1),
        (0, _) => pen
            .slab([0.0; 2], [1.3, 0.96], 1.0)
            .bar([-0.8, 0.44], [0.8, 0.44], 0.08),
        (1, 0) => pen
            .peak([0.0; 2], [0.8, 0.96], 0.0)
            .blue()
            .slab([0.0, 0.05], [0.6, 0.05], 0.0),
        (1, 1) => pen
            .slab([0.0; 2], [0.8, 0.96], 0.0)
            .blue()
            .ring([0.0, -0.08], 0.48, 0.1),
        (1, _) => pen
            .slab([0.0, -0.24], [0.8, 0.48], 0.0)
            .pair(|pen| pen.peak([0.46, -0.1], [0.56, 0.76], 0.0))
            .peak([0.0, 0.27], [0.3, 0.44], PI),
        (2, 0) => {
            cast::cat(pen.shifted([0.0, 0.09]), 0.0);
            pen
        }
        (2, 1) => pen.slab([0.0; 2], [0.84, 0.96], 0.5).blue().pair(|pen| {
            pen.peak([0.12, -0.3], [0.2, 0.24], -FRAC_PI_2)
                .bar([0.42, 0.0], [0.24, 0.04], 0.07)
                .bar([0.42, 0.2], [0.24, 0.24], 0.07)
        }),
        (2, _) => pen
            .slab([0.0; 2], [1.06, 0.96], 0.8)
            .arc([0.55, 0.02], 0.36, [PI, 0.7], 0.14)
            .blue()
            .pair(|pen| pen.bar([0.2, -0.05], [0.2, 0.5], 0.05))
            .bar([0.0, 0.1], [0.0, 0.5], 0.05),
        (_, 0) => pen
            .slab([0.0, 0.3], [1.0, 0.36], 0.0)
            .wedge([0.0, 0.14], 1.0, 0.0, PI)
            .blue()
            .ring([0.2, 0.14], 0.26, 0.08)
            .peak([-0.06, -0.24], [0.22, 0.3], PI),
        (_, 1) => pen.slab([0.0; 2], [1.0, 0.96], 0.15).pair(|pen| {
            pen.peak([0.58, 0.05], [0.5, 0.36], 2.0)
                .blue()
                .arc([0.19, -0.25], 0.17, [1.6, 4.7], 0.05)
                .arc([0.19, 0.1], 0.17, [1.6, 4.7], 0.05)
        }),
        _ => pen
            .peak([0.0, -0.16], [0.96, 0.64], PI)
            .peak([0.0, 0.2], [1.0, 0.56], 0.0)
            .blue()
            .peak([0.0, 0.42], [0.5, 0.18], 0.0),
    };
}
