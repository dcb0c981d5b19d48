//! The parts of the window in which a frame differs from the one before.

use fyrox::core::{algebra::Vector2, math::Rect};

/// For smooth edges, and for rounding.
const FRINGE: f32 = 2.0;
/// A part costs draw calls of its own, so two stay apart only to spare this share of the window.
const WORTH_A_PART: f32 = 0.05;
/// And only within the budget for a frame.
const MOST_CALLS: usize = 20;
/// Each further change joins the nearest, as every pair is weighed in the end.
const MOST_AREAS: usize = 8;

pub struct Damage {
    window: Rect<f32>,
    /// In whole device pixels, within the window.
    areas: Vec<Rect<f32>>,
}

impl Damage {
    pub fn new(size: Vector2<f32>) -> Self {
        Self {
            window: Rect::new(0.0, 0.0, size.x, size.y),
            areas: Vec::new(),
        }
    }

    pub fn add_all(&mut self) {
        self.areas.clear();
        self.add(self.window);
    }

    pub fn add(&mut self, area: Rect<f32>) {
        let (left, top) = ((area.x() - FRINGE).floor(), (area.y() - FRINGE).floor());
        let right = (area.x() + area.w() + FRINGE).ceil();
        let bottom = (area.y() + area.h() + FRINGE).ceil();
        let whole = Rect::new(left, top, right - left, bottom - top);
        let Some(area) = overlap(whole, self.window) else {
            return;
        };
        let is_full = self.areas.len() == MOST_AREAS;
        match (self.areas.iter_mut()).min_by_key(|other| spared(**other, area)) {
            Some(nearest) if is_full || spared(*nearest, area) <= 0 => {
                *nearest = around(*nearest, area);
            }
            _ => self.areas.push(area),
        }
    }

    /// What to draw. `calls` counts the draws that a part takes.
    pub fn parts(self, calls: impl Fn(Rect<f32>) -> usize) -> Vec<Rect<f32>> {
        let mut parts = self.areas;
        let enough = (WORTH_A_PART * self.window.w() * self.window.h()) as i32;
        loop {
            let pairs = (0..parts.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            let closest = pairs.map(|(a, b)| (spared(parts[a], parts[b]), a, b)).min();
            match closest {
                Some((spared, a, b))
                    if spared < enough
                        || parts.iter().copied().map(&calls).sum::<usize>() > MOST_CALLS =>
                {
                    let joined = parts.swap_remove(b);
                    parts[a] = around(parts[a], joined);
                }
                _ => return parts,
            }
        }
    }
}

/// The pixels that are not drawn if the two stay apart.
fn spared(a: Rect<f32>, b: Rect<f32>) -> i32 {
    let [both, a, b] = [around(a, b), a, b].map(|area| area.w() * area.h());
    (both - a - b) as i32
}

pub fn around(a: Rect<f32>, b: Rect<f32>) -> Rect<f32> {
    let (left, top) = (a.x().min(b.x()), a.y().min(b.y()));
    let right = (a.x() + a.w()).max(b.x() + b.w());
    let bottom = (a.y() + a.h()).max(b.y() + b.h());
    Rect::new(left, top, right - left, bottom - top)
}

/// What two areas share, if it has any size.
pub fn overlap(a: Rect<f32>, b: Rect<f32>) -> Option<Rect<f32>> {
    (*a.clip_by(b)).filter(|shared| shared.w() > 0.0 && shared.h() > 0.0)
}

/// Pairs each of `after` with the one of `before` that it continues, and hands over the rest of
/// both alone. One that has changed places in the order is not paired.
pub fn pair_up<T>(
    mut before: &mut [T],
    after: &mut [T],
    continues: impl Fn(&T, &T) -> bool,
    mut visit: impl FnMut(Option<&mut T>, Option<&mut T>),
) {
    for new in after {
        let Some(index) = before.iter().position(|old| continues(old, new)) else {
            visit(None, Some(new));
            continue;
        };
        let (passed, rest) = before.split_at_mut(index + 1);
        (passed[..index].iter_mut()).for_each(|gone| visit(Some(gone), None));
        visit(passed.last_mut(), Some(new));
        before = rest;
    }
    before.iter_mut().for_each(|gone| visit(Some(gone), None));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(squares: &[f32], calls: usize) -> Vec<[f32; 2]> {
        let mut damage = Damage::new(Vector2::repeat(100.0));
        (squares.iter()).for_each(|at| damage.add(Rect::new(*at, *at, 10.0, 10.0)));
        Vec::from_iter((damage.parts(|_| calls).iter()).map(|part| [part.x(), part.w()]))
    }

    #[test]
    fn parts_are_whole_pixels_in_the_window_and_join_when_close() {
        assert_eq!(parts(&[10.5, 14.0], 1), [[8.0, 18.0]]);
        assert_eq!(parts(&[-5.0, 95.0], 10), [[0.0, 7.0], [93.0, 7.0]]);
        assert_eq!(parts(&[2.0, 95.0, 12.0], 1), [[0.0, 24.0], [93.0, 7.0]]);
        assert!(parts(&[-50.0, 200.0], 1).is_empty());
    }

    #[test]
    fn the_closest_parts_join_until_their_calls_are_within_the_budget() {
        let squares = [2.0, 32.0, 88.0];
        assert_eq!(parts(&squares, 6).len(), 3);
        assert_eq!(parts(&squares, 7), [[0.0, 44.0], [86.0, 14.0]]);
        assert_eq!(parts(&squares, 11), [[0.0, 100.0]]);
    }

    #[test]
    fn every_change_is_in_a_part_however_many_there_are() {
        let spots = (0..40u16).map(|n| Vector2::new(n * 370 % 1000, n * 610 % 1000).cast::<f32>());
        let mut damage = Damage::new(Vector2::repeat(1000.0));
        (spots.clone()).for_each(|spot| damage.add(Rect::from_points(spot, spot)));
        let parts = damage.parts(|_| 1);
        for spot in spots {
            assert!(parts.iter().any(|part| part.contains(spot)), "{spot}");
        }
    }

    #[test]
    fn what_came_went_or_moved_in_the_order_is_left_alone() {
        let mut alone = Vec::new();
        pair_up(&mut [1, 2, 3, 4], &mut [1, 5, 3, 2], i32::eq, |old, new| {
            if old.is_none() || new.is_none() {
                alone.push((old.copied(), new.copied()));
            }
        });
        let expected = [
            (None, Some(5)),
            (Some(2), None),
            (None, Some(2)),
            (Some(4), None),
        ];
        assert_eq!(alone, expected);
    }
}
