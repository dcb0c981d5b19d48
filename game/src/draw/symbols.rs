//! Small figures that tell colours apart for those who cannot.

use super::Stamp;
use fyrox::core::{algebra::Vector3, color::Color};

/// Dark enough for any colour of the palettes.
pub const INK: Color = Color::opaque(0x10, 0x18, 0x24);

/// The number of the symbol that is an X.
pub const CROSS: usize = 4;

/// A line through points of a square that reaches from -1 to 1.
type Path = &'static [[f32; 2]];

const FIGURES: [&[Path]; 16] = [
    // A plus, a triangle, a slash and a square.
    &[&[[-1.0, 0.0], [1.0, 0.0]], &[[0.0, -1.0], [0.0, 1.0]]],
    &[&[[0.0, -0.95], [1.0, 0.75], [-1.0, 0.75], [0.0, -0.95]]],
    &[&[[-0.8, 0.8], [0.8, -0.8]]],
    &[&[
        [-0.8, -0.8],
        [0.8, -0.8],
        [0.8, 0.8],
        [-0.8, 0.8],
        [-0.8, -0.8],
    ]],
    // A cross, two bars, a V and a diamond.
    &[&[[-0.8, -0.8], [0.8, 0.8]], &[[-0.8, 0.8], [0.8, -0.8]]],
    &[&[[-0.9, -0.5], [0.9, -0.5]], &[[-0.9, 0.5], [0.9, 0.5]]],
    &[&[[-0.9, -0.7], [0.0, 0.8], [0.9, -0.7]]],
    &[&[
        [0.0, -1.0],
        [1.0, 0.0],
        [0.0, 1.0],
        [-1.0, 0.0],
        [0.0, -1.0],
    ]],
    // A backslash, two posts, a roof and a triangle on its tip.
    &[&[[-0.8, -0.8], [0.8, 0.8]]],
    &[&[[-0.5, -0.9], [-0.5, 0.9]], &[[0.5, -0.9], [0.5, 0.9]]],
    &[&[[-0.9, 0.7], [0.0, -0.8], [0.9, 0.7]]],
    &[&[[0.0, 0.95], [1.0, -0.75], [-1.0, -0.75], [0.0, 0.95]]],
    // A dot, a corner, and two arrowheads.
    &[&[[0.0, 0.0], [0.1, 0.0]]],
    &[&[[-0.7, -0.8], [-0.7, 0.8], [0.8, 0.8]]],
    &[&[[-0.7, -0.9], [0.8, 0.0], [-0.7, 0.9]]],
    &[&[[0.7, -0.9], [-0.8, 0.0], [0.7, 0.9]]],
];

/// The strokes of symbol number `index`, for a shape that is a disc.
pub fn stamps(
    index: usize,
    centre: Vector3<f32>,
    width: f32,
    stroke: f32,
) -> impl Iterator<Item = Stamp> {
    let place = move |[x, z]: [f32; 2]| centre + Vector3::new(x, 0.0, z) * width / 2.0;
    let paths = FIGURES[index % FIGURES.len()].iter();
    (paths.flat_map(|path| path.windows(2)))
        .map(move |ends| Stamp::between(place(ends[0]), place(ends[1]), stroke, INK))
}
