//! Lamps light, a meter climbs and the big bulb swells. Then the fuse blows, and all goes dark.

use super::{Look, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, arch, bearing, during, lerp},
        pen::{Pen, pose},
        set::Set,
    },
};
use quintet_rules::blue::{Role, Spot, mechanics::blackout};
use std::f32::consts::PI;

#[derive(Debug)]
pub struct Blackout;

impl Look for Blackout {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let light = frame.the(Role::Actor);
        let (load, limit) = (frame.blend(blackout::load), frame.set.part(light).value);
        let strain = load / f32::from(limit.max(1));
        let shaken = Point::x() * 0.06 * (strain * frame.stir + (90.0 * frame.payoff).sin());
        let big = frame
            .pose(light)
            .scaled(1.0 + 0.25 * strain + 0.3 * frame.act(0.0, 0.4))
            .moved(shaken);
        bulb(&mut canvas.pen(light, big.turned(PI)), 1.0);
        let mut pen = canvas.pen(light, big);
        let cracked = during(strain, 0.2, 1.0);
        pen.blue()
            .bar([-0.1, 0.5], [0.06, 0.5 - 0.25 * cracked], 0.05 * cracked)
            .bar(
                [0.06, 0.5 - 0.25 * cracked],
                [-0.12, 0.5 - 0.42 * cracked],
                0.05 * cracked,
            );

        let (low, high) = frame.extent(Role::Socket);
        let (middle, width) = ((low + high) / 2.0, high.x - low.x + 1.3);
        let mut pen = canvas.ground_pen(GROUND);
        pen.slab([middle.x, middle.y + 0.3], [width, 1.8], 0.3)
            .bar(
                [high.x, middle.y + 0.8],
                [high.x + 1.2, middle.y + 0.8],
                0.14,
            )
            .blue();
        for step in 0..limit {
            let (pitch, full) = (
                (width - 0.4) / f32::from(limit),
                (load - f32::from(step)).clamp(0.0, 1.0),
            );
            let at = [
                middle.x - width / 2.0 + 0.2 + pitch * (f32::from(step) + 0.5),
                middle.y + 0.8,
            ];
            pen.slab(
                at,
                [lerp(0.1, pitch - 0.06, full), lerp(0.1, 0.44, full)],
                0.4,
            );
        }
        let spark = Point::new(high.x + 1.3, middle.y + 0.8);
        cast::star(
            &mut canvas.pen(None, pose(spark, 0.7 + 0.4 * strain)),
            8,
            0.17,
        );
        for socket in frame.each(Role::Socket) {
            canvas
                .pen(socket, pose(frame.at(socket), 1.0).on(BOARD))
                .blue()
                .ring([0.0; 2], 0.86, 0.07)
                .pair(|pen| pen.disc([0.16, 0.0], 0.16));
        }
        for plug in frame.each(Role::Piece) {
            let live = frame.blend(|position| blackout::is_live(position, plug));
            if let Some(lamp) = frame.after.valued(Role::Wall, frame.after[plug].value) {
                let small = frame
                    .pose(lamp)
                    .scaled(0.34 + 0.18 * frame.value(lamp).min(5.0));
                bulb(&mut canvas.pen(lamp, small), live);
                let foot = small.at + Point::y() * 0.7 * small.size.x;
                canvas
                    .ground_pen(BOARD + 1)
                    .blue()
                    .bar(foot.into(), frame.at(plug).into(), 0.18)
                    .white()
                    .bar(foot.into(), frame.at(plug).into(), 0.08);
            }
            let mut pen = canvas.pen(plug, frame.pose(plug));
            pen.pair(|pen| pen.bar([0.18, 0.2], [0.18, 0.62 - 0.4 * live], 0.12));
            pen.blue().disc([0.0; 2], 1.08 * live).white().slab(
                [0.0; 2],
                [0.84, lerp(0.66, 0.84, live)],
                lerp(0.6, 1.0, live),
            );
            pen.blue().slab([0.0; 2], [0.16 * live, 0.44], 1.0);
        }
        canvas.warp(|mark| mark.scaled(f32::from(frame.payoff < 0.4)));
        for at in [big.at, spark] {
            canvas.splash(at, 4.0, frame.act(0.38, 0.65));
        }
        // Somebody is left in the dark.
        let open = frame.act(0.55, 0.62)
            * (1.0 - arch(frame.act(0.72, 0.8)))
            * (1.0 - frame.act(0.92, 1.0));
        canvas
            .pen(None, pose(frame.centre(), f32::from(open > 0.0)))
            .pair(|pen| {
                pen.slab([0.4, 0.0], [0.62, 0.85 * open], 1.0)
                    .blue()
                    .disc([0.33, 0.1], 0.28)
            });
    }

    fn catches(&self, _: &Set, _: usize, _: Spot, point: Point, place: Point) -> bool {
        (point - place).norm() < 0.9
    }
}

fn bulb(pen: &mut Pen, lit: f32) {
    pen.disc([0.0; 2], 1.0).slab([0.0, 0.5], [0.42, 0.5], 0.4);
    for ray in -2..=2i8 {
        let out = bearing(0.75 * f32::from(ray));
        pen.bar((out * 0.62).into(), (out * 0.74).into(), 0.08 * lit);
    }
    pen.blue()
        .disc([0.0; 2], 0.8 * (1.0 - lit))
        .slab([0.0, 0.56], [0.44, 0.05], 0.0);
}
