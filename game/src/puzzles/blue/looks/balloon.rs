//! A held balloon swells. What is left of it is a thorn, and at the end the thorns burst too.

use super::{Look, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas},
        frame::{Frame, lerp},
        pen::pose,
    },
};
use quintet_rules::blue::{Role, mechanics::balloon};

const THORN: f32 = 0.9;

#[derive(Debug)]
pub struct Balloon;

impl Look for Balloon {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let left = 1.0 - frame.act(0.3, 0.5);
        for part in frame.each(Role::Wall).chain(frame.each(Role::Piece)) {
            let figure = frame.set.figures[part];
            let is_balloon = frame.set.part(part).role == Role::Piece;
            let burst = if is_balloon {
                1.0 - frame.presence(part)
            } else {
                1.0
            };
            let thorn = pose(figure.at, THORN * burst * left).turned(6.0 * frame.act(0.0, 0.5));
            cast::star(&mut canvas.pen(part, thorn.on(BOARD)), 8, 0.17);
            canvas.splash(figure.at, 2.2, frame.act(0.35, 1.0));
            if !is_balloon {
                continue;
            }
            let room = balloon::nearest(frame.before, part).map_or(0.0, |other| {
                let across = frame
                    .before
                    .grip(other)
                    .map_or(THORN, |_| frame.set.figures[other].size.x);
                2.0 * (frame.at(other) - figure.at).norm() - across
            });
            let across = lerp(figure.size.x, room, frame.value(part));
            if frame.is_leaving(part) {
                canvas.splash(figure.at, 0.8 * across, frame.t);
            }
            let whole = frame.within(0.0, 0.05).presence(part);
            let knot = pose(figure.at + Point::y() * across / 2.0, whole);
            canvas
                .pen(part, knot)
                .peak([0.0, 0.04], [0.28, 0.22], 0.0)
                .arc([0.18, 0.3], 0.24, [-0.8, -2.3], 0.06)
                .arc([-0.18, 0.63], 0.24, [0.8, 2.3], 0.06);
            canvas
                .pen(part, pose(figure.at, across * whole))
                .disc([0.0; 2], 1.0)
                .blue()
                .arc([0.0; 2], 0.37, [-1.2, -0.5], 0.055)
                .button([0.0; 2], 0.5 / across);
        }
    }
}
