//! Loudness over time, as a gain from 0 to 1.

/// Something hit or plucked: rises over `attack`, then halves every `half_life`.
pub fn struck(time: f32, attack: f32, half_life: f32) -> f32 {
    ramp(time, attack) * decay(time, half_life)
}

/// A key held for `hold`: rises over `attack`, and falls over `release` once it is let go.
pub fn held(time: f32, attack: f32, hold: f32, release: f32) -> f32 {
    ramp(time, attack) * (1.0 - ramp(time - hold, release))
}

pub fn decay(time: f32, half_life: f32) -> f32 {
    (-time / half_life).exp2()
}

/// Eases from 0 to 1 over `duration`. A straight line's corners would be heard as faint ticks.
pub fn ramp(time: f32, duration: f32) -> f32 {
    let progress = (time / duration).clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
