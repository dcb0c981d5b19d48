//! The digits 1 to 9 as strokes, so that a scene needs no font.

use crate::draw::Stamp;
use fyrox::core::{algebra::Vector3, color::Color};

/// Each is one line through points of a square that reaches from -10 to 10.
#[rustfmt::skip]
const DIGITS: [&[[i8; 2]]; 9] = [
    &[[-4, -6], [1, -10], [1, 10]],
    &[[-6, -6], [-4, -9], [0, -10], [4, -9], [6, -5], [4, -1], [-6, 10], [6, 10]],
    &[[-5, -8], [-1, -10], [3, -9], [5, -6], [4, -2], [-1, 0], [4, 1], [6, 5], [4, 9], [-1, 10], [-6, 8]],
    &[[3, 10], [3, -10], [-7, 5], [7, 5]],
    &[[5, -10], [-4, -10], [-5, -1], [0, -2], [4, -1], [6, 4], [4, 8], [0, 10], [-6, 8]],
    &[[4, -10], [0, -9], [-4, -6], [-6, 0], [-6, 5], [-4, 9], [0, 10], [4, 9], [6, 4], [4, 0], [0, -2], [-6, 1]],
    &[[-6, -10], [6, -10], [-2, 10]],
    &[[0, -1], [-4, -3], [-5, -6], [-3, -9], [0, -10], [3, -9], [5, -6], [4, -3], [-4, 1], [-6, 5], [-4, 9], [0, 10], [4, 9], [6, 5], [4, 1], [0, -1]],
    &[[-4, 10], [0, 9], [4, 6], [6, 0], [6, -5], [4, -9], [0, -10], [-4, -9], [-6, -4], [-4, 0], [0, 2], [6, -1]],
];

/// The strokes of the number of the checkpoint at `place`, for a shape that is a disc.
pub fn stamps(
    place: usize,
    centre: Vector3<f32>,
    height: f32,
    color: Color,
) -> impl Iterator<Item = Stamp> {
    let at = move |[x, z]: [i8; 2]| centre + Vector3::new(x, 0, z).cast() * height / 20.0;
    (DIGITS[place % DIGITS.len()].windows(2))
        .map(move |ends| Stamp::between(at(ends[0]), at(ends[1]), 0.24 * height, color))
}
