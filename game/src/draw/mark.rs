//! Flat shapes in two tones, as values that are cheap to make on every frame.

use fyrox::core::{
    algebra::{Rotation2, Vector2},
    math::Rect,
    reflect::prelude::*,
    type_traits::prelude::*,
    visitor::prelude::*,
};
use std::f32::consts::{PI, TAU};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// A place on the ground, as X and Z: right and down on screen. Angles are clockwise from up.
pub type Point = Vector2<f32>;

/// How a flat shape is coloured.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "3c1f6a52-7e94-4b0d-a8c3-59d2e07b41f6")]
pub enum Ink {
    #[default]
    White,
    /// Blue with no line, which only shows on white.
    Blue,
    /// Blue with a white line.
    Outlined,
    /// White with a blue line.
    Edged,
    /// A white line alone.
    Hollow,
    /// A blue line alone.
    Traced,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contour {
    /// The radius of its corners, as a share of the largest that fits.
    Box(f32),
    /// The angle of the gap in a disc, which faces up.
    Sector(f32),
    /// It points up.
    Triangle,
}

/// One flat shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub(super) contour: Contour,
    pub at: Point,
    pub size: Point,
    pub angle: f32,
    pub ink: Ink,
    /// The width of its line, which lies inside its edge. With none, whoever draws it chooses.
    pub line: Option<f32>,
    /// Lower layers are drawn first.
    pub layer: u8,
    pub(super) crop: Option<Rect<f32>>,
}

impl Mark {
    pub fn block(at: Point, width: f32, height: f32) -> Self {
        Self {
            contour: Contour::Box(0.0),
            at,
            size: Point::new(width, height),
            angle: 0.0,
            ink: Ink::White,
            line: None,
            layer: 0,
            crop: None,
        }
    }

    pub fn square(at: Point, side: f32) -> Self {
        Self::block(at, side, side)
    }

    pub fn disc(at: Point, diameter: f32) -> Self {
        Self::square(at, diameter).rounded(1.0)
    }

    pub fn ring(at: Point, diameter: f32, line: f32) -> Self {
        Self::disc(at, diameter).inked(Ink::Hollow).lined(line)
    }

    pub fn triangle(at: Point, width: f32, height: f32) -> Self {
        Self {
            contour: Contour::Triangle,
            ..Self::block(at, width, height)
        }
    }

    /// A slice of a disc, `span` wide, that points along `angle`.
    pub fn wedge(centre: Point, diameter: f32, angle: f32, span: f32) -> Self {
        Self::disc(centre, diameter)
            .gaping(TAU - span)
            .turned(angle + PI)
    }

    /// A line with round ends.
    pub fn stroke(from: Point, to: Point, width: f32) -> Self {
        let span = to - from;
        let bar = Self::block((from + to) / 2.0, span.norm() + width, width);
        bar.rounded(1.0).turned(span.y.atan2(span.x))
    }

    /// `share` is 0 for sharp corners and 1 for round ends.
    pub fn rounded(self, share: f32) -> Self {
        Self {
            contour: Contour::Box(share),
            ..self
        }
    }

    /// A disc with a mouth that is `gap` wide.
    pub fn gaping(self, gap: f32) -> Self {
        Self {
            // Closed lips would leave a hairline.
            contour: if gap > 0.001 {
                Contour::Sector(gap)
            } else {
                Contour::Box(1.0)
            },
            ..self
        }
    }

    pub fn inked(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub fn lined(self, width: f32) -> Self {
        Self {
            line: Some(width),
            ..self
        }
    }

    pub fn on(self, layer: u8) -> Self {
        Self { layer, ..self }
    }

    /// Drawn only within `area`, which stays where it is. Not for a mark that is turned.
    pub fn cropped(self, area: Rect<f32>) -> Self {
        let crop = Some(area);
        Self { crop, ..self }
    }

    pub fn placed(self, at: Point) -> Self {
        Self { at, ..self }
    }

    pub fn moved(self, by: Point) -> Self {
        self.placed(self.at + by)
    }

    pub fn turned(self, by: f32) -> Self {
        Self {
            angle: self.angle + by,
            ..self
        }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self {
            line: self.line.map(|width| width * by),
            ..self.stretched(by, by)
        }
    }

    /// Along its own axes.
    pub fn stretched(self, across: f32, down: f32) -> Self {
        Self {
            size: self.size.component_mul(&Point::new(across, down)),
            ..self
        }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self {
            size: self.size.add_scalar(2.0 * margin),
            ..self
        }
    }

    /// Turned and scaled as a part of something whose centre is `pivot`.
    pub fn about(self, pivot: Point, angle: f32, scale: f32) -> Self {
        let at = pivot + Rotation2::new(angle) * (self.at - pivot) * scale;
        self.placed(at).turned(angle).scaled(scale)
    }

    /// The upright rectangle that it fits in.
    pub fn bounds(&self) -> Rect<f32> {
        let is_round = matches!(self.contour, Contour::Sector(_))
            || (self.contour == Contour::Box(1.0) && self.size.x == self.size.y);
        let angle = if is_round { 0.0 } else { self.angle };
        let half = Rotation2::new(angle).matrix().abs() * self.size / 2.0;
        Rect::from_points(self.at - half, self.at + half)
    }
}
