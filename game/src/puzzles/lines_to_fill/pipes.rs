//! Draws a line as a pipe that flows from cell to cell.

use super::PipeLook;
use crate::{
    draw::{
        Stamp,
        palette::{mix, pick},
    },
    motion::{Ease, Tween, Tweens},
};
use fyrox::core::{algebra::Vector3, color::Color};

/// The straight pieces that make up a bend.
const BEND_STEPS: u8 = 6;
/// In cells: how far a pipe's dark underside shows below it.
const THICKNESS: f32 = 0.055;
/// Pipes hide each other by height, so these keep the parts in order.
const UNDERSIDE: f32 = -1.0;
const KNOB: f32 = 1.0;

#[derive(Clone, Debug)]
pub struct Pipe {
    pub line: u8,
    /// The centres of its cells. While it pulls back, those that it is leaving are still here.
    path: Vec<Vector3<f32>>,
    /// How many cells along the path its head is.
    reach: Tween,
    held: Tween,
}

/// Stamps for the board's shapes.
#[derive(Default)]
pub struct Drawing {
    pub pipes: Vec<Stamp>,
    pub dots: Vec<Stamp>,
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

    /// `cell` is the side of a cell, and `pulse` runs from 0 to 1.
    pub fn draw(
        &self,
        look: &PipeLook,
        cell: f32,
        pulse: f32,
        tweens: &Tweens,
        drawing: &mut Drawing,
    ) {
        let color = pick(&look.colors, self.line);
        let reach = tweens.value(&self.reach);
        let points = rounded(&self.path, reach, look.bend);
        let (Some(&start), Some(&head)) = (points.first(), points.last()) else {
            return;
        };
        let swell = 1.0 + look.swell * tweens.value(&self.held);
        // Until a line has left its start, the start is what is held.
        let left = reach.min(1.0);
        let knobs = [
            (
                start,
                look.start_width * (1.0 + 0.1 * pulse) * (swell + (1.0 - swell) * left),
                0.4,
            ),
            (head, look.head_width * swell * left, 0.3),
        ];
        let underside = Vector3::new(0.0, UNDERSIDE, THICKNESS * cell);
        for (shift, color) in [
            (underside, mix(color, Color::BLACK, 0.38)),
            (Vector3::zeros(), color),
        ] {
            let lengths = points.windows(2).map(|ends| {
                Stamp::between(ends[0] + shift, ends[1] + shift, look.width * cell, color)
            });
            drawing.pipes.extend(lengths);
            let above = shift + Vector3::y() * if shift.y < 0.0 { 0.0 } else { KNOB };
            drawing
                .pipes
                .extend(knobs.map(|(at, width, _)| Stamp::at(at + above, width * cell, color)));
        }
        drawing
            .dots
            .extend(knobs.map(|(at, width, dot)| Stamp::at(at, width * dot * cell, Color::WHITE)));
    }
}

/// The corners of a line along the first `reach` cells of `path`, with its bends rounded.
fn rounded(path: &[Vector3<f32>], reach: f32, bend: f32) -> Vec<Vector3<f32>> {
    let whole = (reach as usize + 1).min(path.len());
    let mut through = path[..whole].to_vec();
    if let (Some(&last), Some(next), true) = (through.last(), path.get(whole), reach.fract() > 0.0)
    {
        through.push(last.lerp(next, reach.fract()));
    }
    let mut points: Vec<_> = through.first().copied().into_iter().collect();
    for three in through.windows(3) {
        let (corner, back, on) = (three[1], three[0] - three[1], three[2] - three[1]);
        if back.cross(&on).norm() > 0.01 * back.norm() * on.norm() {
            let radius = (bend * back.norm()).min(on.norm());
            let (from, to) = (
                corner + back.normalize() * radius,
                corner + on.normalize() * radius,
            );
            points.extend((0..=BEND_STEPS).map(|step| {
                let t = f32::from(step) / f32::from(BEND_STEPS);
                from.lerp(&corner, t).lerp(&corner.lerp(&to, t), t)
            }));
        }
    }
    points.extend(through.iter().skip(1).next_back());
    points
}
