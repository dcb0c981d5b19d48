//! Cats stare in white beams, which go out under a finger. At the end they all fall asleep.

use super::{Look, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND},
        frame::Frame,
        pen::pose,
    },
};
use quintet_rules::blue::{Direction, Role};
use std::f32::consts::{FRAC_PI_2, PI};

const BEAM: f32 = 1.4;

#[derive(Debug)]
pub struct Tiptoe;

impl Look for Tiptoe {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let floor = frame.extent(Role::Piece).1.y + 0.9;
        let asleep = |cat: usize| {
            frame
                .within(0.0, 0.2)
                .blend(|position| position[cat].trace)
                .max(frame.act(0.0, 0.3))
        };
        for cat in frame.each(Role::Control) {
            let head = frame.pose(cat);
            let (top, on) = (head.at.y + 0.5 * head.size.y, 1.0 - asleep(cat));
            let (middle, length) = ((top + floor) / 2.0, floor - top);
            let mut pen = canvas.pen(None, pose(Point::new(head.at.x, middle), 1.0).on(GROUND));
            pen.slab([0.0; 2], [0.6 * BEAM * on, length], 0.0)
                .pair(|pen| pen.peak([0.29 * BEAM * on, 0.0], [0.62 * BEAM * on, length], 0.0));
            let nod = frame.act(0.3, 0.6) * 0.5;
            let mut pen = canvas.pen(cat, head.turned(nod).scaled(1.0 - frame.act(0.7, 1.0)));
            cast::cat(&mut pen, asleep(cat));
            pen.blue()
                .disc([0.0, 0.56], 0.5)
                .white()
                .disc([0.0, 0.56], 0.42)
                .blue()
                .button([0.0, 0.56], 0.3);
        }
        let running = frame.within(0.2, 1.0);
        for mouse in frame.each(Role::Piece) {
            let at = running.at(mouse);
            let (first, last) = frame.extent(Role::Control);
            let goes_left = Direction::of(frame.after[mouse].value) == Direction::Left;
            let goal = Point::new(
                if goes_left {
                    first.x - 1.35
                } else {
                    last.x + 1.35
                },
                at.y,
            );
            let mut pen = canvas.pen(
                None,
                pose(goal, frame.within(0.85, 1.0).presence(mouse)).on(BOARD),
            );
            pen.mirrored(goes_left)
                .peak([0.0; 2], [0.66, 0.8], FRAC_PI_2)
                .blue()
                .disc([-0.22, 0.1], 0.18)
                .disc([0.03, 0.0], 0.12)
                .disc([-0.26, -0.14], 0.1);
            let step =
                0.12 * (5.0 * PI * running.t).sin().abs() * f32::from(frame.has_moved(mouse));
            let is_lit = frame
                .each(Role::Control)
                .any(|cat| (frame.at(cat).x - at.x).abs() < BEAM / 2.0 * (1.0 - asleep(cat)));
            let body = frame
                .within(0.85, 1.0)
                .pose(mouse)
                .placed(at - Point::y() * step);
            let mut pen = canvas.pen(mouse, body);
            if is_lit {
                pen.negative();
            }
            cast::mouse(pen.mirrored(goes_left));
        }
    }
}
