//! What the shell offers to scripts.

use super::{
    audio::Audio,
    clock::Clock,
    platform::{MemoryStorage, Platform},
    stage::Stage,
    text::Text,
    tween::Tweens,
};
use crate::Game;
use fyrox::{plugin::PluginContext, script::PluginsRefMut};
use quintet_rules::save::{Saves, Settings};

pub struct Services {
    pub tweens: Tweens,
    pub clock: Clock,
    pub audio: Audio,
    pub saves: Saves,
    pub stage: Stage,
    pub text: Text,
    pub(super) platform: Box<dyn Platform>,
}

impl Services {
    /// The services, from a script's context.
    pub fn of<'a>(plugins: &'a mut PluginsRefMut) -> &'a mut Self {
        plugins.get_mut::<Game>().services()
    }

    /// Buzzes, unless the player has turned that off.
    pub fn vibrate(&mut self, milliseconds: u32) {
        if milliseconds > 0 && self.saves.settings().vibration {
            self.platform.vibrate(milliseconds);
        }
    }

    pub(super) fn new(platform: Box<dyn Platform>) -> Self {
        Self {
            tweens: Tweens::default(),
            clock: Clock::default(),
            audio: Audio::default(),
            saves: Saves::new(Box::new(MemoryStorage::default())),
            stage: Stage::default(),
            text: Text::english(),
            platform,
        }
    }

    /// A designer's trial of a scene keeps its saves in memory, away from the player's.
    pub(super) fn start(&mut self, trial: bool, ctx: &PluginContext) {
        if !trial {
            self.saves = Saves::new(self.platform.storage());
        }
        self.audio.load_cues(ctx.resource_manager);
        self.audio.mixer().set_volumes(&self.saves.settings());
        self.open_audio(false);
    }

    pub(super) fn open_audio(&mut self, in_gesture: bool) {
        let speakers = self.platform.speakers();
        if in_gesture || !speakers.is_some_and(|speakers| speakers.needs_gesture) {
            self.audio.open_device(speakers);
        }
    }

    pub(super) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.saves.settings();
        change(&mut settings);
        if settings != self.saves.settings() {
            self.audio.mixer().set_volumes(&settings);
            self.saves.set_settings(settings);
        }
    }
}
