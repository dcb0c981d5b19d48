//! Colours.

use fyrox::core::color::Color;

/// A colour written as `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::opaque(red, green, blue)
}

/// Colour number `index` of a designer's list, which starts over if it is too short.
pub(crate) fn pick(palette: &[Color], index: u8) -> Color {
    let color = palette.iter().cycle().nth(index.into());
    color.copied().unwrap_or(Color::WHITE)
}

/// `color` with its alpha multiplied by `strength`.
pub(crate) fn faded(color: Color, strength: f32) -> Color {
    color.with_new_alpha((f32::from(color.a) * strength) as u8)
}

/// `Color::lerp` rounds towards its start, which shows as a seam in a gradient.
pub(crate) fn mix(from: Color, to: Color, share: f32) -> Color {
    let channel = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
    };
    Color::from_rgba(
        channel(from.r, to.r),
        channel(from.g, to.g),
        channel(from.b, to.b),
        channel(from.a, to.a),
    )
}
