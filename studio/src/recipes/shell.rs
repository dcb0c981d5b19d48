//! The interface's sounds. They are heard in every puzzle, so they stay small and plain.

use super::{Audio, Recipe};
use crate::instruments::{noise_burst, plastic_knock, resonator};
use crate::synth::envelope::{held, ramp};
use crate::synth::notation::pitch;
use crate::synth::{Clip, Filter, Noise, Oscillator, Wave};

pub const RECIPES: &[Recipe] = &[
    ("tap", tap),
    ("whoosh", whoosh),
    ("star", star),
    ("reset", reset),
    ("hint", hint),
];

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

/// A catch lets go, a geared motor spins up and down, and the slide knocks home.
fn reset() -> Audio {
    let mut motor = Oscillator::new(Wave::Saw, 220.0);
    let mut gear = Oscillator::new(Wave::Sine, 55.0);
    let mut noise = Noise::default();
    let (mut case, mut hiss) = (Filter::default(), Filter::default());
    let mut reset = Clip::render(0.44, |time| {
        let speed = 0.5 + 0.7 * ramp(time, 0.2) - 0.55 * ramp(time - 0.22, 0.22);
        let teeth = 0.65 + 0.35 * gear.sample_bent(speed);
        let friction = motor.sample_bent(speed) + 0.7 * noise.sample();
        let whir = case.band_pass(friction * teeth, 1200.0 * speed, 1.8);
        hiss.low_pass(whir, 5000.0) * held(time, 0.03, 0.34, 0.1)
    });
    reset.add(0.0, &plastic_knock(pitch("E5")), 0.2);
    reset.add(0.41, &plastic_knock(pitch("A4")), 0.33);
    Audio::Effect(reset.mastered(-7.5))
}

/// A rising fourth on glass.
fn hint() -> Audio {
    // Pairs of modes slightly apart beat against each other, which is the shimmer.
    let modes = [
        (1.0, 1.0, 0.09),
        (1.008, 0.4, 0.11),
        (2.0, 0.2, 0.08),
        (2.012, 0.15, 0.09),
        (4.0, 0.05, 0.06),
    ];
    let mut hint = resonator(pitch("E5"), 0.8, 0.005, &modes);
    hint.add(0.12, &resonator(pitch("A5"), 0.68, 0.012, &modes), 1.0);
    Audio::Effect(hint.mastered(-15.0))
}
