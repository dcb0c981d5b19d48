//! Teeth mesh, and a white blind rises. At the end the gears fly off their pegs.

use super::{Look, around};
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::{Frame, angle_of, bearing},
        pen::pose,
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, Spot, mechanics::gears};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// The length of one slat, and how many there are to a turn of the winch.
const SLAT: f32 = 0.42;
const SLATS: u8 = 2;

#[derive(Debug)]
pub struct Gears;

impl Look for Gears {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (crank, winch) = (frame.the(Role::Control), frame.the(Role::Actor));
        let teeth = |gear: usize| 2.0 * f32::from(gears::radius(frame.after, gear));
        let mut angles = vec![0.0; frame.set.nodes.len()];
        angles[crank] = FRAC_PI_2 * frame.cycle(4, |position| position[crank].value)
            + 9.0 * frame.rush(0.0, 0.8);
        for (gear, driver) in gears::train(frame.after, crank).into_iter().skip(1) {
            // Where they touch, one has a tooth and the other a gap.
            let contact = angle_of(frame.place(frame.after, gear) - frame.at(driver));
            angles[gear] =
                contact + PI - (PI - (contact - angles[driver]) * teeth(driver)) / teeth(gear);
        }

        let (roller, left) = (frame.at(winch), 1.0 - frame.act(0.1, 0.5));
        let mut pen = canvas.pen(None, pose(roller, left).on(GROUND));
        pen.bar([0.0; 2], [-4.35, 0.0], 0.3);
        let length = frame.value(winch) * f32::from(SLATS);
        for slat in 0..length.ceil() as u8 {
            let shown = (length - f32::from(slat)).min(1.0);
            let foot = 0.2 + SLAT * (length - f32::from(slat));
            pen.slab(
                [-2.9, foot - SLAT * shown / 2.0],
                [2.9, SLAT * shown - 0.07],
                0.3,
            );
        }
        let (first, last) = frame.extent(Role::Piece);
        let shelf = Point::new((first.x + last.x) / 2.0, last.y + 1.55);
        canvas.put(
            None,
            Mark::block(shelf, (last.x - first.x + 2.6) * left, 0.16)
                .rounded(1.0)
                .on(GROUND),
        );
        for peg in frame.each(Role::Socket) {
            canvas
                .pen(peg, frame.pose(peg).scaled(left).on(BOARD))
                .disc([0.0; 2], 1.0)
                .ring([0.0; 2], 2.0, 0.2);
        }
        for gear in frame.each(Role::Piece).chain([crank, winch]) {
            let radius = teeth(gear) / 2.0 * frame.set.spacing;
            let flung = (frame.at(gear) - frame.centre())
                .try_normalize(0.01)
                .unwrap_or(Point::y())
                * 2.0
                * frame.far(frame.centre());
            let at = frame.at(gear) + flung * frame.rush(0.35, 1.0);
            let mut pen = canvas.pen(
                gear,
                pose(at, 1.0)
                    .turned(angles[gear])
                    .on(frame.pose(gear).layer),
            );
            pen.disc([0.0; 2], 2.0 * radius - 0.34);
            for tooth in 0..teeth(gear) as u8 {
                let angle = TAU * f32::from(tooth) / teeth(gear);
                pen.mark(
                    Mark::block(bearing(angle) * (radius - 0.08), 0.3, 0.42)
                        .rounded(0.5)
                        .turned(angle),
                );
            }
            pen.blue().disc([0.0; 2], 0.3);
            if gear == crank {
                pen.bar([0.0; 2], [0.0, -0.5], 0.16)
                    .disc([0.0, -0.5], 0.44)
                    .curved_arrow([0.0; 2], 0.55, [1.0, 4.6], 0.08)
                    .white()
                    .disc([0.0, -0.5], 0.24);
            } else if radius > 0.7 {
                pen.ring([0.0; 2], 1.2 * radius, 0.08);
            }
        }
    }

    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let across = 2.0 * set.spacing * f32::from(gears::radius(position, part));
        vec![around(at, Point::repeat(across.max(0.9)))]
    }

    fn catches(&self, _: &Set, _: usize, _: Spot, point: Point, place: Point) -> bool {
        (point - place).norm() < 0.9
    }
}
