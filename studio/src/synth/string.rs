//! A Karplus-Strong string: a wave goes round a delay one period long, duller on each trip.

use super::SAMPLE_RATE;
use super::delay::DelayLine;
use super::envelope::decay;

pub struct PluckedString {
    delay: DelayLine,
    gain: f32,
    tuning: f32,
    last_returned: f32,
    tuning_state: f32,
}

impl PluckedString {
    /// A string whose fundamental halves about every `half_life`. Its overtones fade sooner.
    pub fn new(hz: f32, half_life: f32) -> Self {
        // Averaging two samples supplies half a frame of the period.
        let period = SAMPLE_RATE / hz - 0.5;
        // Whole frames alone would leave high notes out of tune. An all-pass filter adds the
        // rest, and is most exact when that is near one frame.
        let whole = (period - 0.5).floor();
        let rest = period - whole;
        Self {
            delay: DelayLine::new(whole / SAMPLE_RATE),
            gain: decay(1.0 / hz, half_life),
            tuning: (1.0 - rest) / (1.0 + rest),
            last_returned: 0.0,
            tuning_state: 0.0,
        }
    }

    /// The string's next sample, while a finger moves it by `push`.
    pub fn process(&mut self, push: f32) -> f32 {
        let returned = self.delay.output();
        let dulled = self.gain * (returned + self.last_returned) / 2.0;
        self.last_returned = returned;
        let tuned = self.tuning * dulled + self.tuning_state;
        self.tuning_state = dulled - self.tuning * tuned;
        self.delay.push(push + tuned);
        push + tuned
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::{Clip, frames, level, sine};

    #[test]
    fn a_string_rings_in_tune_for_the_time_asked_for() {
        for hz in [82.41, 392.0, 659.26] {
            let mut string = PluckedString::new(hz, 0.25);
            let note = Clip::render(1.0, |time| {
                string.process(if time < 1.0 / hz { sine(hz, time) } else { 0.0 })
            });
            let ringing = &note.samples()[frames(0.3)..frames(0.9)];
            let rises: Vec<_> = (1..ringing.len())
                .filter(|&frame| ringing[frame - 1] < 0.0 && ringing[frame] >= 0.0)
                .collect();
            let period = (rises[rises.len() - 1] - rises[0]) as f32 / (rises.len() - 1) as f32;
            let cents = 1200.0 * (SAMPLE_RATE / period / hz).log2();
            assert!(cents.abs() < 1.0, "{hz} Hz is {cents} cents out");

            let level_at =
                |time| level::decibels(level::rms(&ringing[frames(time)..][..frames(0.2)]));
            let fall = level_at(0.0) - level_at(0.25);
            assert!((5.5..8.0).contains(&fall), "{hz} Hz falls {fall} dB");
        }
    }
}
