//! Stars and discs shift with the viewpoint. At the end three coronas flash and close.

use super::Look;
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        arrows::{self, Arrow},
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, arch, bearing},
        set::Set,
    },
};
use quintet_rules::blue::{Position, Role};
use std::f32::consts::TAU;

const STARS: u8 = 36;

#[derive(Debug)]
pub struct Eclipse;

impl Look for Eclipse {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        canvas.tray(frame);
        let pull: Point = frame
            .each(Role::Backdrop)
            .map(|sky| frame.pull(sky) * frame.set.spacing)
            .sum();
        for sky in frame.each(Role::Backdrop) {
            let window = frame.set.figures[sky];
            let view = frame.course(sky) - window.at + pull;
            for star in 1..=STARS {
                let scatter = Point::new(0.754_878, 0.569_84)
                    .map(|step| (f32::from(star) * step).fract() - 0.5);
                let depth = 0.3 + 0.25 * f32::from(star % 3);
                let at = window.at + scatter.component_mul(&window.size) * 0.8 + view * depth;
                canvas.put(
                    None,
                    Mark::disc(at, 0.075 * depth * (1.0 - frame.act(0.0, 0.3))).on(GROUND),
                );
            }
        }
        let rim = 1.0 - frame.act(0.0, 0.3);
        canvas.warp(|mark| mark.lined(mark.line.unwrap_or(0.0) * rim));
        let closed = 1.0 - frame.act(0.7, 1.0);
        for sun in frame.each(Role::Piece) {
            let disc = frame
                .mark(sun)
                .moved(pull * frame.value(sun))
                .scaled(closed);
            let flash = arch(frame.act(0.0, 0.8));
            canvas.put(sun, disc.grown(0.2 * flash).on(BOARD));
            for ray in 0..16u8 {
                let angle = TAU * f32::from(ray) / 16.0 + frame.payoff;
                let length = flash * if ray % 2 == 0 { 0.85 } else { 0.45 };
                let at =
                    disc.at + bearing(angle) * (disc.size.x / 2.0 + 0.3 * flash + length / 2.0);
                canvas.put(
                    sun,
                    Mark::triangle(at, 0.16 * flash, length)
                        .turned(angle)
                        .on(BOARD),
                );
            }
        }
        for moon in frame.each(Role::Socket) {
            canvas.put(moon, frame.mark(moon).scaled(closed));
        }
    }

    fn arrows(&self, set: &Set, _: &Position, part: usize) -> Vec<Arrow> {
        arrows::round_tray(set, part)
    }
}
