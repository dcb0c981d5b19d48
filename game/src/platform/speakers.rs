//! The way from the mixer to the audio device.

use super::block::NATIVE_BLOCK;
use fyrox::core::log::Log;
use fyrox_sound::context::SAMPLE_RATE;
use std::any::Any;
use tinyaudio::OutputDeviceParameters;

/// `tinyaudio` gives DirectSound a ring of only two blocks, and Windows reads ahead of what is heard
/// by about as much as one of ours. This is nearly the engine's own size.
const DIRECTSOUND_BLOCK: usize = 2048;

/// Fills a block with the next samples, left and right in turn.
pub type Render = Box<dyn FnMut(&mut [f32]) + Send>;

/// Sound plays until this is dropped.
pub type Output = Box<dyn Any>;

/// How to open the audio device.
#[derive(Clone, Copy, Debug)]
pub struct Speakers {
    /// Samples per channel mixed at a time. Fewer answer a touch sooner.
    pub block: usize,
    /// Whether the device may only be opened as a touch or click ends, as in a browser.
    pub needs_gesture: bool,
}

impl Speakers {
    pub const RATE: usize = SAMPLE_RATE as usize;
    pub const CHANNELS: usize = 2;

    /// For a platform that mixes on a thread of its own.
    pub const NATIVE: Self = Self {
        block: if cfg!(windows) {
            DIRECTSOUND_BLOCK
        } else {
            NATIVE_BLOCK
        },
        needs_gesture: false,
    };

    pub(super) fn play(self, render: Render) -> Option<Output> {
        let parameters = OutputDeviceParameters {
            sample_rate: Self::RATE,
            channels_count: Self::CHANNELS,
            channel_sample_count: self.block,
        };
        let device = tinyaudio::run_output_device(parameters, render)
            .inspect_err(|error| Log::err(format!("Playing without sound: {error}")));
        Some(Box::new(device.ok()?))
    }
}
