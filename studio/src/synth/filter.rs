//! A two-pole state-variable filter, which stays stable while its cutoff is swept.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::SAMPLE_RATE;

/// Remembers the signal that has passed through it, so each signal needs a filter of its own.
#[derive(Default)]
pub struct Filter {
    band_state: f32,
    low_state: f32,
}

struct Outputs {
    low: f32,
    band: f32,
    high: f32,
}

impl Filter {
    pub fn low_pass(&mut self, input: f32, cutoff: f32) -> f32 {
        self.step(input, cutoff, FRAC_1_SQRT_2).low
    }

    pub fn high_pass(&mut self, input: f32, cutoff: f32) -> f32 {
        self.step(input, cutoff, FRAC_1_SQRT_2).high
    }

    /// Passes a band `centre / q` wide.
    pub fn band_pass(&mut self, input: f32, centre: f32, q: f32) -> f32 {
        self.step(input, centre, q).band / q
    }

    /// Two trapezoidal integrators in a feedback loop, solved for this sample.
    fn step(&mut self, input: f32, cutoff: f32, q: f32) -> Outputs {
        let gain = (PI * cutoff / SAMPLE_RATE).tan();
        let feedback = 1.0 / q + gain;
        let high = (input - feedback * self.band_state - self.low_state) / (1.0 + feedback * gain);
        let band = gain * high + self.band_state;
        let low = gain * band + self.low_state;
        self.band_state = band + gain * high;
        self.low_state = low + gain * band;
        Outputs { low, band, high }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::synth::{Clip, frames, level, sine};

    fn response_db(pass: fn(&mut Filter, f32, f32) -> f32, hz: f32) -> f32 {
        let mut filter = Filter::default();
        let output = Clip::render(0.2, |time| pass(&mut filter, sine(hz, time), 500.0));
        level::decibels(level::peak(&output.samples()[frames(0.1)..])).round()
    }

    #[test]
    fn filters_are_3_db_down_at_the_cutoff_and_fall_12_db_an_octave() {
        let responses = |pass| [125.0, 500.0, 2000.0].map(|hz| response_db(pass, hz));
        assert_eq!(responses(Filter::low_pass), [0.0, -3.0, -24.0]);
        assert_eq!(responses(Filter::high_pass), [-24.0, -3.0, 0.0]);
    }
}
