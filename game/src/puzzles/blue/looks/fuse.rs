//! A spark eats a figure made of fuse, and sets off the firework at its end.

use super::{Look, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas, LIFTED},
        frame::Frame,
    },
};
use quintet_rules::blue::{Role, mechanics::fuse};
use std::f32::consts::PI;

#[derive(Debug)]
pub struct Fuse;

impl Look for Fuse {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let spark = frame.the(Role::Actor);
        for length in frame.each(Role::Tile) {
            let Some(ends) = fuse::ends(frame.after, length) else {
                continue;
            };
            let [mut from, mut to] = ends.map(|end| frame.set.cell(end));
            if ends[1] == frame.before[spark].at {
                (from, to) = (to, from);
            }
            let left = frame.presence(length);
            let mut pen = canvas.ground_pen(BOARD);
            pen.bar(
                to.lerp(&from, left).into(),
                to.into(),
                0.26 * f32::from(left > 0.0),
            );
            pen.disc(to.into(), 0.46 * f32::from(left > 0.0))
                .disc(from.into(), 0.46 * f32::from(left == 1.0));
        }
        for eye in frame.each(Role::Wall) {
            canvas
                .pen(eye, frame.pose(eye).scaled(1.0 - frame.act(0.0, 0.3)))
                .disc([0.0; 2], 1.0)
                .blue()
                .disc([-0.12, 0.0], 0.45);
        }
        for firework in frame.each(Role::Socket) {
            let (foot, climb) = (frame.at(firework), frame.rush(0.0, 0.4));
            let burst = frame.centre() - Point::y() * 1.5;
            let rocket = frame
                .pose(firework)
                .placed(foot.lerp(&burst, climb))
                .scaled(f32::from(climb < 1.0));
            let mut pen = canvas.pen(firework, rocket);
            pen.bar([0.0; 2], [0.25, -0.5], 0.12)
                .slab([0.25, -0.95], [0.5, 0.9], 0.1)
                .peak([0.25, -1.7], [0.76, 0.5], 0.0);
            pen.blue()
                .slab([0.25, -0.8], [0.52, 0.1], 0.0)
                .slab([0.25, -1.1], [0.52, 0.1], 0.0);
            canvas.splash(burst, 4.0, frame.act(0.38, 0.9));
            canvas.splash(burst, 2.2, frame.act(0.48, 1.0));
        }
        let flame = frame
            .pose(spark)
            .scaled((1.0 + 0.15 * frame.stir) * (1.0 - frame.act(0.0, 0.1)))
            .on(LIFTED);
        let mut pen = canvas.pen(spark, flame.turned(PI / 2.0 * frame.t));
        cast::star(pen.blue().disc([0.0; 2], 1.0).white(), 8, 0.17);
        pen.disc([0.0; 2], 0.6).blue().disc([0.0; 2], 0.32);
    }
}
