//! Pitched waveforms, built from only the harmonics that the sample rate can carry. A naive saw
//! or pulse has more, and they fold back as out-of-tune aliases.

use std::f32::consts::{PI, TAU};

use super::SAMPLE_RATE;

const TABLE_LENGTH: usize = 2048;
const MOST_HARMONICS: usize = 64;
/// Far enough under half the sample rate that a note can bend up a fifth without aliasing.
const HIGHEST_HARMONIC_HZ: f32 = 14_000.0;

pub fn sine(hz: f32, time: f32) -> f32 {
    (TAU * (hz * time).fract()).sin()
}

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    /// High for this fraction of each cycle; 0.5 is a square wave.
    Pulse(f32),
}

impl Wave {
    /// The `n`th term of the wave's Fourier series, `angle` radians into its cycle.
    fn harmonic(self, n: usize, angle: f32) -> f32 {
        let order = n as f32;
        let angle = order * angle;
        match self {
            Self::Sine if n == 1 => angle.sin(),
            Self::Triangle if n % 2 == 1 => 8.0 / (PI * order).powi(2) * angle.cos(),
            Self::Sine | Self::Triangle => 0.0,
            Self::Saw => 2.0 / (PI * order) * angle.sin(),
            Self::Pulse(duty) => 4.0 / (PI * order) * (PI * order * duty).sin() * angle.cos(),
        }
    }
}

/// Reads one stored cycle of a wave, round and round.
pub struct Oscillator {
    cycle: Vec<f32>,
    cycles_per_sample: f32,
    phase: f32,
}

impl Oscillator {
    pub fn new(wave: Wave, hz: f32) -> Self {
        let harmonics = ((HIGHEST_HARMONIC_HZ / hz) as usize).min(MOST_HARMONICS);
        // One entry past the cycle's end saves wrapping when interpolating.
        let cycle = (0..=TABLE_LENGTH)
            .map(|index| TAU * index as f32 / TABLE_LENGTH as f32)
            .map(|angle| (1..=harmonics).map(|n| wave.harmonic(n, angle)).sum())
            .collect();
        Self {
            cycle,
            cycles_per_sample: hz / SAMPLE_RATE,
            phase: 0.0,
        }
    }

    /// Starts this fraction of the way through the cycle.
    pub fn with_phase(mut self, phase: f32) -> Self {
        self.phase = phase.rem_euclid(1.0);
        self
    }

    pub fn sample(&mut self) -> f32 {
        self.sample_bent(1.0)
    }

    /// The next sample with the frequency multiplied by `ratio`, for vibrato and slides.
    pub fn sample_bent(&mut self, ratio: f32) -> f32 {
        let position = self.phase * TABLE_LENGTH as f32;
        let index = position as usize;
        self.phase = (self.phase + self.cycles_per_sample * ratio).fract();
        self.cycle[index] + (self.cycle[index + 1] - self.cycle[index]) * position.fract()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::{frames, level};

    fn strength_db(mut oscillator: Oscillator, hz: f32) -> f32 {
        let length = frames(0.1);
        let (mut real, mut imaginary) = (0.0, 0.0);
        for frame in 0..length {
            let (sin, cos) = (TAU * hz * frame as f32 / SAMPLE_RATE).sin_cos();
            let sample = oscillator.sample();
            real += sample * cos;
            imaginary += sample * sin;
        }
        level::decibels(2.0 * real.hypot(imaginary) / length as f32)
    }

    #[test]
    fn high_notes_keep_their_harmonics_and_do_not_alias() {
        for wave in [Wave::Triangle, Wave::Saw, Wave::Pulse(0.25)] {
            let at = |hz| strength_db(Oscillator::new(wave, 3000.0), hz);
            assert!(at(3000.0) > -5.0);
            assert!(at(9000.0) > -25.0);
            // Where the 13th harmonic would fold back to.
            assert!(at(SAMPLE_RATE - 13.0 * 3000.0) < -80.0);
        }
    }
}
