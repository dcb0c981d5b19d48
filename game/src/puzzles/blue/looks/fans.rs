//! Each miniature turns one fan over the dial, which at the end spins shut like an iris.

use super::{Look, around};
use crate::{
    draw::{Ink, Mark, Point},
    puzzles::blue::{
        arrows::{self, Arrow},
        canvas::{BOARD, Canvas, GROUND, LIFTED, PIECES},
        frame::{Frame, bearing},
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Direction, Position, Role, mechanics::fans};
use std::f32::consts::TAU;

const HOUR: f32 = TAU / fans::HOURS as f32;

/// From its edge to the tip of each arrow.
const PAST_MINIATURE: f32 = 0.2;

#[derive(Debug)]
pub struct Fans;

impl Look for Fans {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (spin, open) = (TAU * frame.rush(0.0, 1.0), 1.0 - frame.act(0.35, 1.0));
        for dial in frame.each(Role::Socket) {
            let face = frame.mark(dial).scaled(open);
            canvas.put(dial, face.on(GROUND));
            for hour in hours(frame, dial, spin) {
                canvas.put(dial, blade(face, hour).on(BOARD));
            }
            for (badge, fan) in (0..).zip(frame.each(Role::Control)) {
                let turn = (frame.cycle(fans::HOURS, |position| position[fan].value)
                    + frame.pull(fan).x)
                    * HOUR;
                let miniature = frame.mark(fan).scaled(1.0 - frame.act(0.0, 0.25));
                canvas.put(fan, miniature.on(GROUND));
                for hour in hours(frame, fan, turn) {
                    canvas.put(fan, blade(miniature, hour).on(BOARD));
                    canvas.put(dial, blade(face, hour + spin).on(BOARD + 1));
                    // Each fan wears its badge at a radius of its own, so that one under another is seen.
                    let at = face.at
                        + bearing(hour + spin) * face.size.x * (0.43 - 0.09 * f32::from(badge % 3));
                    canvas.symbol(dial, badge, Mark::square(at, 0.24 * open).on(LIFTED));
                }
                canvas.put(fan, miniature.scaled(0.4).inked(Ink::Outlined).on(PIECES));
                canvas.symbol(fan, badge, miniature.scaled(0.19).on(LIFTED));
                for way in [Point::x(), -Point::x()] {
                    let tip = miniature.at
                        + way * (miniature.size.x / 2.0 + PAST_MINIATURE + 0.04 * frame.stir);
                    canvas.chevron(fan, miniature.placed(tip).scaled(0.11), way);
                }
            }
        }
    }

    fn reach(&self, set: &Set, _: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        vec![around(
            at,
            set.figures[part].size + Point::x() * 2.0 * PAST_MINIATURE,
        )]
    }

    fn constrain(&self, _: &Set, _: &Position, _: usize, pull: Point) -> Point {
        Point::new(pull.x, 0.0)
    }

    fn arrows(&self, set: &Set, _: &Position, part: usize) -> Vec<Arrow> {
        let miniature = set.figures[part];
        let distance = Point::repeat(miniature.size.x / 2.0 + PAST_MINIATURE);
        arrows::swipes(miniature.at, distance, [Direction::Left, Direction::Right])
    }
}

/// The angle of each hour in the pattern of `part`, turned by `turn`.
fn hours<'a>(frame: &Frame<'a>, part: usize, turn: f32) -> impl Iterator<Item = f32> + 'a {
    let numbers = frame.after.layout().pattern(part).numbers().iter();
    numbers.map(move |hour| f32::from(*hour) * HOUR + turn)
}

fn blade(disc: Mark, angle: f32) -> Mark {
    Mark::wedge(disc.at, disc.size.x, angle, HOUR).inked(Ink::Outlined)
}
