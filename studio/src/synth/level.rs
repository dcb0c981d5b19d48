//! Measures and converts signal levels. Full scale is 1.0, or 0 dBFS.

pub fn gain(decibels: f32) -> f32 {
    10_f32.powf(decibels / 20.0)
}

pub fn decibels(gain: f32) -> f32 {
    20.0 * gain.log10()
}

pub fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn rms(samples: &[f32]) -> f32 {
    // An f32 total stops growing long before a minute of samples has been added to it.
    let energy: f64 = samples
        .iter()
        .map(|&sample| f64::from(sample).powi(2))
        .sum();
    (energy / samples.len() as f64).sqrt() as f32
}
