//! Sheep hop away from a dog, in a field with one gate. At the end the dog chases its tail.

use super::{Look, cast};
use crate::{
    draw::Point,
    puzzles::blue::{
        canvas::{Canvas, GROUND, LIFTED},
        frame::{Frame, angle_of, arch, towards},
    },
};
use quintet_rules::blue::{Direction, Role};
use std::f32::consts::TAU;

#[derive(Debug)]
pub struct Flock;

impl Look for Flock {
    fn paint(&self, frame: &Frame, canvas: &mut Canvas) {
        let half = frame.set.spacing / 2.0;
        let mut pen = canvas.ground_pen(GROUND);
        for tile in frame.each(Role::Tile) {
            let (spot, at) = (frame.after[tile].at, frame.at(tile));
            let is_fenced = |way: &Direction| frame.after.floor(spot + way.step()).is_none();
            if frame.after.find(Role::Socket, spot).is_some() {
                let inward = Direction::ALL.into_iter().find(|way| !is_fenced(way));
                let out = -inward.map_or(Point::y(), towards);
                pen.peak(
                    (at + out * 0.08 * frame.stir).into(),
                    [0.6, 0.42],
                    angle_of(out),
                )
                .bar(at.into(), (at - out * 0.42).into(), 0.2);
                continue;
            }
            pen.disc(at.into(), frame.set.figures[tile].size.x);
            for out in Direction::ALL.into_iter().filter(is_fenced).map(towards) {
                let [one, other] = [-half, half]
                    .map(|side| (at + out * half + Point::new(out.y, -out.x) * side).into());
                pen.bar(one, other, 0.09).disc(one, 0.24).disc(other, 0.24);
            }
        }
        for sheep in frame.each(Role::Piece) {
            let hop = 0.35 * arch(frame.t) * f32::from(frame.has_moved(sheep));
            let body = frame
                .within(0.7, 1.0)
                .pose(sheep)
                .placed(frame.at(sheep) - Point::y() * hop);
            cast::sheep(&mut canvas.pen(sheep, body));
        }
        let dog = frame.the(Role::Actor);
        cast::dog(
            &mut canvas.pen(
                dog,
                frame
                    .pose(dog)
                    .turned(2.0 * TAU * frame.act(0.0, 0.7))
                    .on(LIFTED),
            ),
        );
        canvas.leads(frame, dog, 0.72);
        canvas.swallow(frame.at(dog), 2.0, frame.rush(0.3, 1.0));
    }
}
