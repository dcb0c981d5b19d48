//! A clock, and a smashed egg that gathers itself and falls up into the hen. Then she is an egg.

use super::{Look, cast};
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas},
        frame::{Frame, bearing, scatter},
        pen::{Pen, pose},
    },
};
use quintet_rules::blue::Role;
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// The share of the story that passes before the egg lands.
const LANDING: f32 = 0.5;

#[derive(Debug)]
pub struct Rewind;

impl Look for Rewind {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (clock, hen) = (frame.the(Role::Control), frame.the(Role::Actor));
        let time = frame.value(clock) / f32::from(frame.set.part(clock).value);
        let (perch, floor) = (frame.set.figures[hen], frame.extent(Role::Piece).1.y);
        let impact = Point::new(perch.at.x, floor - 0.1);
        let left = 1.0 - frame.act(0.6, 0.9);

        let spread = ((time - LANDING) / (1.0 - LANDING)).max(0.0).sqrt();
        let shards = frame.each(Role::Piece).count() as f32;
        for (order, shard) in (0u8..)
            .zip(frame.each(Role::Piece))
            .filter(|_| spread > 0.0)
        {
            let at = impact.lerp(&frame.at(shard), spread);
            let angle = TAU * f32::from(order) / shards + 1.2 * spread * scatter(order);
            let mut pen = canvas.pen(shard, pose(at, 1.1).turned(angle));
            pen.wedge([0.0; 2], 1.0, 0.0, TAU / shards + 0.9 * spread)
                .blue()
                .peak([0.0, -0.08], [0.3 * spread, 0.34 * spread], 0.4);
        }
        let mut pen = canvas.pen(
            None,
            pose(
                Point::new(impact.x + 0.9 * spread, floor + 0.6),
                spread.min(1.0),
            )
            .on(BOARD),
        );
        pen.slab([0.0; 2], [2.4, 0.34], 1.0)
            .wedge([-0.2, -0.24], 0.8, 0.0, PI);
        if spread == 0.0 {
            let at = perch.at.lerp(&impact, (time / LANDING).powf(1.3));
            egg(&mut canvas.pen(
                None,
                pose(at, (1.0 + 3.0 * time.min(0.1)) * 0.8 * left).on(BOARD),
            ));
        }
        let reach = perch.size.x * 0.6 * left;
        let rail = perch.at + Point::y() * perch.size.y * 0.55;
        canvas.put(
            None,
            Mark::block(rail, 2.0 * reach, 0.14).rounded(1.0).on(BOARD),
        );
        cast::hen(&mut canvas.pen(hen, frame.pose(hen).scaled(1.0 - frame.act(0.1, 0.55))));

        let minutes = FRAC_PI_2 * frame.value(clock) - 5.0 * TAU * frame.rush(0.0, 1.0);
        let mut pen = canvas.pen(clock, frame.pose(clock).scaled(1.0 - frame.act(0.75, 1.0)));
        pen.disc([0.0; 2], 1.0)
            .either_way([0.0; 2], 0.63, 0.0, 0.7, 0.04)
            .blue();
        for hour in 0..12u8 {
            pen.disc((bearing(TAU * f32::from(hour) / 12.0) * 0.41).into(), 0.05);
        }
        let tip = (bearing(minutes) * 0.32).into();
        pen.bar([0.0; 2], tip, 0.06).disc(tip, 0.14).bar(
            [0.0; 2],
            (bearing(minutes / 12.0) * 0.2).into(),
            0.08,
        );
    }
}

fn egg(pen: &mut Pen) {
    pen.disc([0.0, 0.04], 0.96)
        .disc([0.0, -0.12], 0.86)
        .disc([0.0, -0.26], 0.7);
}
