//! A stereo track shaped like a circle: whatever runs off the end comes in at the start, so a
//! loop made here has no seam.

use std::array;
use std::f32::consts::{FRAC_PI_4, TAU};

use super::{Clip, Frame, SAMPLE_RATE, frames, level, sine};

pub struct Loop(Vec<Frame>);

impl Loop {
    pub fn silent(seconds: f32) -> Self {
        Self(vec![[0.0; 2]; frames(seconds)])
    }

    pub fn frames(&self) -> &[Frame] {
        &self.0
    }

    /// Mixes `clip` in from `start`. `pan` runs from -1 (left) to 1 (right) at constant power.
    pub fn add(&mut self, start: f32, clip: &Clip, gain: f32, pan: f32) {
        let (right, left) = ((pan + 1.0) * FRAC_PI_4).sin_cos();
        let length = self.0.len();
        for (position, sample) in (frames(start)..).zip(clip.samples()) {
            let frame = &mut self.0[position % length];
            frame[0] += sample * gain * left;
            frame[1] += sample * gain * right;
        }
    }

    /// Mixes in a track of the same length, `decibels` louder than it is.
    pub fn mix(&mut self, other: &Loop, decibels: f32) {
        assert_eq!(self.0.len(), other.0.len(), "loops differ in length");
        let gain = level::gain(decibels);
        for (mixed, sample) in self
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(other.0.as_flattened())
        {
            *mixed += sample * gain;
        }
    }

    /// The output of `effect` on its second time round, when the tail of the end is already
    /// ringing over the start.
    pub fn through(&self, mut effect: impl FnMut(Frame) -> Frame) -> Self {
        for &frame in &self.0 {
            effect(frame);
        }
        Self(self.0.iter().copied().map(effect).collect())
    }

    /// Plays the track like a warped record: its speed strays by `depth` each way, `turns` times
    /// in the loop.
    pub fn with_wow(self, turns: usize, depth: f32) -> Self {
        let length = self.0.len();
        let hz = turns as f32 * SAMPLE_RATE / length as f32;
        let reach = depth * SAMPLE_RATE / (TAU * hz);
        let warped = (0..length).map(|index| {
            let ahead = reach * (1.0 + sine(hz, index as f32 / SAMPLE_RATE));
            let [a, b] = [0, 1].map(|next| self.0[(index + ahead as usize + next) % length]);
            array::from_fn(|side| a[side] + (b[side] - a[side]) * ahead.fract())
        });
        Self(warped.collect())
    }

    /// Turns the circle so that it begins `seconds` earlier.
    pub fn with_lead_in(mut self, seconds: f32) -> Self {
        self.0.rotate_right(frames(seconds));
        self
    }

    pub fn with_rms(mut self, decibels: f32) -> Self {
        let samples = self.0.as_flattened_mut();
        let gain = level::gain(decibels) / level::rms(samples);
        samples.iter_mut().for_each(|sample| *sample *= gain);
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::{PingPong, Reverb};

    #[test]
    fn wow_leaves_no_step_at_the_loop_point() {
        let tone = (0..frames(1.0)).map(|index| [sine(100.0, index as f32 / SAMPLE_RATE); 2]);
        let warped = Loop(tone.collect()).with_wow(3, 0.1).with_lead_in(0.5);
        let steps: Vec<_> = warped.0.windows(2).map(|w| w[1][0] - w[0][0]).collect();
        let speed = level::peak(&steps) / (TAU * 100.0 / SAMPLE_RATE);
        assert!((1.05..1.11).contains(&speed), "top speed of {speed}");
    }

    #[test]
    fn a_note_and_its_tails_sound_the_same_across_the_loop_point() {
        let note_at = |start| {
            let mut track = Loop::silent(2.0);
            track.add(
                start,
                &Clip::render(0.2, |time| sine(440.0, time)),
                1.0,
                0.0,
            );
            let (mut echo, mut room) = (PingPong::new(0.05, 0.3), Reverb::new(0.5));
            track.through(|frame| room.process(echo.process(frame)))
        };
        let inside = note_at(0.4);
        let across = note_at(1.9).with_lead_in(0.5);
        assert!(level::peak(inside.0.as_flattened()) > 0.01);
        for (a, b) in inside.0.as_flattened().iter().zip(across.0.as_flattened()) {
            assert!((a - b).abs() < 1e-4);
        }
    }
}
