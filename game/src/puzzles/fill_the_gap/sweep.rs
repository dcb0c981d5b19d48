//! The light that runs along cleared lines, from where the piece landed.

use super::marks::area;
use crate::{
    draw::{Stamp, palette::faded},
    kit::Grid,
    motion::{Tween, Tweens},
};
use fyrox::core::{algebra::Vector3, color::Color};
use quintet_rules::Cell;

/// The share of its time in which the light spreads. In the rest it thins away.
const SPREAD: f32 = 0.55;

#[derive(Clone, Debug)]
pub struct Sweep {
    pub lines: Vec<Vec<Cell>>,
    pub landing: Vector3<f32>,
    pub color: Color,
    pub timer: Tween,
}

impl Sweep {
    /// With reduced motion the lines stand lit instead.
    pub fn stamps(&self, grid: &Grid, tweens: &Tweens) -> Vec<Stamp> {
        if tweens.has_ended(&self.timer) {
            return Vec::new();
        }
        let spent = if tweens.is_calm() {
            SPREAD
        } else {
            tweens.value(&self.timer)
        };
        let spread = (spent / SPREAD).min(1.0);
        let left = ((1.0 - spent) / (1.0 - SPREAD)).min(1.0);
        let beams = self.lines.iter().flat_map(|line| {
            let (centre, size) = area(grid, line.iter().copied());
            let (low, high) = (centre - size / 2.0, centre + size / 2.0);
            let from = self.landing.sup(&low).inf(&high);
            let reach = Vector3::repeat(grid.spacing().max(spread * size.max()));
            let (low, high) = ((from - reach).sup(&low), (from + reach).inf(&high));
            [(1.0, self.color), (0.45, Color::WHITE)].map(|(width, color)| {
                let thickness = grid.spacing() * width * left;
                let size = (high - low).add_scalar(thickness - grid.spacing());
                Stamp::filling((low + high) / 2.0, size, thickness, faded(color, left))
            })
        });
        beams.collect()
    }
}
