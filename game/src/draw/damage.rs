//! The part of the window in which a frame differs from the one before.

use fyrox::core::{
    algebra::Vector2,
    math::{OptionRect, Rect},
};

/// For smooth edges, and for rounding.
const FRINGE: f32 = 2.0;

/// In device pixels, from the top left.
#[derive(Default)]
pub struct Damage {
    is_whole: bool,
    part: OptionRect<f32>,
}

impl Damage {
    pub fn add_all(&mut self) {
        self.is_whole = true;
    }

    pub fn add(&mut self, area: Rect<f32>) {
        self.part.extend_to_contain(area.inflate(FRINGE, FRINGE));
    }

    /// Its whole pixels, if any are in a window of `size`.
    pub fn within(&self, size: Vector2<f32>) -> Option<Rect<f32>> {
        let window = Rect::new(0.0, 0.0, size.x, size.y);
        let part = if self.is_whole { window } else { (*self.part)? };
        let low = part.left_top_corner().map(f32::floor);
        let high = part.right_bottom_corner().map(f32::ceil);
        overlap(Rect::from_points(low, high), window)
    }
}

/// What two areas share, if it has any size.
pub fn overlap(a: Rect<f32>, b: Rect<f32>) -> Option<Rect<f32>> {
    (*a.clip_by(b)).filter(|shared| shared.w() > 0.0 && shared.h() > 0.0)
}
