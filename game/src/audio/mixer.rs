//! Mixes music and effects into blocks of samples.

use super::music::{Feed, Track};
use fyrox::core::{log::Log, parking_lot::Mutex, pool::Handle};
use fyrox_sound::{
    buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension},
    context::{SAMPLE_RATE, SoundContext},
    engine::SoundEngine,
    source::{SoundSource, SoundSourceBuilder, Status},
};
use quintet_rules::save::Settings;
use std::{error::Error, sync::Arc};

/// More sounds than this at once are noise, and with no device they would never end.
const MOST_VOICES: usize = 16;
const FADE_SECONDS: f32 = 0.6;
/// Music is decoded this many times faster than it plays, until it is a second ahead.
const DECODING_PACE: usize = 4;
/// Samples above this are bent back, so that a pile-up of sounds cannot clip.
const KNEE: f32 = 0.75;

/// The game's sound. Clones share one mix, across threads.
#[derive(Clone, Default)]
pub struct Mixer(Arc<Mutex<Mix>>);

struct Mix {
    engine: SoundEngine,
    context: SoundContext,
    frames: Vec<(f32, f32)>,
    loops: Vec<Loop>,
    music_gain: f32,
    effects_gain: f32,
    paused: bool,
    music_yields: bool,
}

struct Loop {
    track: Arc<Mutex<Track>>,
    /// None until enough has been decoded to start.
    source: Option<Handle<SoundSource>>,
    fade: f32,
    wanted: bool,
}

impl Mixer {
    /// Fills `block` with the next samples at 44.1 kHz, left and right in turn.
    pub fn render(&self, block: &mut [f32]) {
        let mix = &mut *self.0.lock();
        if mix.paused {
            return block.fill(0.0);
        }
        mix.frames.resize(block.len() / 2, (0.0, 0.0));
        mix.tend_loops();
        mix.engine.state().render(&mut mix.frames);
        for (pair, &(left, right)) in block.chunks_exact_mut(2).zip(&mix.frames) {
            pair.copy_from_slice(&[limit(left), limit(right)]);
        }
    }

    pub(super) fn play(&self, sound: SoundBufferResource, pitch: f32) {
        let mix = self.0.lock();
        let mut context = mix.context.state();
        if (context.sources().alive_count() as usize) < MOST_VOICES {
            let source = flat_source(sound, mix.effects_gain)
                .with_pitch(pitch.max(0.1).into())
                .with_play_once(true);
            Log::verify(source.build().map(|source| context.add_source(source)));
        }
    }

    pub(super) fn set_music(&self, track: Option<Track>) {
        let loops = &mut self.0.lock().loops;
        loops.retain_mut(|music| {
            music.wanted = false;
            music.source.is_some()
        });
        loops.extend(track.map(|track| Loop {
            track: Arc::new(Mutex::new(track)),
            source: None,
            fade: 0.0,
            wanted: true,
        }));
    }

    pub(crate) fn set_volumes(&self, settings: &Settings) {
        // Loudness is heard on a curve, so the middle of a slider is less than half the gain.
        let gain = |percent: u8| (f32::from(percent) / 100.0).powf(1.5);
        let mut mix = self.0.lock();
        mix.music_gain = gain(settings.music);
        mix.effects_gain = gain(settings.effects);
    }

    /// Music that yields is not heard. Effects are.
    pub(crate) fn set_music_yields(&self, yields: bool) {
        self.0.lock().music_yields = yields;
    }

    /// A paused mix is silent and stands still.
    pub(crate) fn set_paused(&self, paused: bool) {
        self.0.lock().paused = paused;
    }
}

impl Default for Mix {
    fn default() -> Self {
        let engine = SoundEngine::without_device();
        let context = SoundContext::new();
        engine.state().add_context(context.clone());
        Self {
            engine,
            context,
            frames: Vec::new(),
            loops: Vec::new(),
            music_gain: 1.0,
            effects_gain: 1.0,
            paused: false,
            music_yields: false,
        }
    }
}

impl Mix {
    fn tend_loops(&mut self) {
        let gain = if self.music_yields {
            0.0
        } else {
            self.music_gain
        };
        self.loops.retain_mut(|music| {
            let playing = music
                .advance(self.frames.len(), gain, &self.context)
                .inspect_err(|error| Log::err(format!("The music stopped: {error}")))
                .is_ok_and(|()| music.wanted || music.fade > 0.0);
            if let (false, Some(source)) = (playing, music.source) {
                self.context.state().remove_source(source);
            }
            playing
        });
    }
}

impl Loop {
    fn advance(
        &mut self,
        frames: usize,
        gain: f32,
        context: &SoundContext,
    ) -> Result<(), Box<dyn Error>> {
        let ready = self.track.lock().decode_ahead(frames * DECODING_PACE)?;
        if let Some(source) = self.source {
            let step = frames as f32 / SAMPLE_RATE as f32 / FADE_SECONDS;
            self.fade = (self.fade + if self.wanted { step } else { -step }).clamp(0.0, 1.0);
            context
                .state()
                .source_mut(source)
                .set_gain(gain * self.fade);
        } else if ready {
            let feed = DataSource::RawStreaming(Box::new(Feed::new(self.track.clone())));
            let source = flat_source(SoundBufferResource::new_streaming(feed)?, 0.0).build()?;
            self.source = Some(context.state().add_source(source));
        }
        Ok(())
    }
}

/// A playing source that has no place in space.
fn flat_source(buffer: SoundBufferResource, gain: f32) -> SoundSourceBuilder {
    SoundSourceBuilder::new()
        .with_buffer(buffer)
        .with_gain(gain)
        .with_spatial_blend_factor(0.0)
        .with_status(Status::Playing)
}

fn limit(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    if over <= 0.0 {
        return sample;
    }
    let room = 1.0 - KNEE;
    (KNEE + room * over / (room + over)).copysign(sample)
}
