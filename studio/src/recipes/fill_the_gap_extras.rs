//! Fill the Gap's Combo, Boxes and Journey. Each plays over the chime of a clear, in its key.

use super::{Audio, Recipe};
use crate::instruments::{blip, electric_piano, kalimba, resonator, varied_burst, vibraphone};
use crate::synth::notation::{melody, pitch, pitches};
use crate::synth::{Clip, Noise};

pub const RECIPES: &[Recipe] = &[
    ("combo", combo),
    ("combo-warning", combo_warning),
    ("combo-lost", combo_lost),
    ("emptied", emptied),
    ("box", wooden_box),
    ("gem", gem),
    ("ice", ice),
    ("win", win),
];

/// A leap of an octave, which stays in key as the game takes it up the pentatonic scale.
fn combo() -> Audio {
    let mut leap = Clip::default();
    leap.add(0.0, &electric_piano(pitch("Eb4"), 0.1, 0.8), 0.7);
    leap.add(0.08, &electric_piano(pitch("Eb5"), 0.3, 0.9), 1.0);
    Audio::CompactEffect(leap.mastered(-12.0))
}

/// Two ticks of a clock, after the thud of the piece.
fn combo_warning() -> Audio {
    let mut ticks = Clip::default();
    for (start, note) in [(0.0, "F5"), (0.11, "D5")] {
        let tick = resonator(
            pitch(note),
            0.1,
            0.001,
            &[(1.0, 1.0, 0.018), (2.76, 0.3, 0.006)],
        );
        ticks.add(start, &tick, 1.0);
    }
    Audio::Effect(ticks.mastered(-15.0))
}

/// Three notes slip down and go flat.
fn combo_lost() -> Audio {
    let mut slip = Clip::default();
    for note in melody("Bb4 Gb4 Eb4", 0.1) {
        slip.add(note.start, &blip(note.hz, note.hz * 0.9, 0.12, 0.05), 1.0);
    }
    Audio::CompactEffect(slip.mastered(-13.0))
}

/// A run up two octaves, as long as the wave takes to cross the board, into a major ninth.
fn emptied() -> Audio {
    let mut run = Clip::default();
    for note in melody("Eb4 G4 Bb4 C5 Eb5 G5 Bb5 C6 Eb6", 0.055) {
        run.add(0.1 + note.start, &kalimba(note.hz, 0.5), 0.8);
    }
    for hz in pitches("Eb4 Bb4 G5 D6 F6") {
        run.add(0.62, &vibraphone(hz, 0.9, 0.8), 0.5);
    }
    Audio::CompactEffect(run.mastered(-7.5))
}

/// Four wooden corners fall in.
fn wooden_box() -> Audio {
    let modes = [(1.0, 1.0, 0.045), (3.9, 0.35, 0.012), (9.2, 0.1, 0.004)];
    let mut corners = Clip::default();
    for note in melody("Eb4 G4 Bb4 Eb5", 0.045) {
        corners.add(note.start, &resonator(note.hz, 0.35, 0.0008, &modes), 1.0);
    }
    Audio::CompactEffect(corners.mastered(-11.0))
}

/// A twinkle as it lifts, and a bell as it reaches its counter.
fn gem() -> Audio {
    let modes = [(1.0, 1.0, 0.07), (1.006, 0.4, 0.09), (2.76, 0.2, 0.02)];
    let mut twinkle = Clip::default();
    for (start, note, gain) in [
        (0.0, "G6", 0.5),
        (0.07, "Bb6", 0.5),
        (0.58, "Eb6", 0.8),
        (0.63, "Bb6", 1.0),
    ] {
        twinkle.add(start, &resonator(pitch(note), 0.5, 0.001, &modes), gain);
    }
    Audio::CompactEffect(twinkle.mastered(-14.0))
}

/// A snap, and splinters that ring at unrelated pitches.
fn ice() -> Audio {
    let mut noise = Noise::default();
    let mut crack = varied_burst(1800.0, 0.0003, 0.012, &mut noise);
    for (start, hz) in [
        (0.02, 5200.0),
        (0.05, 3700.0),
        (0.11, 6100.0),
        (0.15, 4400.0),
        (0.23, 5600.0),
    ] {
        let gain = 0.8 - 2.5 * start;
        crack.add(start, &varied_burst(hz, 0.0002, 0.005, &mut noise), gain);
        let ring = resonator(
            hz * 0.6,
            0.15,
            0.0005,
            &[(1.0, 1.0, 0.02), (1.47, 0.5, 0.012)],
        );
        crack.add(start, &ring, 0.2 * gain);
    }
    Audio::CompactEffect(crack.mastered(-8.0))
}

/// The piano's cadence, once the chime has rung: the dominant, and home.
fn win() -> Audio {
    let mut cadence = Clip::default();
    for (start, length, chord) in [
        (0.3, 0.16, "Bb3 Ab4 C5 F5"),
        (0.52, 0.9, "Eb4 G4 Bb4 D5 G5"),
    ] {
        for (finger, hz) in (0u8..).zip(pitches(chord)) {
            let roll = 0.018 * f32::from(finger);
            cadence.add(start + roll, &electric_piano(hz, length, 0.85), 1.0);
        }
    }
    Audio::CompactEffect(cadence.mastered(-6.5))
}
