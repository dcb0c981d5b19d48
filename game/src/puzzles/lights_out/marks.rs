//! Draws a board's rules: digits that count a light down, each button's pattern, and arrows where an
//! edge wraps. Lengths are in cells.

use super::{MarkColors, button::Lamp, layout::Layout};
use crate::draw::{
    Stamp,
    palette::{faded, mix},
};
use fyrox::core::algebra::Vector3;
use quintet_rules::{
    Cell,
    lights_out::{Offset, Pattern, Shape, States},
};
use std::f32::consts::PI;

/// The points of a stroke, as X and Z, in a 1 and in a 2.
const DIGITS: [[[f32; 2]; 2]; 8] = [
    [[-0.08, -0.11], [-0.11, -0.11]],
    [[-0.03, -0.15], [-0.07, -0.17]],
    [[0.02, -0.19], [0.0, -0.19]],
    [[0.02, -0.15], [0.08, -0.17]],
    [[0.02, -0.09], [0.11, -0.09]],
    [[0.02, 0.0], [0.07, 0.0]],
    [[0.02, 0.18], [-0.11, 0.18]],
    [[0.02, 0.18], [0.12, 0.18]],
];

pub struct Marks<'a> {
    layout: &'a Layout,
    shape: &'a Shape,
    colors: MarkColors,
    unit: f32,
}

impl<'a> Marks<'a> {
    pub fn new(layout: &'a Layout, shape: &'a Shape, colors: MarkColors) -> Self {
        Self {
            layout,
            shape,
            colors,
            unit: layout.grid.spacing(),
        }
    }

    /// All that shows at rest, on and beside buttons that look like these.
    pub fn ink(&self, lamps: impl Iterator<Item = (Cell, Lamp)>) -> Vec<Stamp> {
        let (wiring, mut stamps) = (self.shape.wiring(), Vec::new());
        for (cell, lamp) in lamps {
            if wiring.states == States::Three && lamp.glow > 0.0 {
                stamps.extend(self.digit(cell, lamp));
            }
            if !wiring.patterns.is_empty() {
                stamps.extend(self.spokes(cell, lamp));
            }
            stamps.extend(self.arrows(cell, lamp));
        }
        stamps
    }

    /// Light on its way from `press` to what it flips, having gone `share` of the way. Over an edge
    /// it is seen twice: as it leaves, and as it comes back.
    pub fn pulses(&self, press: Cell, share: f32) -> Vec<Stamp> {
        let has_patterns = !self.shape.wiring().patterns.is_empty();
        let color = faded(self.colors.pulse, (PI * share).sin().sqrt());
        let pulse = |cell, way: Vector3<f32>, head: f32| {
            let at = |along| self.layout.top(cell) + way * along;
            Stamp::between(
                at(head - 0.25 * (1.0 - share)),
                at(head),
                0.6 * self.unit,
                color,
            )
        };
        let mut stamps = Vec::new();
        for other in self.shape.reached_by(press).filter(|_| share < 1.0) {
            let way = self.way(other.offset);
            if has_patterns || other.is_over_edge {
                stamps.push(pulse(press, way, share));
            }
            if other.is_over_edge {
                stamps.push(pulse(other.cell, way, share - 1.0));
            }
        }
        stamps
    }

    /// A 1 grows as a light comes on, and bends into a 2 as it doubles.
    fn digit(&self, cell: Cell, lamp: Lamp) -> impl Iterator<Item = Stamp> {
        // It makes way for a pattern.
        let is_alone = self.shape.wiring().patterns.is_empty();
        let (size, aside) = if is_alone { (1.0, 0.0) } else { (0.55, 0.2) };
        let size = size * lamp.glow.min(1.0) * self.unit;
        let middle = self.middle(cell, lamp) + self.way([1, 1]) * aside;
        let points = DIGITS.map(|ends| {
            let [one, two] = ends.map(|[x, z]| Vector3::new(x, 0.0, z));
            middle + one.lerp(&two, (lamp.glow - 1.0).max(0.0)) * size
        });
        (1..points.len()).map(move |end| {
            Stamp::between(points[end - 1], points[end], 0.1 * size, self.colors.on_lit)
        })
    }

    /// A line towards each light that the button flips.
    fn spokes(&self, cell: Cell, lamp: Lamp) -> impl Iterator<Item = Stamp> {
        let middle = self.middle(cell, lamp);
        let color = mix(self.colors.on_dark, self.colors.on_lit, lamp.glow.min(1.0));
        let offsets = self.shape.wiring().pattern(cell).offsets();
        let width = if offsets.len() > 4 { 0.075 } else { 0.1 } * self.unit;
        // Every pattern is the same when turned half round, so one line is two spokes.
        let halves = offsets.iter().filter(|offset| **offset > [0, 0]);
        halves.map(move |&offset| {
            let reach = self.way(offset).normalize() * 0.175 * self.unit;
            Stamp::between(middle - reach, middle + reach, width, color)
        })
    }

    /// An arrow on each far edge that leads to the button, and shows its light there.
    fn arrows(&self, cell: Cell, lamp: Lamp) -> impl Iterator<Item = Stamp> {
        let color = mix(self.colors.arrow, lamp.color, lamp.glow.min(1.0));
        let sides = Pattern::Plus.offsets().iter();
        let others = sides.filter_map(move |&side| self.shape.neighbour(cell, side));
        others
            .filter(|other| other.is_over_edge)
            .flat_map(move |other| {
                let out = -self.way(other.offset);
                let tip = self.layout.grid.centre(other.cell)
                    + out * 0.76
                    + Vector3::y() * 0.07 * self.unit;
                [-0.16, 0.16].map(|side| {
                    let end = tip - out * 0.14 + out.cross(&Vector3::y()) * side;
                    Stamp::between(end, tip, 0.1 * self.unit, color)
                })
            })
    }

    /// The camera is tilted, so what looks like the middle of a cap is in front of its top.
    fn middle(&self, cell: Cell, lamp: Lamp) -> Vector3<f32> {
        self.layout.top(cell) + Vector3::new(0.0, lamp.lift, 0.11 * self.unit)
    }

    fn way(&self, [rows, cols]: Offset) -> Vector3<f32> {
        Vector3::new(cols.into(), 0.0, rows.into()) * self.unit
    }
}
