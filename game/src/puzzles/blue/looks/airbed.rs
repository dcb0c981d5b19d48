//! Chambers swell and sag, and the valve hisses. At the end the flat bed is rolled up.

use super::{Look, around};
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, arch, bearing},
        pen::pose,
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

const FLAT: f32 = 0.3;
/// How much taller a chamber is for each measure of air.
const RISE: f32 = 0.85;

#[derive(Debug)]
pub struct Airbed;

impl Look for Airbed {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (low, high) = frame.extent(Role::Piece);
        let (valve, width) = (frame.at(frame.the(Role::Socket)), frame.set.spacing);
        let way = (valve.x - low.x).signum();
        let (edge, floor) = (valve.x - way * width / 2.0, high.y + width / 2.0);
        canvas.put(
            None,
            Mark::block(
                Point::new((low.x + high.x) / 2.0, floor - FLAT / 2.0),
                high.x - low.x + width,
                FLAT,
            )
            .rounded(1.0)
            .on(GROUND),
        );
        for chamber in frame.each(Role::Piece) {
            let air = frame.value(chamber);
            let height = FLAT + RISE * air;
            let mut pen = canvas.pen(
                chamber,
                pose(Point::new(frame.at(chamber).x, floor - height / 2.0), 1.0).on(BOARD),
            );
            pen.slab([0.0; 2], [width - 0.06, height], 0.9)
                .blue()
                .button([0.0; 2], 0.46 * air.min(1.0));
        }
        let air = |position: &Position| {
            position
                .all(Role::Piece)
                .map(|chamber| f32::from(position[chamber].value))
                .sum::<f32>()
        };
        let hiss = 1.0 + 1.2 * arch(frame.t) * f32::from(air(frame.before) != air(frame.after));
        let mut pen = canvas.pen(None, pose(Point::new(edge, floor - FLAT / 2.0), 1.0));
        pen.mirrored(way < 0.0)
            .bar([-0.1, 0.0], [0.25, 0.0], 0.16)
            .peak([0.22, 0.0], [0.5, 0.4], -FRAC_PI_2);
        for angle in [1.0, FRAC_PI_2, PI - 1.0] {
            pen.bar(
                (bearing(angle) * 0.62).into(),
                (bearing(angle) * (0.55 + 0.3 * hiss)).into(),
                0.09,
            );
        }
        canvas.landings(frame, 0.9);
        for weight in frame.each(Role::Actor) {
            let mut pen = canvas.pen(weight, frame.pose(weight));
            pen.ring([0.0, -0.48], 0.42, 0.11)
                .slab([0.0; 2], [0.56, 0.68], 0.1)
                .pair(|pen| pen.peak([0.27, 0.0], [0.44, 0.68], 0.0));
            pen.blue().peak([0.0, 0.03], [0.34, 0.3], PI);
        }
        canvas.swallow(Point::new(edge, floor), way * TAU, frame.rush(0.0, 0.8));
        canvas.splash(Point::new(edge, floor), 2.5, frame.act(0.7, 1.0));
    }

    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let air = f32::from(position[part].value);
        match set.part(part).role {
            Role::Piece if air == 0.0 => Vec::new(),
            Role::Piece => {
                let height = FLAT + RISE * air;
                vec![around(
                    at + Point::y() * (set.spacing - height) / 2.0,
                    Point::new(set.spacing, height),
                )]
            }
            _ => vec![around(at, set.figures[part].size)],
        }
    }
}
