//! Screws rise as they are undone. A plank swings from its last, and then drops.

use super::Look;
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::Canvas,
        frame::{Frame, angle_of, arch, lerp},
        pen::{Pen, pose},
        set::Set,
        steady::Wheel,
    },
};
use quintet_rules::blue::{Position, Role, mechanics::screws};
use std::f32::consts::{PI, TAU};

const WIDTH: f32 = 1.2;
const NOTCH: f32 = TAU / 3.0;

#[derive(Debug)]
pub struct Screws;

impl Look for Screws {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let mut planks: Vec<_> = frame
            .each(Role::Control)
            .filter_map(|screw| Some([screw, screws::partner(frame.before, screw)?]))
            .filter(|[one, other]| one < other)
            .collect();
        planks.sort_by_key(|[screw, _]| screws::plank(frame.before, *screw));
        for (height, mut ends) in (0u8..).zip(planks) {
            let layer = 2 * height.min(4);
            ends.sort_by_key(|screw| (frame.after[*screw].gone, frame.before[*screw].gone));
            let [pivot, end] = ends.map(|screw| frame.at(screw));
            let [fall, swing] = ends.map(|screw| 1.0 - frame.presence(screw));
            let (laid, length) = (angle_of(end - pivot), (end - pivot).norm());
            let angle = lerp(laid, PI.copysign(laid), swing + 0.25 * arch(swing * swing));
            let plank = pose(
                pivot + Point::y() * 2.0 * frame.far(pivot) * fall * fall,
                1.0,
            )
            .turned(angle);
            if fall < 1.0 {
                let mut pen = canvas.pen(None, plank.on(layer));
                pen.blue().slab(
                    [0.0, -length / 2.0],
                    [WIDTH + 0.16, length + WIDTH + 0.16],
                    0.45,
                );
                pen.white()
                    .slab([0.0, -length / 2.0], [WIDTH, length + WIDTH], 0.4);
                pen.blue().disc([0.0; 2], 0.3).disc([0.0, -length], 0.3);
            }
            for screw in ends {
                let low = frame.at(screw) + Point::y() * (length - 0.6);
                canvas.reserve(low, low);
                let undone = f32::from(frame.set.part(screw).value) - frame.value(screw);
                let head = frame
                    .pose(screw)
                    .scaled(1.0 + 0.14 * undone)
                    .turned(-NOTCH * undone);
                screw_head(&mut canvas.pen(screw, head.on(layer + 1)));
                if !screws::is_covered(frame.now(), screw) {
                    let mut pen = canvas.pen(screw, head.on(layer + 1));
                    pen.blue().curved_arrow([0.0; 2], 0.47, [1.3, -0.9], 0.07);
                }
            }
        }
        for (order, screw) in (0u8..)
            .zip(frame.each(Role::Control))
            .filter(|_| frame.payoff > 0.0)
        {
            let rolled = frame.act(
                0.06 * f32::from(order % 8),
                0.5 + 0.06 * f32::from(order % 8),
            );
            let hop = Point::new(2.0 * rolled - 1.0, -0.2 * (3.0 * PI * rolled).sin().abs());
            let at = frame.centre() + hop * (frame.set.view.window.size.x / 2.0 + 1.0);
            screw_head(&mut canvas.pen(screw, pose(at, 1.2).turned(12.0 * rolled)));
        }
    }

    fn wheel(&self, set: &Set, _: &Position, part: usize) -> Wheel {
        Wheel::of(set.figures[part].scaled(1.3), NOTCH)
    }
}

fn screw_head(pen: &mut Pen) {
    pen.blue().disc([0.0; 2], 0.72).white().disc([0.0; 2], 0.58);
    pen.blue()
        .bar([-0.15, 0.0], [0.15, 0.0], 0.1)
        .bar([0.0, -0.15], [0.0, 0.15], 0.1);
}
