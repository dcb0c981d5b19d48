//! A mono sound with a beginning and an end: one note, or a whole effect.

use super::{Filter, SAMPLE_RATE, frames, level};

#[derive(Default)]
pub struct Clip(Vec<f32>);

impl Clip {
    /// Calls `signal` with the time of each sample, and fades the last 10 ms so that the cut
    /// does not click.
    pub fn render(seconds: f32, mut signal: impl FnMut(f32) -> f32) -> Self {
        let times = (0..frames(seconds)).map(|frame| frame as f32 / SAMPLE_RATE);
        Self(times.map(&mut signal).collect()).faded_out(0.01)
    }

    pub fn samples(&self) -> &[f32] {
        &self.0
    }

    /// Mixes `other` in from `start`, growing to fit it.
    pub fn add(&mut self, start: f32, other: &Clip, gain: f32) {
        let start = frames(start);
        self.0.resize(self.0.len().max(start + other.0.len()), 0.0);
        for (mixed, sample) in self.0[start..].iter_mut().zip(&other.0) {
            *mixed += sample * gain;
        }
    }

    /// Finishes an effect: removes DC and rumble, fades to silence and sets the peak level.
    pub fn mastered(mut self, peak_db: f32) -> Self {
        let mut rumble = Filter::default();
        for sample in &mut self.0 {
            *sample = rumble.high_pass(*sample, 60.0);
        }
        let gain = level::gain(peak_db) / level::peak(&self.0);
        self.0.iter_mut().for_each(|sample| *sample *= gain);
        let seconds = self.0.len() as f32 / SAMPLE_RATE;
        self.faded_out(seconds * 0.2)
    }

    fn faded_out(mut self, seconds: f32) -> Self {
        let length = frames(seconds);
        for (from_end, sample) in self.0.iter_mut().rev().take(length).enumerate() {
            *sample *= from_end as f32 / length as f32;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::sine;

    #[test]
    fn mastering_sets_the_peak_removes_dc_and_ends_in_silence() {
        let clip = Clip::render(1.0, |time| 3.0 + sine(1000.0, time)).mastered(-6.0);
        let samples = clip.samples();
        let mean = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!((level::decibels(level::peak(samples)) + 6.0).abs() < 0.01);
        assert!(mean.abs() < 1e-4, "DC offset of {mean}");
        assert_eq!(samples.last(), Some(&0.0));
    }
}
