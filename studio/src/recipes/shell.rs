//! The interface's sounds. They are heard in every puzzle, so they stay small and plain.

use super::{Audio, Recipe};
use crate::instruments::{noise_burst, resonator};
use crate::synth::envelope::{held, ramp};
use crate::synth::notation::pitch;
use crate::synth::{Clip, Filter, Noise};

pub const RECIPES: &[Recipe] = &[("tap", tap), ("whoosh", whoosh), ("star", star)];

/// A fingertip on wood.
fn tap() -> Audio {
    let modes = [(1.0, 1.0, 0.005), (2.1, 0.25, 0.003)];
    let mut tap = resonator(pitch("E5"), 0.06, 0.001, &modes);
    tap.add(0.0, &noise_burst(2500.0, 0.0005, 0.002), 0.3);
    Audio::Effect(tap.mastered(-16.0))
}

/// Air that rises in pitch as it swells and passes.
fn whoosh() -> Audio {
    let mut noise = Noise::default();
    let (mut band, mut hiss) = (Filter::default(), Filter::default());
    let whoosh = Clip::render(0.3, |time| {
        let air = band.band_pass(noise.sample(), 450.0 + 1500.0 * ramp(time, 0.24), 1.6);
        // It starts part-way up its swell, so that it answers the touch at once.
        let swell = held(time, 0.001, 0.1, 0.2) * (0.25 + 0.75 * ramp(time, 0.09));
        hiss.low_pass(air, 3500.0) * swell
    });
    Audio::Effect(whoosh.mastered(-19.0))
}

/// A small bell on C, so that three stars at rising pitches spell a C major chord.
fn star() -> Audio {
    // 2.76 and 5.4 are the overtones of a metal bar; they make it a bell rather than a beep.
    let modes = [
        (1.0, 1.0, 0.065),
        (2.0, 0.35, 0.05),
        (2.76, 0.3, 0.03),
        (5.4, 0.15, 0.015),
    ];
    Audio::Effect(resonator(pitch("C6"), 0.42, 0.001, &modes).mastered(-11.0))
}
