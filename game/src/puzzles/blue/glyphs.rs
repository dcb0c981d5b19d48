//! The marks that say, in every level alike, that a shape is held, turned or led.

use super::{
    canvas::{Canvas, HINT, LIFTED},
    frame::{Frame, angle_of, arch, bearing},
    pen::{Pen, pose},
};
use crate::draw::Point;
use std::f32::consts::{FRAC_PI_2, TAU};

impl Pen<'_> {
    /// A button, for what is held.
    pub fn button(&mut self, at: [f32; 2], diameter: f32) -> &mut Self {
        self.ring(at, diameter, 0.16 * diameter)
            .disc(at, 0.42 * diameter)
    }

    /// An arrow that curves round `centre` from one angle to the other, for what is turned.
    pub fn curved_arrow(
        &mut self,
        centre: [f32; 2],
        radius: f32,
        [from, to]: [f32; 2],
        width: f32,
    ) -> &mut Self {
        let head = Point::from(centre) + bearing(to) * radius;
        let heading = to + FRAC_PI_2.copysign(to - from);
        self.arc(centre, radius, [from, to], width)
            .peak(head.into(), [3.2 * width; 2], heading)
    }

    /// The same with a head at each end, `span` to either side of `angle`.
    pub fn either_way(
        &mut self,
        centre: [f32; 2],
        radius: f32,
        angle: f32,
        span: f32,
        width: f32,
    ) -> &mut Self {
        self.curved_arrow(centre, radius, [angle, angle + span], width)
            .curved_arrow(centre, radius, [angle, angle - span], width)
    }
}

impl Canvas {
    /// An arrowhead at `distance` from `part`, towards each place that it can be led to.
    pub fn leads(&mut self, frame: &Frame, part: usize, distance: f32) {
        let (now, size) = (
            frame.now(),
            (1.0 - arch(frame.t)) * (1.0 - frame.act(0.0, 0.1)),
        );
        for spot in now.landings(part) {
            let angle =
                angle_of(frame.set.look.place(frame.set, now, part, spot) - frame.place(now, part));
            let at = frame.at(part) + bearing(angle) * (distance + 0.05 * frame.stir);
            let mut pen = self.pen(None, pose(at, size).turned(angle).on(LIFTED + 1));
            pen.blue()
                .disc([0.0; 2], 0.56)
                .white()
                .peak([0.0, -0.04], [0.32, 0.28], 0.0);
        }
    }

    /// A ring that closes round a resting finger, wide enough to be seen past it.
    pub fn wait(&mut self, at: Point, share: f32, dp: f32) {
        let (radius, sweep) = (38.0 * dp, [0.0, TAU * share]);
        let mut pen = self.ground_pen(HINT);
        pen.blue().arc(at.into(), radius, sweep, 11.0 * dp);
        pen.white().arc(at.into(), radius, sweep, 5.0 * dp);
    }
}
