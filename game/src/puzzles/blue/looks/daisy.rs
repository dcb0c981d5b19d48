//! A daisy's face and the heart above it change with each pluck. At the end the heart fills the screen.

use super::{Look, cast};
use crate::{
    draw::{Mark, Point},
    puzzles::blue::{
        canvas::{BOARD, Canvas, GROUND, PAYOFF},
        frame::{Frame, angle_of},
        pen::{Pen, pose},
    },
};
use quintet_rules::blue::Role;
use std::f32::consts::FRAC_PI_4;

#[derive(Debug)]
pub struct Daisy;

impl Look for Daisy {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let face = frame.the(Role::Actor);
        let (middle, mood) = (frame.at(face), frame.whiteness(face));
        let foot = frame.extent(Role::Control).1.y.max(middle.y + 3.0) + 0.8;
        canvas.put(
            None,
            Mark::stroke(middle, Point::new(middle.x, foot), 0.18).on(GROUND),
        );
        for part in frame.each(Role::Piece).chain(frame.each(Role::Control)) {
            let (figure, plucked) = (frame.set.figures[part], 1.0 - frame.presence(part));
            let is_petal = frame.set.part(part).role == Role::Piece;
            let root = if is_petal {
                middle
            } else {
                Point::new(middle.x, figure.at.y + 0.6)
            };
            let out = figure.at - root;
            let blown = figure.at + out * 0.6 * plucked + Point::y() * 1.5 * plucked * plucked;
            let fall = pose(blown, figure.size.x * (1.0 - plucked.powi(3)));
            let mut pen = canvas.pen(part, fall.turned(angle_of(out) + 2.0 * plucked).on(BOARD));
            if is_petal {
                pen.blue().slab([0.0; 2], [0.84, 1.38], 1.0).white().slab(
                    [0.0; 2],
                    [0.74, 1.28],
                    1.0,
                );
            } else {
                pen.slab([0.0; 2], [0.62, 1.1], 1.0)
                    .bar([0.0; 2], [0.0, 0.92], 0.1)
                    .blue()
                    .bar([0.0, -0.25], [0.0, 0.35], 0.06);
            }
        }
        let mut pen = canvas.pen(face, frame.pose(face));
        pen.blue()
            .disc([0.0; 2], 1.12)
            .white()
            .disc([0.0; 2], 1.0)
            .blue()
            .pair(|pen| pen.disc([0.17, -0.13], 0.13));
        cast::mouth(&mut pen, [0.0, 0.19], 0.46, 2.0 * mood - 1.0);

        let swell = frame.rush(0.0, 0.9);
        let at = (middle - Point::y() * 3.1).lerp(&frame.centre(), frame.act(0.0, 0.5));
        let heart = pose(at, 1.0 + 0.25 * mood + 4.0 * frame.far(at) * swell).on(PAYOFF);
        half_hearts(&mut canvas.pen(None, heart), 1.0 - mood);
        half_hearts(
            canvas
                .pen(None, heart.scaled(0.95 * frame.act(0.1, 0.4)))
                .negative(),
            0.0,
        );
    }
}

fn half_hearts(pen: &mut Pen, broken: f32) {
    let gap = 0.1 * broken;
    pen.pair(|pen| {
        pen.disc([0.2 + gap, -0.14], 0.56)
            .mark(Mark::square(Point::new(gap, 0.06), 0.56).turned(FRAC_PI_4))
    });
    let crack = [
        [0.0, -0.36],
        [-0.08, -0.12],
        [0.08, 0.06],
        [-0.04, 0.24],
        [0.0, 0.46],
    ];
    for leg in crack.windows(2).filter(|_| broken > 0.0) {
        pen.blue().bar(leg[0], leg[1], 1.3 * gap);
    }
}
