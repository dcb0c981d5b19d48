//! A small offline synthesiser. Times are in seconds and frequencies in hertz.

mod clip;
mod delay;
pub mod envelope;
mod filter;
pub mod level;
mod looping;
mod noise;
pub mod notation;
mod oscillator;
mod reverb;
mod string;

pub use clip::Clip;
pub use delay::PingPong;
pub use filter::Filter;
pub use looping::Loop;
pub use noise::Noise;
pub use oscillator::{Oscillator, Wave, sine};
pub use reverb::Reverb;
pub use string::PluckedString;

pub const SAMPLE_RATE: f32 = 44_100.0;

/// One instant of stereo sound: left, then right.
pub type Frame = [f32; 2];

/// The number of frames nearest to a duration.
pub fn frames(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE).round() as usize
}
