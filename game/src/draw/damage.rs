//! The parts of the window in which a frame differs from the one before.

use fyrox::core::{algebra::Vector2, math::Rect};

/// For smooth edges, and for rounding.
const FRINGE: f32 = 2.0;
/// A part costs draw calls of its own, so two stay apart only to spare this share of the window.
const WORTH_A_PART: f32 = 0.05;
/// And only within the budget for a frame.
const MOST_CALLS: usize = 20;

/// One area around the scene's changes and one around the screens', in device pixels.
#[derive(Default)]
pub struct Damage {
    pub scene: Area,
    pub screens: Area,
}

#[derive(Default)]
pub struct Area(Option<Rect<f32>>);

impl Area {
    pub fn add_all(&mut self) {
        self.add(Rect::new(
            0.0,
            0.0,
            f32::from(u16::MAX),
            f32::from(u16::MAX),
        ));
    }

    pub fn add(&mut self, area: Rect<f32>) {
        let area = area.inflate(FRINGE, FRINGE);
        self.0.get_or_insert(area).extend_to_contain(area);
    }

    fn within(&self, size: Vector2<f32>) -> Option<Rect<f32>> {
        let low = self.0?.left_top_corner().map(f32::floor);
        let high = self.0?.right_bottom_corner().map(f32::ceil);
        overlap(
            Rect::from_points(low, high),
            Rect::new(0.0, 0.0, size.x, size.y),
        )
    }
}

impl Damage {
    /// In whole pixels, within a window of `size`. `calls` counts the draws that a part takes.
    pub fn parts(&self, size: Vector2<f32>, calls: impl Fn(Rect<f32>) -> usize) -> Vec<Rect<f32>> {
        let parts = [self.scene.within(size), self.screens.within(size)];
        if let [Some(a), Some(b)] = parts {
            let mut both = a;
            both.extend_to_contain(b);
            let spared = both.size.product() - a.size.product() - b.size.product();
            if spared < WORTH_A_PART * size.product() || calls(a) + calls(b) > MOST_CALLS {
                return vec![both];
            }
        }
        parts.into_iter().flatten().collect()
    }
}

/// What two areas share, if it has any size.
pub fn overlap(a: Rect<f32>, b: Rect<f32>) -> Option<Rect<f32>> {
    (*a.clip_by(b)).filter(|shared| shared.w() > 0.0 && shared.h() > 0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_are_whole_pixels_in_the_window_and_join_when_close() {
        let square = |at| Rect::new(at, at, 10.0, 10.0);
        let cases: [(f32, f32, usize, &[[f32; 2]]); 4] = [
            (10.5, 14.0, 1, &[[8.0, 18.0]]),
            (-5.0, 95.0, 10, &[[0.0, 7.0], [93.0, 7.0]]),
            (-5.0, 95.0, 11, &[[0.0, 100.0]]),
            (-50.0, 200.0, 1, &[]),
        ];
        for (scene, screens, calls, expected) in cases {
            let mut damage = Damage::default();
            damage.scene.add(square(scene));
            damage.screens.add(square(screens));
            let parts = damage.parts(Vector2::repeat(100.0), |_| calls);
            let parts = Vec::from_iter(parts.iter().map(|part| [part.x(), part.w()]));
            assert_eq!(parts, expected);
        }
    }
}
