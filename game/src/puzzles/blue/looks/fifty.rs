//! The 0 reels in the 5 and fattens into a ball. That wakes, and the chapter's cast takes a bow.

use super::{Look, around, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas, LIFTED},
        frame::{Frame, arch, bearing, during, lerp},
        pen::{Pen, pose},
        set::Set,
        steady::Wheel,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, Spot, mechanics::fifty};
use std::f32::consts::{FRAC_PI_2, TAU};

const ROPE: f32 = 0.8;
/// The width of the ball, as a share of the spool's figure.
const BALL: f32 = 0.7;
const CAST: [fn(&mut Pen); 8] = [
    cast::hen,
    cast::ghost,
    cast::sheep,
    cast::dog,
    |pen| cast::owl(pen, cast::Quirks::default()),
    |pen| cast::penguin(pen, 1.0),
    |pen| cast::cat(pen, 0.0),
    cast::mouse,
];

#[derive(Debug)]
pub struct Fifty;

impl Look for Fifty {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let route = frame.route();
        let wound =
            |spool: usize| 1.0 - frame.value(spool) / f32::from(frame.set.part(spool).value);
        let reeled = frame.each(Role::Control).map(wound).next().unwrap_or(0.0);
        for end in frame.each(Role::Actor) {
            let (head, mut pen) = (frame.progress(end), canvas.ground_pen(BOARD));
            for (order, leg) in (0u8..).map(f32::from).zip(route.windows(2)) {
                let [from, to] = [reeled * head, head].map(|along| (along - order).clamp(0.0, 1.0));
                let [one, other] = [from, to].map(|share| leg[0].lerp(&leg[1], share).into());
                pen.bar(
                    one,
                    other,
                    ROPE * f32::from(from < to) * during(reeled, 1.0, 0.8),
                );
                for dot in [0.35, 0.65, 1.0].into_iter().filter(|dot| *dot > to) {
                    pen.disc(leg[0].lerp(&leg[1], dot).into(), 0.16);
                }
            }
            knob(&mut canvas.pen(end, frame.pose(end).on(LIFTED)));
        }
        for spool in frame
            .each(Role::Control)
            .filter(|spool| frame.presence(*spool) == 1.0)
        {
            let (figure, turned) = (frame.set.figures[spool], wound(spool));
            let (width, height) = (
                BALL * figure.size.x,
                lerp(figure.size.y + ROPE, BALL * figure.size.y, turned.powi(3)),
            );
            let mut pen = canvas.pen(None, pose(figure.at, 1.0));
            pen.slab([0.0; 2], [width, height], 1.0);
            pen.blue().slab(
                [0.0; 2],
                [width, height].map(|side| (side - 2.0 * ROPE) * (1.0 - turned)),
                1.0,
            );
            let hooked = frame.blend(|position| position.only(Role::Actor).is_none());
            let (angle, arm) = (FRAC_PI_2 * (4.0 - frame.value(spool)), 0.5 * (width - ROPE));
            pen.curved_arrow([0.0; 2], arm, [angle + 0.7, angle + 1.7], 0.09 * hooked);
            knob(&mut canvas.pen(
                None,
                pose(figure.at + bearing(angle) * arm, 0.7 * hooked).on(LIFTED),
            ));
        }
        let ball = frame.the(Role::Piece);
        let (ready, swollen) = (frame.blend(fifty::is_unwritten), 1.0 - frame.presence(ball));
        let across = frame.set.figures[ball].size.x
            * f32::from(ready > 0.0)
            * (1.0 + 0.6 * swollen * (1.0 - frame.act(0.0, 0.1)));
        let middle = frame.at(ball);
        let mut pen = canvas.pen(ball, pose(middle, across).on(LIFTED));
        pen.disc([0.0; 2], 1.0)
            .blue()
            .button([0.0; 2], 0.3 * ready * (1.0 - swollen));
        let (awake, wink) = (frame.act(0.0, 0.08), arch(frame.act(0.62, 0.72)));
        pen.disc([-0.17, -0.12], 0.12 * awake).slab(
            [0.17, -0.12],
            [0.12 * awake, 0.12 - 0.09 * wink],
            1.0,
        );
        cast::mouth(&mut pen, [0.0, 0.17], 0.5 * awake, 1.0);
        for (order, actor) in (0u8..).zip(CAST) {
            let cue = 0.05 + 0.045 * f32::from(order);
            let entered = frame.act(cue, cue + 0.1);
            let bow = arch(frame.act(0.52, 0.66));
            let at = middle + bearing(TAU * f32::from(order) / 8.0 + frame.payoff) * 2.2 * entered;
            actor(&mut canvas.pen(
                None,
                pose(at + Point::y() * 0.2 * bow, 1.15 * entered).turned(0.5 * bow),
            ));
        }
        canvas.swallow(middle, TAU, frame.rush(0.72, 0.92));
        canvas.splash(middle, 6.0, frame.act(0.88, 1.0));
    }

    fn place(&self, set: &Set, position: &Position, part: usize, spot: Spot) -> Point {
        match set.part(part).role {
            Role::Piece if fifty::is_unwritten(position) => set.bounds.center(),
            role => set.seat(role, spot),
        }
    }

    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let size = set.figures[part].size;
        match set.part(part).role {
            Role::Piece if !fifty::is_unwritten(position) => Vec::new(),
            Role::Control => vec![around(at, Point::new(BALL * size.x, size.y))],
            _ => vec![around(at, size)],
        }
    }

    fn wheel(&self, set: &Set, position: &Position, part: usize) -> Wheel {
        let (figure, angle) = (
            set.figures[part],
            FRAC_PI_2 * f32::from(4 - position[part].value),
        );
        let handle = figure.at + bearing(angle) * 0.5 * (BALL * figure.size.x - ROPE);
        Wheel {
            pivot: figure.at,
            handle,
            notch: FRAC_PI_2,
        }
    }
}

fn knob(pen: &mut Pen) {
    pen.blue()
        .disc([0.0; 2], 1.2)
        .white()
        .ring([0.0; 2], 1.04, 0.24);
}
