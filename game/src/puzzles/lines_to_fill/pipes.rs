//! Draws a line as a pipe that flows from cell to cell.

use super::{
    PipeLook,
    bridges::{Bridge, arch},
    drawing::Drawing,
    tubes::{Finish, Ring},
};
use crate::{
    draw::{Stamp, palette::pick},
    motion::{Ease, Tween, Tweens},
};
use fyrox::core::{algebra::Vector3, color::Color};
use std::f32::consts::FRAC_PI_2;

/// The straight pieces that make up a bend.
const BEND_STEPS: u8 = 8;
/// How much wider a pipe looks at the top of a bridge.
const ARCH_SWELL: f32 = 0.08;

#[derive(Clone, Debug)]
pub struct Pipe {
    pub line: u8,
    /// The centres of its cells. While it pulls back, those that it is leaving are still here.
    path: Vec<Vector3<f32>>,
    /// How many cells along the path its head is.
    reach: Tween,
    held: Tween,
}

/// A pipe as it stands in one frame.
pub struct Extrusion<'a> {
    pipe: &'a Pipe,
    color: Color,
    rings: Vec<Ring>,
    /// The centre and the width of each end.
    start: (Vector3<f32>, f32),
    head: (Vector3<f32>, f32),
}

impl Pipe {
    pub fn new(line: u8) -> Self {
        Self {
            line,
            path: Vec::new(),
            reach: Tween::default(),
            held: Tween::default(),
        }
    }

    /// Flows on to cover `path`, from as much of it as is covered already.
    pub fn follow(&mut self, path: Vec<Vector3<f32>>, look: &PipeLook, tweens: &mut Tweens) {
        let shared = self
            .path
            .iter()
            .zip(&path)
            .take_while(|(old, new)| old == new)
            .count();
        let (mut from, to) = (
            tweens.value(&self.reach),
            path.len().saturating_sub(1) as f32,
        );
        if shared < path.len() {
            from = from.min(shared.saturating_sub(1) as f32);
            self.path = path;
        } else if to == self.reach.target() {
            return;
        }
        let seconds = look.flow_seconds * (to - from).abs().max(1.0).sqrt();
        self.reach = tweens.start(from, to, Ease::Out.over(seconds));
    }

    /// The centres of the cells that it has reached.
    pub fn covered(&self, tweens: &Tweens) -> &[Vector3<f32>] {
        let reached = (tweens.value(&self.reach) + 1.1) as usize;
        &self.path[..reached.min(self.path.len())]
    }

    pub fn hold(&mut self, held: bool, look: &PipeLook, tweens: &mut Tweens) {
        tweens.steer(
            &mut self.held,
            f32::from(held),
            Ease::Back.over(1.5 * look.flow_seconds),
        );
    }

    /// `girth` scales its widths.
    pub fn extrude(&self, look: &PipeLook, girth: f32, drawing: &Drawing) -> Option<Extrusion<'_>> {
        let (reach, unit) = (drawing.tweens.value(&self.reach), drawing.cell * girth);
        let rings = rounded(&self.path, reach, look.bend, look.width * unit);
        let swell = look.swell * drawing.tweens.value(&self.held);
        // Until a line has left its start, the start is what is held.
        let left = reach.min(1.0);
        let start = look.start_width * (1.0 + 0.1 * drawing.pulse) * (1.0 + swell * (1.0 - left));
        let head = look.width + (look.head_width * (1.0 + swell) - look.width) * left;
        Some(Extrusion {
            pipe: self,
            color: pick(&look.colors, self.line),
            start: (rings.first()?.centre, start * unit),
            head: (rings.last()?.centre, head * unit),
            rings,
        })
    }
}

impl Extrusion<'_> {
    pub fn draw_shadow(&self, drawing: &mut Drawing) {
        drawing.shadow_of_tube(self.rings.iter().copied());
        if self.rings.len() > 1 {
            drawing.shadow_of_ball(self.head.0, self.head.1);
        }
    }

    /// All of it, as if it went under every bridge.
    pub fn draw(&self, drawing: &mut Drawing) {
        let finish = Finish::Glossy(self.color);
        drawing.tubes.tube(self.rings.iter().copied(), finish);
        drawing.tubes.ball(self.head.0, self.head.1, finish);
        drawing.shadow_of_ball(self.start.0, self.start.1);
        drawing.tubes.ball(self.start.0, self.start.1, finish);
    }

    /// The white spots on its ends, each after its centre.
    pub fn spots(&self) -> [(Vector3<f32>, Stamp); 2] {
        [(self.start, 0.36), (self.head, 0.28)]
            .map(|((at, width), share)| (at, Stamp::at(at, width * share, Color::WHITE)))
    }

    /// The part that goes over `bridge`, if one does.
    pub fn draw_over(&self, bridge: &Bridge, drawing: &mut Drawing) {
        let (finish, reach) = (
            Finish::Glossy(self.color),
            drawing.tweens.value(&self.pipe.reach),
        );
        for (index, pair) in (1u16..).zip(self.pipe.path.windows(2)) {
            let (way, past) = (pair[1] - pair[0], reach - f32::from(index));
            if pair[1] != bridge.centre || way.x.abs() < way.z.abs() || past < -0.9 {
                continue;
            }
            let [from, to] = [-0.5, past.clamp(-0.5, 0.5)].map(|along| along * way.x.signum());
            let rings = arch(bridge.centre, drawing.cell, from, to).map(|(ring, height)| Ring {
                width: self.rings[0].width * (1.0 + ARCH_SWELL * height),
                ..ring
            });
            drawing.tubes.tube(rings, finish);
            if past < 0.9 {
                drawing.tubes.ball(self.head.0, self.head.1, finish);
            }
        }
    }
}

/// A tube along the first `reach` cells of `path`, with its bends rounded.
fn rounded(path: &[Vector3<f32>], reach: f32, bend: f32, width: f32) -> Vec<Ring> {
    let whole = (reach as usize + 1).min(path.len());
    let mut through = path[..whole].to_vec();
    if let (Some(&last), Some(next), true) =
        (through.last(), path.get(whole), reach.fract() > 0.001)
    {
        through.push(last.lerp(next, reach.fract()));
    }
    let ring = |centre, way: Vector3<f32>| Ring {
        centre,
        heading: way.try_normalize(0.0).unwrap_or(Vector3::x()),
        width,
    };
    let mut rings = match through[..] {
        [] => Vec::new(),
        [start] => vec![ring(start, Vector3::x())],
        [start, next, ..] => vec![ring(start, next - start)],
    };
    for three in through.windows(3) {
        let (corner, back, on) = (three[1], three[0] - three[1], three[2] - three[1]);
        if back.cross(&on).norm() > 0.01 * back.norm() * on.norm() {
            let radius = (bend * back.norm()).min(on.norm());
            let (back, on) = (back.normalize(), on.normalize());
            rings.extend((0..=BEND_STEPS).map(|step| {
                let (sin, cos) = (FRAC_PI_2 * f32::from(step) / f32::from(BEND_STEPS)).sin_cos();
                let centre = corner + (back * (1.0 - sin) + on * (1.0 - cos)) * radius;
                ring(centre, on * sin - back * cos)
            }));
        }
    }
    if let [.., before, head] = through[..] {
        rings.push(ring(head, head - before));
    }
    rings
}
