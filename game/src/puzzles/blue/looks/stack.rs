//! Bars turn over as a block. The pyramid rises to fill the screen.

use super::{Look, around};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{Canvas, LIFTED, PIECES},
        frame::{Frame, arch},
        set::Set,
    },
};
use fyrox::core::math::Rect;
use quintet_rules::blue::{Position, Role, mechanics::stack};
use std::f32::consts::PI;

#[derive(Debug)]
pub struct Stack;

impl Look for Stack {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let (top, bottom) = frame.after.layout().bounds(&[Role::Piece]);
        let foot = frame.set.cell(bottom) + Point::y() * frame.set.spacing / 2.0;
        for bar in frame.each(Role::Piece) {
            let mut mark = frame
                .mark(bar)
                .stretched(0.55 + 0.45 * frame.value(bar), 1.0)
                .on(PIECES);
            if let Some(cause) = frame
                .cause
                .filter(|cause| frame.before[bar].at.y <= frame.before[cause.part].at.y)
            {
                let pivot = (frame.set.cell(top) + frame.place(frame.before, cause.part)) / 2.0;
                let turned = mark.placed(frame.place(frame.before, bar)).about(
                    pivot,
                    PI * frame.t,
                    1.0 - 0.3 * arch(frame.t),
                );
                mark = turned.moved(-Point::y() * 0.6 * arch(frame.t)).on(LIFTED);
            }
            if frame.payoff == 0.0 {
                canvas.drain(
                    bar,
                    mark,
                    frame.blend(|position| !stack::is_settled(position, bar)),
                );
            } else {
                let risen = mark.grown(0.14 * frame.act(0.0, 0.25)).about(
                    foot,
                    0.0,
                    1.0 + 1.6 * frame.far(foot) * frame.rush(0.2, 1.0) / 3.0,
                );
                canvas.fuse(
                    bar,
                    risen.moved(Point::y() * frame.far(foot) * frame.act(0.2, 0.8)),
                );
            }
        }
    }

    fn reach(&self, set: &Set, position: &Position, part: usize, at: Point) -> Vec<Rect<f32>> {
        let width = set.figures[part].size.x * (0.55 + 0.45 * f32::from(position[part].value));
        vec![around(at, Point::new(width.max(3.0), set.spacing))]
    }
}
