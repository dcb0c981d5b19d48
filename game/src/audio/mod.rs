//! Music and effects.
//!
//! The engine's own device mixes 46 ms at a time, too late for a click, and its sounds end with
//! their scene. So the game feeds a device from a `fyrox-sound` mixer of its own.

mod mixer;
mod music;
mod postponed;

pub use mixer::Mixer;

use crate::{
    motion::{Tween, Tweens},
    platform::{Output, Platform, Task},
};
use fyrox::{asset::manager::ResourceManager, core::log::Log, plugin::PluginContext};
use fyrox_sound::buffer::{SoundBuffer, SoundBufferResource};
use music::Track;

/// The sounds of the screens, which all puzzles share.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cue {
    Tap,
    Whoosh,
    /// A result's stars count from 0, and each is higher than the last.
    Star(u8),
}

#[derive(Default)]
pub(crate) struct Audio {
    mixer: Mixer,
    device: Option<Output>,
    /// Whether sound is allowed yet. Music is not fetched before it is.
    started: bool,
    has_postponed_effects: bool,
    tap: Option<SoundBufferResource>,
    whoosh: Option<SoundBufferResource>,
    star: Option<SoundBufferResource>,
    due: Vec<(Cue, Tween)>,
    wanted_music: Option<String>,
    requested_music: Option<String>,
    fetch: Option<Task<Result<Track, String>>>,
}

impl Audio {
    /// Plays an effect. An empty field is silent. So is all before sound may start, or it would
    /// pile up and come out at once.
    pub fn play(&self, sound: &Option<SoundBufferResource>, pitch: f32) {
        if let Some(sound) = sound.as_ref().filter(|sound| self.started && sound.is_ok()) {
            self.mixer.play(sound.clone(), pitch);
        }
    }

    /// Fades over to the loop in the Ogg file at `path`, or to silence.
    pub fn play_music(&mut self, path: Option<&str>) {
        self.wanted_music = path.filter(|path| !path.is_empty()).map(str::to_owned);
    }

    pub(crate) fn music(&self) -> Option<&str> {
        self.wanted_music.as_deref()
    }

    pub(crate) fn mixer(&self) -> &Mixer {
        &self.mixer
    }

    /// Call it before anything is loaded.
    pub(crate) fn postpone_long_effects(&mut self, resources: &ResourceManager) {
        postponed::begin(resources);
        self.has_postponed_effects = true;
    }

    pub(crate) fn load_cues(&mut self, resources: &ResourceManager) {
        let load =
            |name| Some(resources.request::<SoundBuffer>(format!("data/shell/sounds/{name}")));
        self.tap = load("tap.wav");
        self.whoosh = load("whoosh.ogg");
        self.star = load("star.ogg");
    }

    pub(crate) fn cue(&self, cue: Cue) {
        match cue {
            Cue::Tap => self.play(&self.tap, 1.0),
            Cue::Whoosh => self.play(&self.whoosh, 1.0),
            // A major triad.
            Cue::Star(index) => self.play(&self.star, 1.0 + 0.25 * f32::from(index)),
        }
    }

    pub(crate) fn cue_at(&mut self, cue: Cue, timer: Tween) {
        self.due.push((cue, timer));
    }

    pub(crate) fn open_device(&mut self, platform: &dyn Platform) {
        if !std::mem::replace(&mut self.started, true) {
            let mixer = self.mixer.clone();
            self.device = platform.play(Box::new(move |block| mixer.render(block)));
        }
    }

    pub(crate) fn close_device(&mut self) {
        self.device = None;
        self.started = false;
    }

    pub(crate) fn is_loading(&self) -> bool {
        self.fetch.is_some()
    }

    pub(crate) fn update(&mut self, tweens: &Tweens, ctx: &PluginContext) {
        let ended = self
            .due
            .extract_if(.., |(_, timer)| tweens.has_ended(timer));
        for (cue, _) in ended.collect::<Vec<_>>() {
            self.cue(cue);
        }
        if self.started && std::mem::take(&mut self.has_postponed_effects) {
            postponed::end(ctx.resource_manager);
        }
        if self.started && self.wanted_music != self.requested_music {
            self.requested_music = self.wanted_music.clone();
            self.mixer.set_music(None);
            self.fetch = (self.requested_music.clone()).map(|path| fetch_music(path, ctx));
        }
        if let Some(track) = self.fetch.as_ref().and_then(Task::finished) {
            self.fetch = None;
            match track {
                Ok(track) => self.mixer.set_music(Some(track)),
                Err(reason) => Log::err(reason),
            }
        }
    }
}

/// Music is a plain file, not a resource, so that a scene neither waits for it nor decodes it.
fn fetch_music(path: String, ctx: &PluginContext) -> Task<Result<Track, String>> {
    let io = ctx.resource_manager.resource_io();
    let fetch = async move {
        let bytes = io.load_file(path.as_ref()).await;
        (bytes.map_err(|error| error.to_string()))
            .and_then(|bytes| Track::open(bytes).map_err(|error| error.to_string()))
            .map_err(|error| format!("Playing without {path}: {error}"))
    };
    Task::spawn(fetch, ctx)
}
