//! A rounded rectangle with smooth edges.

use super::pixel_scale;
use crate::draw::palette::{faded, mix};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    gui::draw::{Draw, DrawingContext, Vertex},
};
use std::f32::consts::FRAC_PI_2;

/// The look of a card, a button or a piece of art. The default is invisible.
#[derive(Clone, Debug, PartialEq, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1c8f4e67-3b92-4a05-b7d4-95e2c6a80f13")]
#[visit(optional)]
pub struct Plate {
    /// The fill at the top edge.
    pub top: Color,
    /// The fill at the bottom edge.
    pub bottom: Color,
    /// The fill in the middle, unless it is transparent.
    pub core: Color,
    /// Of the corners. A large one makes a circle or a pill.
    #[reflect(min_value = 0.0)]
    pub radius: f32,
    /// A thin line along the edge.
    pub outline: Color,
    /// A glow or a shadow around the edge.
    pub glow: Color,
    /// How far the glow reaches.
    #[reflect(min_value = 0.0)]
    pub glow_size: f32,
}

const OUTLINE_WIDTH: f32 = 1.5;
/// Shares of a glow's reach, with its strength there.
const GLOW_FALLOFF: [(f32, f32); 4] = [(0.2, 0.55), (0.45, 0.2), (0.7, 0.05), (1.0, 0.0)];

impl Default for Plate {
    fn default() -> Self {
        Self::flat(Color::TRANSPARENT, 0.0)
    }
}

impl Plate {
    /// A plate of one colour.
    pub const fn flat(color: Color, radius: f32) -> Self {
        Self {
            top: color,
            bottom: color,
            core: Color::TRANSPARENT,
            radius,
            outline: Color::TRANSPARENT,
            glow: Color::TRANSPARENT,
            glow_size: 0.0,
        }
    }

    /// Pushes triangles, which the caller commits.
    pub(super) fn paint(&self, ctx: &mut DrawingContext, area: Rect<f32>) {
        if area.size.min() <= 0.0
            || [self.top, self.bottom, self.outline, self.glow]
                .iter()
                .all(|c| c.a == 0)
        {
            return;
        }
        let pixel = 1.0 / pixel_scale(ctx);
        let edge = Edge::new(area, self.radius, pixel);
        let half = pixel / 2.0;
        if self.glow.a > 0 {
            let mut inner = edge.ring(ctx, -half, |_| self.glow);
            for (share, strength) in GLOW_FALLOFF {
                let outer = edge.ring(ctx, share * self.glow_size, |_| faded(self.glow, strength));
                edge.join(ctx, inner, outer);
                inner = outer;
            }
        }
        if self.top.a > 0 || self.bottom.a > 0 {
            let fill = |y: f32| mix(self.top, self.bottom, (y - area.y()) / area.h());
            let inner = edge.ring(ctx, -half, fill);
            let outer = edge.ring(ctx, half, |y| faded(fill(y), 0.0));
            let core = if self.core.a > 0 {
                self.core
            } else {
                fill(area.center().y)
            };
            edge.fan(ctx, inner, area.center(), core);
            edge.join(ctx, inner, outer);
        }
        if self.outline.a > 0 {
            let steps = [
                (-OUTLINE_WIDTH - half, 0.0),
                (half - OUTLINE_WIDTH, 1.0),
                (-half, 1.0),
                (half, 0.0),
            ];
            let rings =
                steps.map(|(out, strength)| edge.ring(ctx, out, |_| faded(self.outline, strength)));
            for pair in rings.windows(2) {
                edge.join(ctx, pair[0], pair[1]);
            }
        }
    }
}

/// A white ring between two dark ones, which shows on any ground. `area` is in device pixels.
pub fn paint_focus(ctx: &mut DrawingContext, area: Rect<f32>, scale: f32) {
    const DARK: Color = Color::opaque(0x0b, 0x07, 0x18);
    let edge = Edge::new(area, (14.0 * scale).min(area.size.min() / 4.0), 1.0);
    let mut inner = None;
    for (out, before, after) in [
        (-2.5, faded(DARK, 0.0), DARK),
        (-1.0, DARK, Color::WHITE),
        (2.0, Color::WHITE, DARK),
        (3.5, DARK, faded(DARK, 0.0)),
    ] {
        for (shift, color) in [(-0.5, before), (0.5, after)] {
            let ring = edge.ring(ctx, out * scale + shift, |_| color);
            if let Some(inner) = inner.replace(ring) {
                edge.join(ctx, inner, ring);
            }
        }
    }
}

/// Points around a rounded rectangle, each with its outward direction.
struct Edge(Vec<(Vector2<f32>, Vector2<f32>)>);

impl Edge {
    fn new(area: Rect<f32>, radius: f32, pixel: f32) -> Self {
        let radius = radius.clamp(0.0, area.size.min() / 2.0);
        // Enough to keep the curve within a fifth of a pixel of a circle.
        let steps = (1.25 * (radius / pixel).sqrt()).ceil().max(2.0) as u16;
        let inner = area.inflate(-radius, -radius);
        let corners = [
            inner.right_bottom_corner(),
            inner.left_bottom_corner(),
            inner.left_top_corner(),
            inner.right_top_corner(),
        ];
        let points = (0u8..).zip(corners).flat_map(|(quarter, corner)| {
            (0..=steps).map(move |step| {
                let turn = f32::from(quarter) + f32::from(step) / f32::from(steps);
                let (sin, cos) = (turn * FRAC_PI_2).sin_cos();
                let outward = Vector2::new(cos, sin);
                (corner + outward * radius, outward)
            })
        });
        Self(points.collect())
    }

    /// Pushes the edge moved outward by `distance` and coloured by height. Returns its first index.
    fn ring(&self, ctx: &mut DrawingContext, distance: f32, color: impl Fn(f32) -> Color) -> u32 {
        let first = ctx.last_vertex_index();
        for (point, outward) in &self.0 {
            push_point(ctx, point + outward * distance, color(point.y));
        }
        first
    }

    fn join(&self, ctx: &mut DrawingContext, inner: u32, outer: u32) {
        for (this, next) in self.sides() {
            ctx.push_triangle(inner + this, outer + this, outer + next);
            ctx.push_triangle(inner + this, outer + next, inner + next);
        }
    }

    fn fan(&self, ctx: &mut DrawingContext, ring: u32, centre: Vector2<f32>, color: Color) {
        let middle = ctx.last_vertex_index();
        push_point(ctx, centre, color);
        for (this, next) in self.sides() {
            ctx.push_triangle(middle, ring + this, ring + next);
        }
    }

    fn sides(&self) -> impl Iterator<Item = (u32, u32)> {
        let count = self.0.len() as u32;
        (0..count).map(move |index| (index, (index + 1) % count))
    }
}

fn push_point(ctx: &mut DrawingContext, pos: Vector2<f32>, color: Color) {
    ctx.push_vertex_raw(Vertex {
        pos,
        tex_coord: Vector2::zeros(),
        color,
    });
}
