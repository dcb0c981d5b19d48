//! A hall reverb: eight delay lines that all feed one another.

use std::array;

use super::delay::DelayLine;
use super::{Filter, Frame, level};

/// Lengths with no simple ratio between them, so that their echoes do not pile up into a pitch.
const LINE_SECONDS: [f32; 8] = [
    0.0431, 0.0533, 0.0617, 0.0719, 0.0839, 0.0971, 0.1093, 0.1277,
];
/// Reverberating bass is mud.
const LOWEST_HZ: f32 = 250.0;
/// Air and walls soak up treble first.
const DAMPING_HZ: f32 = 5000.0;

pub struct Reverb {
    lines: [Line; 8],
    low_cuts: [Filter; 2],
}

struct Line {
    delay: DelayLine,
    damping: Filter,
    gain: f32,
}

impl Reverb {
    /// A hall whose sound falls by 60 dB in `decay_seconds`.
    pub fn new(decay_seconds: f32) -> Self {
        Self {
            lines: LINE_SECONDS.map(|seconds| Line {
                delay: DelayLine::new(seconds),
                damping: Filter::default(),
                gain: level::gain(-60.0 * seconds / decay_seconds),
            }),
            low_cuts: Default::default(),
        }
    }

    /// Returns only the reverberation. Even lines serve the left side and odd lines the right.
    pub fn process(&mut self, input: Frame) -> Frame {
        let input: Frame =
            array::from_fn(|side| self.low_cuts[side].high_pass(input[side], LOWEST_HZ));
        let returns = self
            .lines
            .each_mut()
            .map(|line| line.damping.low_pass(line.delay.output(), DAMPING_HZ) * line.gain);
        // Taking twice the mean from each line (a Householder reflection) spreads every echo to
        // all the lines while neither adding energy nor losing any.
        let shared = 2.0 * returns.iter().sum::<f32>() / returns.len() as f32;
        let mut output = [0.0; 2];
        for (index, (line, returned)) in self.lines.iter_mut().zip(returns).enumerate() {
            line.delay.push(input[index % 2] + returned - shared);
            output[index % 2] += returned / 4.0;
        }
        output
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::{Noise, frames};

    #[test]
    fn the_tail_dies_away_in_the_time_asked_for() {
        let (mut hall, mut noise, mut tone) =
            (Reverb::new(2.0), Noise::default(), Filter::default());
        for _ in 0..frames(1.0) {
            hall.process([tone.low_pass(noise.sample(), 1000.0); 2]);
        }
        let tail: Vec<f32> = (0..frames(1.4))
            .map(|_| hall.process([0.0; 2])[0])
            .collect();
        let level_at = |time| level::decibels(level::rms(&tail[frames(time)..][..frames(0.2)]));
        let fall_per_second = level_at(0.2) - level_at(1.2);
        assert!((fall_per_second - 30.0).abs() < 3.0, "{fall_per_second} dB");
    }
}
