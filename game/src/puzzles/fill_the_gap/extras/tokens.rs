//! The figures that `token.shader` draws, as stamps.

use crate::{
    draw::Stamp,
    motion::{Tween, Tweens},
};
use fyrox::core::{
    algebra::{Vector2, Vector3},
    color::Color,
};

/// From one character to the next, as a share of their size.
const ADVANCE: f32 = 0.55;

/// The shader has the same numbers. Its 0 is a sparkle, for particles, and 1 to 10 the digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    Plus = 11,
    Times,
    Tick,
    Gem,
    ThickIce,
    ThinIce,
    Dot,
    Star,
    Piece,
    /// A rounded square, which can be stretched.
    Plate,
    /// The glowing edge of a square half as wide as the stamp, which can be stretched too.
    Aura,
}

impl Token {
    pub fn at(self, centre: Vector3<f32>, size: f32, color: Color) -> Stamp {
        showing(Stamp::at(centre, size, color), self as u8)
    }

    /// Drawn out to `size`, with the corners that it has at `scale`.
    pub fn filling(
        self,
        centre: Vector3<f32>,
        size: Vector3<f32>,
        scale: f32,
        color: Color,
    ) -> Stamp {
        showing(Stamp::filling(centre, size, scale, color), self as u8)
    }
}

fn showing(stamp: Stamp, figure: u8) -> Stamp {
    stamp.showing(Vector2::x() * 2.0 * f32::from(figure), 1.0)
}

/// `value` after any `sign`, with its middle at `centre`.
pub fn number(
    sign: Option<Token>,
    value: u32,
    centre: Vector3<f32>,
    size: f32,
    color: Color,
) -> Vec<Stamp> {
    let digits = value.to_string().into_bytes().into_iter();
    let figures =
        (sign.map(|sign| sign as u8).into_iter()).chain(digits.map(|digit| digit - b'0' + 1));
    let figures: Vec<_> = figures.collect();
    let middle = (figures.len() - 1) as f32 / 2.0;
    let stamp = |(place, figure): (u8, u8)| {
        let along = Vector3::x() * (f32::from(place) - middle) * ADVANCE * size;
        showing(Stamp::at(centre + along, size, color), figure)
    };
    (0..).zip(figures).map(stamp).collect()
}

/// How far a passing effect has got, until it is over. With reduced motion it stands at `still`.
pub fn passing(timer: &Tween, still: f32, tweens: &Tweens) -> Option<f32> {
    let now = if tweens.is_calm() {
        still
    } else {
        tweens.value(timer)
    };
    (!tweens.has_ended(timer)).then_some(now)
}
