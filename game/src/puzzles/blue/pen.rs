//! Draws a small picture in units of its own, wherever it stands and however it is turned.

use super::{
    canvas::{Canvas, Owner, PIECES},
    frame::{bearing, lerp},
};
use crate::draw::{Ink, Mark, Point};

/// The longest straight piece of an arc, as an angle.
const ARC_STEP: f32 = 0.14;

/// A picture's middle and scale. Its angle and layer count too.
pub fn pose(at: Point, scale: f32) -> Mark {
    Mark::square(at, scale).on(PIECES)
}

/// Later strokes lie over earlier ones.
pub struct Pen<'a> {
    canvas: &'a mut Canvas,
    owner: Owner,
    pose: Mark,
    is_white: bool,
    is_negative: bool,
    is_mirrored: bool,
}

impl Canvas {
    pub fn pen(&mut self, owner: impl Into<Owner>, pose: Mark) -> Pen<'_> {
        Pen {
            canvas: self,
            owner: owner.into(),
            pose,
            is_white: true,
            is_negative: false,
            is_mirrored: false,
        }
    }

    /// A pen whose units are the ground's.
    pub fn ground_pen(&mut self, layer: u8) -> Pen<'_> {
        self.pen(None, pose(Point::zeros(), 1.0).on(layer))
    }
}

impl Pen<'_> {
    pub fn white(&mut self) -> &mut Self {
        self.is_white = true;
        self
    }

    pub fn blue(&mut self) -> &mut Self {
        self.is_white = false;
        self
    }

    /// Swaps the two tones from here on.
    pub fn negative(&mut self) -> &mut Self {
        self.is_negative = !self.is_negative;
        self
    }

    /// Swaps left and right from here on, if `is_mirrored`.
    pub fn mirrored(&mut self, is_mirrored: bool) -> &mut Self {
        self.is_mirrored = is_mirrored;
        self
    }

    /// Moves the picture's middle from here on.
    pub fn shifted(&mut self, by: [f32; 2]) -> &mut Self {
        self.pose.at += Point::from(by) * self.pose.size.x;
        self
    }

    /// Draws `half`, and then its mirror image.
    pub fn pair(&mut self, half: impl Fn(&mut Self) -> &mut Self) -> &mut Self {
        let is_white = self.is_white;
        for _ in 0..2 {
            self.is_white = is_white;
            half(self);
            self.is_mirrored = !self.is_mirrored;
        }
        self
    }

    pub fn disc(&mut self, at: [f32; 2], diameter: f32) -> &mut Self {
        self.mark(Mark::disc(at.into(), diameter))
    }

    /// `roundness` is 0 for sharp corners and 1 for round ends.
    pub fn slab(&mut self, at: [f32; 2], [width, height]: [f32; 2], roundness: f32) -> &mut Self {
        self.mark(Mark::block(at.into(), width, height).rounded(roundness))
    }

    pub fn bar(&mut self, from: [f32; 2], to: [f32; 2], width: f32) -> &mut Self {
        self.mark(Mark::stroke(from.into(), to.into(), width))
    }

    /// A triangle that points along `angle`.
    pub fn peak(&mut self, at: [f32; 2], [width, height]: [f32; 2], angle: f32) -> &mut Self {
        self.mark(Mark::triangle(at.into(), width, height).turned(angle))
    }

    pub fn wedge(&mut self, centre: [f32; 2], diameter: f32, angle: f32, span: f32) -> &mut Self {
        self.mark(Mark::wedge(centre.into(), diameter, angle, span))
    }

    pub fn arc(
        &mut self,
        centre: [f32; 2],
        radius: f32,
        [from, to]: [f32; 2],
        width: f32,
    ) -> &mut Self {
        let pieces = ((to - from).abs() / ARC_STEP).ceil() as u8;
        let point = |piece: u8| {
            let angle = lerp(from, to, f32::from(piece) / f32::from(pieces));
            Point::from(centre) + bearing(angle) * radius
        };
        for piece in 0..pieces {
            self.mark(Mark::stroke(point(piece), point(piece + 1), width));
        }
        self
    }

    /// A mark that has a line is drawn as that line alone.
    pub fn mark(&mut self, mut mark: Mark) -> &mut Self {
        if self.is_mirrored {
            (mark.at.x, mark.angle) = (-mark.at.x, -mark.angle);
        }
        let ink = match (self.is_white != self.is_negative, mark.line) {
            (true, None) => Ink::White,
            (false, None) => Ink::Blue,
            (true, Some(_)) => Ink::Hollow,
            (false, Some(_)) => Ink::Traced,
        };
        let Mark {
            at,
            size,
            angle,
            layer,
            ..
        } = self.pose;
        self.canvas.put(
            self.owner,
            mark.inked(ink).moved(at).about(at, angle, size.x).on(layer),
        );
        self
    }

    pub fn ring(&mut self, at: [f32; 2], diameter: f32, line: f32) -> &mut Self {
        self.mark(Mark::ring(at.into(), diameter, line))
    }
}
